import fc from 'fast-check';
import { zipSync } from 'fflate';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesIn, projectRoot } from '../../../testing/corpus.ts';
import { bundled, packOf, textFile, tinyPackTexts } from '../../../testing/variants.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { BUNDLED_PACKS } from '../bundledPacks.ts';
import { refusalOf } from '../chooseVariant.ts';
import { inspectVariant } from '../reports.ts';
import { findPacks } from './findPacks.ts';
import { readPack } from './readPack.ts';

const clean = tinyPackTexts({
  borders: '<BORDER id="ice" description="Gel&#233;" from="ash" season="fall"/>',
  on: { sea: 'ice' },
});
const utf8 = (text: string) => new TextEncoder().encode(text);
const saved = (encode, rename = (path: string) => path) =>
  Object.entries(clean).map(([path, text]) => ({ path: rename(path), bytes: new Uint8Array(encode(text)) }));
const zipOf = (files, path = 'tiny.zip') => ({
  path,
  bytes: zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes]))),
});

function summary(files) {
  const { variant, problems } = readPack(findPacks(files).packs[0]).variants[0];
  const lines = [...readPack(findPacks(files).packs[0]).variants[0].adjacency.provinces.values()].map(
    ({ element }) => element.line,
  );
  return {
    ...inspectVariant(variant),
    names: variant.map.provinces.map(({ name }) => name),
    lines,
    problems,
  };
}

describe('a pack as people save it', () => {
  it('is read rightly when clean', () => {
    const { variant } = packOf(clean).variants[0];
    expect(variant.description).toBe('A small café.\nSecond.');
    expect(variant.map.borders[0].getDescription()).toBe('Gelé');
    expect(summary(saved(utf8))).toMatchObject({
      names: ['Ashford', 'Baytown', 'Cobh Küste', 'Dunmoor', 'Inner Sea'],
      supplyCenters: { ash: { owner: 'Red', home: 'Red' } },
      adjacency: { wing: { ash: ['bay', 'dun', 'sea'] } },
      lines: [3, 4, 5, 6, 7],
      problems: [],
    });
  });

  const declared = (encoding, text) => `<?xml version="1.0" encoding="${encoding}"?>${text}`;
  it.each([
    ['a byte-order mark', saved((text) => utf8(`\ufeff${text}`))],
    ['UTF-16', saved((text) => Buffer.from(`\ufeff${declared('UTF-8', text)}`, 'utf16le'))],
    ['UTF-16, big-endian, with no mark', saved((text) => Buffer.from(text, 'utf16le').swap16())],
    ['Windows-1252', saved((text) => Buffer.from(text, 'latin1'))],
    ['declared ISO-8859-1', saved((text) => Buffer.from(declared('ISO-8859-1', text), 'latin1'))],
    ['UTF-8 under a stale declaration', saved((text) => utf8(declared('ISO-8859-1', text)))],
    ['CRLF', saved((text) => utf8(text.replaceAll('\n', '\r\n')))],
    ['CR', saved((text) => utf8(text.replaceAll('\n', '\r')))],
    ['upper-case file names', saved(utf8, (path) => path.toUpperCase())],
    [
      'upper-case values',
      saved((text) =>
        utf8(
          text.replace(/ (refs|type|province|power|owner|unit|shortname|from)="[^"]*"/g, (all) =>
            all.replace(/".*"/, (value) => value.toUpperCase()),
          ),
        ),
      ),
    ],
    [
      'a zip with a wrapping folder and litter',
      [
        zipOf([
          ...saved(utf8, (path) => `a/b/${path}`),
          textFile('__MACOSX/a/b/variants.xml', '\0'),
          textFile('a/b/._tiny.xml', '\0'),
        ]),
      ],
    ],
    ['a zip with backslashes', [zipOf(saved(utf8, (path) => `a\\${path}`))]],
    ['a zip of zips', [zipOf([zipOf(saved(utf8))], 'all.zip')]],
  ])('gives the same with %s', (_, files) => {
    expect(summary(files)).toEqual(summary(saved(utf8)));
  });

  it("fills in the DTD's defaults", () => {
    const dtd =
      '<!DOCTYPE PROVINCES [<!-- it\'s ]> --><!ATTLIST ADJACENCY refs CDATA #REQUIRED type (mv|xc) "xc">]>';
    const { variant } = packOf({ ...clean, 'tiny.xml': dtd + clean['tiny.xml'].replaceAll('type="xc"', '') })
      .variants[0];
    expect(variant.map.province('sea').kind).toBe('sea');
  });

  it('sorts a folder into packs, symbols and broken zips', () => {
    const files = [
      zipOf(saved(utf8), 'd/a.zip'),
      zipOf([textFile('symbols.xml', '<S/>')], 'd/s.zip'),
      textFile('d/bad.zip', 'PK'),
    ];
    const { packs, symbolPacks, errors } = findPacks(files);
    expect([packs.map(({ name }) => name), symbolPacks]).toEqual([['a'], ['s']]);
    expect(errors[0].message).toMatch(/^d\/bad\.zip: This is not a readable zip/);
  });
});

describe('a faulty pack', () => {
  const edited = (file, from, to) => packOf({ ...clean, [file]: clean[file].replace(from, to) });

  it.each([
    ['season="fall"', 'year="1901"', /^tiny\.xml:2: Border "ice".*"1901, 1901"/],

    ['from="ash"', 'from="asj"', /^tiny\.xml:2: .*no province "asj". Did you mean ash/],
    ['from="ash"', 'from="ash/nc"', /^tiny\.xml:2: .*coast that the province lacks/],
    ['borders="ice"', 'borders="fog"', /^tiny\.xml:7: .*"fog", which is not defined/],
    ['refs="ash bay cob"', 'refs="ash bay zed"', /^tiny\.xml:6: dun lists "zed"/],
  ])('is refused when %s becomes %s', (from, to, message) => {
    expect(refusalOf(edited('tiny.xml', from, to).variants[0]).message).toMatch(message);
  });

  it.each([
    ['tiny.xml', '</PROVINCE>', '</PROVINSE>', /^tiny\.xml:3:\d+: This is not well-formed XML/],
    ['tiny.xml', '</PROVINCES>', '', /^tiny\.xml:\d.*PROVINCES/],
    ['variants.xml', 'tiny.xml', 'lost.xml', /^variants\.xml:4: The adjacency file "lost.xml" is missing/],
    ['variants.xml', 'Spring,', 'Monsoon,', /^variants\.xml:6: .*is not a phase/],
  ])('loses the variant when in %s %s becomes %s', (file, from, to, message) => {
    expect(edited(file, from, to).broken[0].error.message).toMatch(message);
  });

  it('keeps its other variants', () => {
    const { variants, broken } = edited('variants.xml', '<VARIANTS>', '<VARIANTS><VARIANT name="Bare"/>');
    expect([variants.length, broken[0].name]).toEqual([1, 'Bare']);
  });

  it('opens with a fleet inland, and reports it', () => {
    const [entry] = packOf(
      tinyPackTexts({ setup: '<INITIALSTATE province="dun" power="red" unit="fleet"/>' }),
    ).variants;
    expect(refusalOf(entry)).toBeNull();
    expect(entry.variant.position.units).toHaveLength(3);
    expect(entry.problems).toMatchObject([{ code: 'setup/cannot-stand', line: 11, provinces: ['dun'] }]);
  });

  it('gives a pack or a located error, however it is damaged', () => {
    const scraps = fc.constantFrom(
      '',
      '<',
      '>',
      '"',
      '&',
      '</',
      '<!--',
      ']]>',
      '<![CDATA[',
      '<!DOCTYPE a [',
      '\0',
      '/nc',
      ' __proto__="x"',
      '<constructor/>',
      '<?x',
    );
    const cuts = fc.array(
      fc.tuple(fc.constantFrom(...Object.keys(clean)), fc.nat(1000), fc.nat(40), scraps),
      { minLength: 1, maxLength: 3 },
    );
    const outcome = (texts) => {
      try {
        return packOf(texts).broken[0]?.error ?? null;
      } catch (error) {
        return error;
      }
    };
    const property = fc.property(cuts, (edits) => {
      const texts = { ...clean };
      for (const [file, at, length, scrap] of edits)
        texts[file] = texts[file].slice(0, at) + scrap + texts[file].slice(at + length);
      const error = outcome(texts);
      expect(error === null || (error instanceof InputError && error.place.line >= 1)).toBe(true);
    });
    fc.assert(property, { seed: 3, numRuns: 1500 });
  });
});

describe('past a limit', () => {
  const brokenBy = (text) => packOf({ ...clean, 'tiny.xml': text }).broken[0].error.message;

  it('entities, nesting and provinces are refused', () => {
    const levels = Array.from({ length: 9 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`);
    expect(
      brokenBy(`<!DOCTYPE P [<!ENTITY e0 "ha">${levels.join('')}]><PROVINCES>&e9;</PROVINCES>`),
    ).toContain('expands past the limit');
    expect(brokenBy('<!DOCTYPE P [<!ENTITY a "&a;">]><PROVINCES>&a;</PROVINCES>')).toContain(
      'nests more than',
    );
    expect(brokenBy(`${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}`)).toContain(
      'nested more than 100 deep',
    );
    expect(brokenBy(`<PROVINCES>${'<PROVINCE/>'.repeat(LIMITS.provinces + 1)}</PROVINCES>`)).toContain(
      'the limit is 10000',
    );
  });

  it('zips are refused before they are unpacked', () => {
    const refusal = (zip) => findPacks([zip]).errors[0].message;
    expect(refusal(zipOf([{ path: 'big', bytes: new Uint8Array(LIMITS.fileBytes + 1) }]))).toBe(
      'tiny.zip/big: The file is 33 MB; the limit is 32 MB.',
    );
    expect(
      refusal(zipOf(Array.from({ length: LIMITS.entries + 1 }, (_, n) => textFile(`${n}`, '')))),
    ).toContain('more than 5000 entries');
    expect(refusal(zipOf([zipOf([zipOf([textFile('a', '')])])]))).toContain('nested more than 2 deep');
  });
});

describe('the bundled packs', () => {
  it.each(BUNDLED_PACKS)('list every file of $name', ({ folder, files }) => {
    expect(
      filesIn(join(projectRoot, 'public', folder))
        .map(({ path }) => path)
        .toSorted(),
    ).toEqual(files);
  });

  it("use all nine of jDip's attributes in Hard Winters", () => {
    expect(
      new Set(bundled('Hard Winters').variant.map.borders.flatMap((border) => Object.keys(border.attributes)))
        .size,
    ).toBe(9);
  });
});
