import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editFiles } from '../../formats/editFiles.ts';
import { decodeText } from '../../formats/text.ts';
import { mouseLayer, rect } from '../../testing/drawings.ts';
import { bundledPacks, textFile, tinyPackTexts } from '../../testing/variants.ts';
import { checkPack } from './checkPack.ts';

const sourceOf = (texts: Record<string, string>) => ({
  name: 'tiny',
  folder: '',
  files: Object.entries(texts).map(([path, text]) => textFile(path, text)),
});

function changed(texts: Record<string, string>, from: string, to: string) {
  const path = Object.keys(texts).find((name) => texts[name]!.includes(from))!;
  return { ...texts, [path]: texts[path]!.replace(from, to) };
}

const tiny = (from: string, to: string) => changed(tinyPackTexts(), from, to);
const border = (attributes: string, host = 'bay') =>
  tinyPackTexts({ borders: `<BORDER id="b" description="" ${attributes}/>`, on: { [host]: 'b' } });
const setup = (text: string) => tinyPackTexts({ setup: text });
const island = (id: string, lists: string) =>
  `<PROVINCE shortname="${id}" fullname="${id}">${lists}</PROVINCE>`;
const codes = (problems) => problems.map(({ severity, code }) => `${severity} ${code}`);
const serious = (problems) => problems.filter(({ severity }) => severity !== 'note');

/** The sea lies along the top, three provinces below it, and one below those. */
function drawn(texts = tinyPackTexts(), extra = '') {
  const shapes = [
    rect('sea', 0, 0, 300, 60),
    rect('ash', 0, 60, 100, 70),
    rect('bay', 100, 60, 100, 70),
    rect('cob', 200, 60, 100, 70),
    rect('dun', 0, 130, 300, 70),
  ];
  const linked = changed(texts, '"tiny.xml"/>', '"tiny.xml"><MAP_GRAPHIC ref="m"/></MAP>');
  return {
    ...changed(linked, '<VARIANTS>', '<VARIANTS><MAP_DEFINITION id="m" title="Map" URI="map.svg"/>'),
    'map.svg': `<svg viewBox="0 0 300 200">\n${extra}\n${mouseLayer(...shapes)}</svg>`,
  };
}

const withDtd = (texts: Record<string, string>, more = '') =>
  changed(
    texts,
    '<PROVINCES>',
    `<!DOCTYPE PROVINCES [
  <!ELEMENT PROVINCES (PROVINCE+)>
  <!ELEMENT PROVINCE (ADJACENCY+)>
  <!ATTLIST PROVINCE shortname CDATA #REQUIRED fullname CDATA #REQUIRED ${more}>
  <!ELEMENT ADJACENCY EMPTY>
  <!ATTLIST ADJACENCY type (mv|xc) "mv" refs CDATA #REQUIRED>
]>\n<PROVINCES>`,
  );
const plainDtd = (more = '') => withDtd(tiny('<BORDER_DEFINITIONS></BORDER_DEFINITIONS>', ''), more);

const twoModifiers = tinyPackTexts({
  borders:
    '<BORDER id="a" description="" baseMoveModifier="-1"/><BORDER id="b" description="" from="ash" baseMoveModifier="1"/>',
  on: { bay: 'a b' },
});

/** The problem, some of its message, the pack, and whether its first fix leaves the pack sound. */
const FAULTS: [string, RegExp, Record<string, string>, boolean][] = [
  ['error graph/one-way', /armies can go from Dunmoor \(dun\) to Ashford/, tiny('"bay dun"', '"bay"'), true],
  ['error graph/one-way', /fleets can go from Inner Sea/, tiny('"bay sea"', '"bay"'), true],
  ['error graph/unknown-province', /"dnu"/, tiny('"bay dun"', '"bay dnu"'), true],
  ['error graph/unknown-coast', /no such coast. Write bay\./, tiny('"bay sea"', '"bay/nc sea"'), true],
  ['error graph/unknown-coast', /Dunmoor \(dun\) has no coast/, tiny('"bay sea"', '"bay sea dun"'), true],
  [
    'error graph/repeated-type',
    /repeats/,
    tiny('"bay dun"/>', '"bay"/><ADJACENCY type="mv" refs="dun"/>'),
    true,
  ],
  ['error graph/duplicate-name', /"SEA"/, tiny('"Dunmoor">', '"Dunmoor"><UNIQUENAME name="SEA"/>'), true],
  ['error graph/duplicate-name', /"Ashford"/, tiny('"Dunmoor"', '"Ashford"'), false],
  ['error graph/army-at-sea', /is water/, tiny('"bay dun"', '"bay dun sea"'), true],
  ['note graph/repeated-neighbour', /twice/, tiny('"bay dun"', '"bay dun BAY"'), true],
  [
    'warning graph/unreachable',
    /ever reach far\./,
    tinyPackTexts({ provinces: island('far', '<ADJACENCY type="xc" refs=""/>') }),
    true,
  ],
  ['warning graph/unreachable', /ever reach Dunmoor/, border('unitTypes="Army"', 'dun'), false],
  [
    'error graph/unreachable',
    /supply centre/,
    tinyPackTexts({
      provinces: island('far', '<ADJACENCY refs="far"/>'),
      setup: '<SUPPLYCENTER province="far" homepower="none" owner="none"/>',
    }),
    false,
  ],
  [
    'warning graph/unreachable',
    /rest of the map/,
    tinyPackTexts({
      provinces: island('far', '<ADJACENCY refs="far"/>'),
      setup: '<INITIALSTATE province="far" power="red" unit="army"/>',
    }),
    false,
  ],
  ['error setup/unknown-power', /"bleu"/, tiny('power="blue" unit', 'power="bleu" unit'), true],
  [
    'error setup/cannot-stand',
    /inland/,
    setup('<INITIALSTATE province="dun" power="red" unit="fleet"/>'),
    true,
  ],
  [
    'error setup/two-units',
    /Two units/,
    setup('<INITIALSTATE province="ash" power="red" unit="fleet"/>'),
    true,
  ],
  [
    'warning setup/duplicate-centre',
    /twice/,
    setup('<SUPPLYCENTER province="ASH" homepower="none" owner="none"/>'),
    true,
  ],
  [
    'error setup/unreachable-victory',
    /only 2/,
    changed(tinyPackTexts(), '<GAME_LENGTH value="20"/>', '<WINNING_SUPPLY_CENTERS value="3"/>'),
    true,
  ],
  ['error border/invalid', /1903, 1903/, border('year="1903"'), true],
  ['error border/undefined', /"ice"/, tinyPackTexts({ on: { bay: 'ice' } }), true],
  ['warning border/unused', /unused/, border('season="Fall"', 'none'), true],
  [
    'warning border/never-applies',
    /no fleet can come to Baytown \(bay\) from Dunmoor/,
    border('from="dun" unitTypes="Fleet"'),
    true,
  ],
  [
    'warning border/never-applies',
    /^Part.*from Inner Sea/,
    border('from="sea ash" season="Fall"', 'dun'),
    true,
  ],
  ['warning border/never-applies', /before the game starts/, border('year="1800, 1900"'), true],
  [
    'warning border/never-applies',
    /move orders are not given in a retreat/,
    border('orderTypes="dip.order.Move" phase="Retreat"'),
    true,
  ],
  ['warning border/never-applies', /no wings/, border('unitTypes="Wing"'), true],
  ['note border/convoys-only', /convoyed armies from cob/, border('from="cob" season="Fall"', 'ash'), false],
  [
    'warning border/hidden-modifier',
    /\+1 of the border "b" is hidden behind the -1 of "a"/,
    twoModifiers,
    false,
  ],
  ['warning border/shuts-in', /an army in Dunmoor/, border('from="dun" unitTypes="Army"', 'dun'), false],
  [
    'warning border/shuts-in',
    /an army in Ashford \(ash\) and Dunmoor \(dun\) for good/,
    tinyPackTexts({
      borders: '<BORDER id="b" description="" from="ash dun" unitTypes="Army" year="1905, 9999"/>',
      on: { bay: 'b', cob: 'b' },
    }),
    false,
  ],
  ['warning border/shuts-in', /in Baytown/, border('year="1905, 9999"'), false],
  ['warning border/shuts-in', /a fleet in Cobh/, border('unitTypes="Fleet"', 'cob'), false],
  [
    'warning border/jdip-spelling',
    /"Move" in orderTypes/,
    border('orderTypes="Move" season="autumn" unitTypes="army;fleet"'),
    true,
  ],
  [
    'warning border/jdip-spelling',
    /also uses/,
    border('orderTypes="dip.order.Move info.jdip.order.Hold" season="f"'),
    true,
  ],
  ['warning border/jdip-differs', /blocks nothing/, border('from="ash"'), true],
  [
    'note border/jdip-differs',
    /allows support and retreat orders from dun to bay/,
    border('from="dun" season="Fall"'),
    false,
  ],
  ['note border/jdip-ignores', /powers/, border('from="ash" powers="Red"'), false],
  ['error border/unknown-power', /"Green"/, border('from="ash" powers="Red, Green"'), false],
  ['warning border/not-a-centre', /Dunmoor/, border('from="ash" openToOwnerOf="dun"'), false],
  [
    'warning drawing/not-adjacent',
    /Ashford \(ash\) and Dunmoor/,
    drawn(changed(tiny('"bay dun"', '"bay"'), '"mv" refs="ash bay cob"', '"mv" refs="bay cob"')),
    true,
  ],
  [
    'warning drawing/no-army-route',
    /only fleets/,
    drawn(changed(tiny('"bay dun"', '"dun"'), '"ash cob dun"', '"cob dun"')),
    true,
  ],
  ['note drawing/not-touching', /strait/, drawn(tiny('"bay dun"', '"bay dun cob"')), false],
  ['warning drawing/missing-shape', /Dunmoor/, changed(drawn(), 'id="dun"', 'id="nothing"'), false],
  [
    'warning drawing/unit-outside',
    /Ashford \(ash\).*in Cobh/,
    drawn(undefined, '<jdipNS:PROVINCE name="ash"><jdipNS:UNIT x="250" y="90"/></jdipNS:PROVINCE>'),
    false,
  ],
  ['error drawing/unreadable', /well-formed/, changed(drawn(), '</g>', '</h>'), false],
  ['error pack/unreadable', /STARTINGTIME/, tiny('<STARTINGTIME', '<START'), false],
  ['warning pack/breaks-dtd', /requires the attribute colour/, plainDtd('colour CDATA #REQUIRED'), false],
  ['warning pack/breaks-dtd', /refuses type="MV"/, changed(plainDtd(), 'type="mv"', 'type="MV"'), false],
  ['warning pack/breaks-dtd', /attribute borders/, withDtd(border('season="Fall"')), true],
  ['note pack/breaks-dtd', /<FLAG>/, changed(plainDtd(), '</PROVINCE>', '<FLAG of="x"/></PROVINCE>'), true],
];

describe('checkPack', () => {
  it.each([
    tinyPackTexts(),
    drawn(),
    plainDtd(),
    border('season="Fall"'),
    border('year="1901, 1905"', 'ash'),
  ])('finds nothing in a sound pack (%#)', (texts) => {
    expect(checkPack(sourceOf(texts))).toEqual([]);
  });

  it.each(FAULTS)('finds %s: %s', (code, message, texts) => {
    const found = checkPack(sourceOf(texts)).filter((problem) => codes([problem])[0] === code);
    expect(found.map((problem) => problem.message)).toContainEqual(expect.stringMatching(message));
  });

  it.each(FAULTS.filter(([, , , mends]) => mends))('mends %s: %s', (code, message, texts) => {
    const source = sourceOf(texts);
    const { fixes } = checkPack(source).find(
      (problem) => codes([problem])[0] === code && message.test(problem.message),
    )!;
    const left = checkPack({ ...source, files: editFiles(source.files, fixes![0]!.edits) });
    expect(serious(left)).toEqual([]);
    expect(codes(left)).not.toContain(code);
  });

  it('still checks the adjacency file while variants.xml is broken', () => {
    const problems = checkPack(sourceOf(changed(tiny('"bay dun"', '"bay"'), '</VARIANT>', '')));
    expect(problems.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
      'variants.xml:10 pack/unreadable',
      'tiny.xml:6 graph/one-way',
    ]);
  });

  it('gives an abstract map one note', () => {
    const islands = ['sea', 'ash', 'bay', 'cob', 'dun'].map((id, at) => rect(id, at * 60, 80, 30, 30));
    const texts = { ...drawn(), 'map.svg': `<svg viewBox="0 0 300 200">${mouseLayer(...islands)}</svg>` };
    expect(codes(checkPack(sourceOf(texts)))).toEqual(['note drawing/abstract']);
  });

  it('locates every problem in any text, and offers only fixes that apply', () => {
    const texts = withDtd(drawn(border('from="ash" orderTypes="Move" year="1901, 1903"')));
    const slip = fc.tuple(
      fc.constantFrom(...Object.keys(texts)),
      fc.nat(1500),
      fc.nat(6),
      fc.constantFrom('', ' ', '"', '(', ')', '*', '|', 'sea', '/nc', '<', '&'),
    );
    const property = fc.property(fc.array(slip, { maxLength: 3 }), (slips) => {
      const damaged: Record<string, string> = { ...texts };
      for (const [path, at, cut, insert] of slips)
        damaged[path] = damaged[path]!.slice(0, at) + insert + damaged[path]!.slice(at + cut);
      const source = sourceOf(damaged);
      for (const { file, line, fixes = [] } of checkPack(source)) {
        expect(line).toBeLessThanOrEqual(damaged[file]!.split('\n').length);
        for (const { edits } of fixes) expect(editFiles(source.files, edits)).not.toEqual(source.files);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  }, 30_000);
});

describe('the bundled packs', () => {
  it.each(bundledPacks)('$name has no error or warning', (pack) => {
    expect(serious(checkPack(pack))).toEqual([]);
  });

  const europe = bundledPacks.find(({ name }) => name === 'europe')!;
  const without = (...cuts: [string, string][]) => {
    const files = europe.files.map((file) => {
      if (!file.path.endsWith('standard_adjacency.xml')) return file;
      const cut = (text: string, [from, to]: [string, string]) =>
        text.replace(new RegExp(`(shortname="${from}"[^]*?refs="[^"]*?) ?${to}`), '$1');
      return textFile(file.path, cuts.reduce(cut, decodeText(file.bytes, file.path).text));
    });
    return serious(checkPack({ ...europe, files })).map(({ code, provinces }) => [
      code,
      provinces.toSorted(),
    ]);
  };

  it('catches ukr-war, removed one way by the graph and both ways by the drawing', () => {
    expect(without(['ukr', 'war'])).toEqual([['graph/one-way', ['ukr', 'war']]]);
    expect(without(['ukr', 'war'], ['war', 'ukr'])).toEqual([['drawing/not-adjacent', ['ukr', 'war']]]);
  });
});
