import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { joinAddress, splitAddress } from './address.ts';
import { readFields } from './fields.ts';
import { HexFieldsSchema } from './hexFields.ts';
import { readProvinceFields } from './provinceFields.ts';
import { readLink } from './readLink.ts';
import { packWork, writeLink } from './writeLink.ts';

const [PLAIN, POSITION, BOARD] = readFileSync(new URL('samples/links-1.txt', import.meta.url), 'utf8').split(
  /\r?\n/,
);
const holding = (text: string) => `#/provinces?work=${deflateSync(text).toString('base64url')}`;

async function viewOf(hash: string) {
  const { board, fields, items } = await readLink(hash);
  return {
    board,
    items,
    view: board === 'hexes' ? readFields(HexFieldsSchema, fields) : readProvinceFields(fields),
  };
}

test('links of version 1 open', async () => {
  expect(await viewOf(PLAIN)).toMatchObject({
    board: 'provinces',
    items: [],
    view: {
      variant: 'Hard Winters',
      phase: 'F1903M',
      rules: ['jdip'],
      tab: 'borders',
      select: 'stp',
      target: 'bar',
      labels: 'brief',
      reach: true,
    },
  });
  expect((await readLink(POSITION)).items).toMatchObject([
    { kind: 'position', position: { units: [{ power: 'England', type: 'fleet', at: 'nth' }] } },
  ]);
  expect(await viewOf(BOARD)).toMatchObject({
    board: 'hexes',
    view: { board: 'own-1-2', tab: 'house', tool: 'road', player: 2, shading: 'rule' },
    items: [{ kind: 'board', scenario: { rules: { houseRules: { length: 1 } } } }],
  });
});

test('a link typed in another letter case, with unknown fields, means the same', async () => {
  const typed = PLAIN.replace('borders', 'Borders').replace('jdip', 'jDip');
  expect(await viewOf(`${typed}&from=mail`)).toEqual(await viewOf(PLAIN));
});

test('any fields survive the address', () => {
  const fields = fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.string({ unit: 'grapheme', minLength: 1 }));
  const survive = (given) => {
    const { hash } = new URL(joinAddress({ board: 'hexes', fields: given }), 'file:///');
    expect(splitAddress(hash)).toEqual({ board: 'hexes', fields: given });
  };
  fc.assert(fc.property(fields, survive), { seed: 2 });
});

test('work is read back, and work that does not fit is marked as left out', async () => {
  const { items } = await readLink(BOARD);
  const address = { board: 'hexes', fields: { board: 'base' } } as const;
  expect((await readLink(writeLink(address, await packWork(items)))).items).toEqual(items);
  expect((await readLink(writeLink(address, 'x'.repeat(LIMITS.linkCharacters)))).items).toBeNull();
});

test.each([
  ['cut short', POSITION.slice(0, -9), 'cut short'],
  ['too long', `${PLAIN}&x=${'x'.repeat(LIMITS.linkCharacters)}`, 'the limit is 32,000'],
  ['newer', `${PLAIN}&v=2`, 'A newer Rulescope made it as version 2'],
  ['with newer work', holding('{"version":99}'), 'A newer Rulescope wrote this as version 99'],
  ['a bomb', holding(' '.repeat(LIMITS.linkBytes + 1)), 'unpacks past the limit of 8 MB'],
  ['nested deep', holding('['.repeat(5000)), 'nests deeper'],

  ['of unknown rules', '#/provinces?rules=chess', 'Its "rules" cannot be used. "chess" is not one of'],
])('a link that is %s is refused', async (_, link, message) => {
  await expect(viewOf(link)).rejects.toThrow(message);
});

test('any address gives a link or a located error', async () => {
  const spliced = fc
    .tuple(fc.constantFrom(PLAIN, POSITION, BOARD), fc.nat(130), fc.nat(9), fc.string())
    .map(([link, at, length, insert]) => link.slice(0, at) + insert + link.slice(at + length));
  const settles = (hash: string) => viewOf(hash).then(Boolean, (error) => error instanceof InputError);
  const links = fc.oneof(spliced, fc.json().map(holding));
  expect(
    (await fc.check(fc.asyncProperty(links, settles), { seed: 8, numRuns: 300 })).counterexample,
  ).toBeNull();
});

test('a link with work opens with a full stop after it', async () => {
  expect(await readLink(`${POSITION}).`)).toEqual(await readLink(POSITION));
});

test.each(['.', ').', ',', '>', '%3E.', '%22'])(
  'a link without work that is followed by %j opens',
  async (mark) => {
    expect((await readLink(`#/provinces?variant=Standard&tab=play${mark}`)).fields.tab).toBe('play');
  },
);
