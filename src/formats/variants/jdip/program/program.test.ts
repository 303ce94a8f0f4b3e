import { describe, expect, it } from 'vitest';
import { checkPack } from '../../../../checks/provinces/checkPack.ts';
import { provinceEngine } from '../../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../../core/provinces/Situation.ts';
import { hasCorpus } from '../../../../testing/corpus.ts';
import { textFile } from '../../../../testing/hexes.ts';
import { hasXmllint, xmllint } from '../../../../testing/programs.ts';
import { bundledPacks, tinyPackTexts, packOf, corpusPacks } from '../../../../testing/variants.ts';
import { orNull } from '../../../InputError.ts';
import { openPack } from '../../formats.ts';
import { listOrders } from '../../reports.ts';
import { forJdip } from '../edit/exportPack.ts';
import { readPack } from '../readPack.ts';

const SHAPES = ['ash', 'bay', 'cob', 'dun', 'sea'].map(
  (id, at) => `<rect id="${id}" x="${at * 100}" width="100" height="300"/>`,
);

/** The tiny pack with a map, a border and an option, and one change to some file. */
function filesWith(from = '', to = '') {
  const texts = tinyPackTexts({
    borders: '<BORDER id="ice" description="Ice" season="Fall"/>',
    on: { dun: 'ice' },
    setup: '<RULEOPTIONS><RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_ANY_OWNED"/></RULEOPTIONS>',
  });
  const all = {
    ...texts,
    'variants.xml': texts['variants.xml']
      .replace('<VARIANTS>', '<VARIANTS><MAP_DEFINITION id="m" title="Map" URI="map.svg"/>')
      .replace('"tiny.xml"/>', '"tiny.xml"><MAP_GRAPHIC ref="m"/></MAP>'),
    'map.svg': `<svg viewBox="0 0 500 300"><g id="MouseLayer">${SHAPES.join('')}</g></svg>`,
  };
  expect(Object.values(all).join()).toContain(from);
  return Object.entries(all).map(([path, text]) => textFile(path, text.replace(from, to)));
}

const packWith = (files) => ({ name: 'tiny', folder: '', files });
const forPrograms = (files) =>
  checkPack(packWith(files)).filter(
    ({ code, severity }) =>
      severity !== 'note' && /^pack\/(jdip|not-well)|cannot-draw|drawing\/unreadable/.test(code),
  );
const textOf = ({ files }, name) =>
  new TextDecoder().decode(files.find(({ path }) => path.endsWith(name)).bytes);

// Each was tried in the original jDip and in the fork, which refuse it or pass over it.
const REFUSED = [
  [' title="Map"', '', 'variants.xml:1', /needs a title/],
  ['version="1"', 'version="1.0.1"', 'variants.xml:2', /one number/],
  [' version="1"', '', 'variants.xml:2', /one number/],
  [
    /<DESCRIPTION>.*<\/DESCRIPTION>/.exec(tinyPackTexts()['variants.xml'])[0],
    '',
    'variants.xml:2',
    /needs a DESCRIPTION/,
  ],
  [/<!\[CDATA.*\]\]>/.exec(tinyPackTexts()['variants.xml'])[0], '', 'variants.xml:3', /cannot be empty/],
  ['"tiny.xml"', '"Tiny.xml"', 'variants.xml:4', /exact name/],
  ['URI="map.svg"', 'URI="Map.svg"', 'variants.xml:1', /could not draw.*exact name/],
  ['ref="m"', 'ref="M"', 'variants.xml:4', /exactly the id/],
  [' adjective="Red"', '', 'variants.xml:5', /adjective/],
  ['<STARTINGTIME', '<startingtime', 'variants.xml:6', /letter case/],
  ['Spring, 1901, Movement', 'Spring 1901', 'variants.xml:6', /start/],
  ['Spring, 1901, Movement', 'Autumn 1901 Movement', 'variants.xml:6', /start/],
  ['Spring, 1901, Movement', 'Spring -217 Movement', 'variants.xml:6', /minus/],
  ['<GAME_LENGTH value="20"/>', '', 'variants.xml:6', /VICTORYCONDITIONS/],
  ['value="20"', 'value=" 20"', 'variants.xml:6', /no space/],
  [' homepower="red"', '', 'variants.xml:7', /homepower="none"/],
  ['unit="army"', 'unit="armies"', 'variants.xml:9', /unit="army"/],
  ['unit="fleet"', 'unit="fleet" unitcoast="nc"', 'variants.xml:10', /unitcoast/],
  ['OPTION_BUILDS', 'OPTION_BUILD', 'variants.xml:11', /spelt OPTION_BUILDS/],
  ['VALUE_BUILDS_ANY_OWNED', 'value_builds_any_owned', 'variants.xml:11', /spelt/],
  [
    'OPTION_BUILDS" value="VALUE_BUILDS_ANY_OWNED',
    'OPTION_FOG" value="VALUE_TRUE',
    'variants.xml:11',
    /no OPTION_FOG/,
  ],
  ['type="mv" refs="bay dun"', 'refs="bay dun"', 'tiny.xml:3', /type="mv"/],
  ['borders="ice"', 'borders="Ice"', 'tiny.xml:6', /letter case/],
  ['"Dunmoor"', '"Dunmoor" isConvoyableCoast="true"', 'tiny.xml:6', /no coast/],
  ['Ashford', 'Ash & Ford', 'tiny.xml:3', /&amp;/],
  ['Ashford', 'Ash < Ford', 'tiny.xml:3', /&lt;/],
  ['Ashford', 'Ashf&oacute;rd', 'tiny.xml:3', /&#243;/],
  ['<PROVINCES>', '<PROVINCES>\n<!-- north -- south -->', 'tiny.xml:2', /comment/],
  ['<PROVINCES>', '\n<?xml version="1.0"?><PROVINCES>', 'tiny.xml:1', /first line/],
  ['<PROVINCES>', '<?xml version="1.0" encoding="latin-1"?><PROVINCES>', 'tiny.xml:1', /says latin-1/],
  ['<g ', '<text>A & B</text><g ', 'map.svg:1', /&amp;/],
  ['<g ', '<g inkscape:label="x" sodipodi:role="y"/><g ', 'map.svg:1', /prefix inkscape: is used/],
  ['Second.</p>]]>', 'Second.</p>]]> ]]>', 'variants.xml:3', /\]\]&gt;/],
];

describe('what jDip refuses', () => {
  it.each(REFUSED)(
    'is reported at its line, and mended in an export: %s → %s',
    (from, to, place, message) => {
      const files = filesWith(from, to);
      const found = [
        ...forPrograms(files),
        ...checkPack(packWith(files)).filter(({ code }) => code === 'pack/unreadable'),
      ];
      expect(found.map((problem) => `${problem.file}:${problem.line}`)).toEqual([place]);
      expect(found[0].message).toMatch(message);
      if (found[0].code === 'pack/unreadable') return;
      const exported = forJdip(readPack(packWith(files)), 'dip.order.');
      expect([...exported.obstacles, ...forPrograms(exported.files)]).toEqual([]);
    },
  );

  it.each([
    ['', ''],
    [' active="true"', ''],
    [' fullname="Ashford"', ''],
    ['"bay dun"', '"bay:dun"'],
    ['Spring, 1901, Movement', 'S1901M'],
    ['homepower="red"', 'homepower="RED"'],
    ['<POWER ', '<POWER x:y="1" '],
  ])('does not include %s → %s', (from, to) => {
    expect(
      checkPack(packWith(filesWith(from, to))).filter(
        ({ severity, code }) => severity !== 'note' && !code.startsWith('drawing/'),
      ),
    ).toEqual([]);
  });

  it('includes a file that is not in the encoding that it declares', () => {
    const files = filesWith().map((file) =>
      file.path === 'tiny.xml'
        ? { ...file, bytes: Buffer.from(textOf({ files: [file] }, ''), 'latin1') }
        : file,
    );
    expect(forPrograms(files)).toMatchObject([
      { severity: 'error', line: 5, message: expect.stringContaining('windows-1252') },
    ]);
    expect(forPrograms(forJdip(readPack(packWith(files)), 'dip.order.').files)).toEqual([]);
  });

  it('includes a power or a province that a map made for jDip leaves out', () => {
    const fitted = forJdip(readPack(packWith(filesWith())), 'dip.order.');
    const without = (part) =>
      fitted.files.map((file) =>
        file.path === 'map.svg' ? textFile(file.path, textOf(fitted, 'map.svg').replace(part, '')) : file,
      );
    expect(forPrograms(without(/<jdipNS:POWERCOLOR power="red"[^>]*>/))[0].message).toContain(
      'POWERCOLOR for Red',
    );
    expect(forPrograms(without(/<jdipNS:PROVINCE name="dun".*?<\/jdipNS:PROVINCE>/))[0].message).toContain(
      'places dun',
    );
  });
});

it('means the newest of two versions by their name', () => {
  const [variant] = /<VARIANT .*<\/VARIANT>/s.exec(tinyPackTexts()['variants.xml']);
  const newer = variant.replace('version="1"', 'version="2.0"').replace('1901', '1950');
  const { variants } = readPack(packWith(filesWith('</VARIANTS>', `${newer}</VARIANTS>`)));
  expect(variants.map(({ variant: { name, start } }) => [name, start.year])).toEqual([
    ['Tiny', 1950],
    ['Tiny (version 1)', 1901],
  ]);
});

describe.each(['dip.order.', 'info.jdip.order.'])('an export for %s', (prefix) => {
  const exports = bundledPacks.map((pack) => forJdip(pack, prefix));

  it('has a name that jDip looks at, and no variant that jDip ships', () => {
    expect(exports.map(({ zipName }) => zipName)).toEqual([
      'europeRulescopeVariants',
      'loeb9RulescopeVariants',
    ]);
    const names = exports.flatMap((each) => readPack(each).variants.map(({ variant }) => variant.name));
    expect(names).toEqual(
      expect.arrayContaining([
        'Standard (Rulescope)',
        'Hard Winters',
        'Chaos (Rulescope)',
        'Loeb9 (Rulescope)',
      ]),
    );
  });

  it('has all that jDip draws a map with', () => {
    const map = textOf(exports[0], 'europe.svg');
    const powers = bundledPacks[0].variants.flatMap(({ variant }) =>
      variant.powers.map(({ name }) => name.toLowerCase()),
    );
    const css = /<style type="text\/css"><!\[CDATA\[(.*?)\]\]>/s.exec(map)[1];
    for (const power of powers) {
      expect(map).toContain(`POWERCOLOR power="${power}"`);
      for (const kind of ['', 'unit', 'sc'])
        expect(css).toContain(/[ .]/.test(power) ? `[class="${kind}${power}"] ` : `.${kind}${power} `);
    }
    for (const [, name] of map.matchAll(/(?:strokeCSSStyle|hilightCSSClass)="([^"]+)"/g))
      expect(css).toContain(`.${name} `);
    expect(map).toMatch(/LABELS brief="true" full="true"/);
    expect(map.match(/deltaRadius=/g)).toHaveLength(9);
    expect(map).toContain(`<marker id="${/markerID="([^"]+)"/.exec(map)[1]}"`);
    expect(textOf(exports[0], 'variants.xml')).toContain('preferredUnitStyle="Simple"');
    expect(exports.flatMap(({ obstacles }) => obstacles)).toEqual([]);
  });

  it('gives the same orders as the pack', () => {
    const ordersOf = (pack) =>
      pack.variants.map(({ variant }) => listOrders(new Situation(variant, provinceEngine())));
    expect(exports.map((each) => ordersOf(readPack(each)))).toEqual(bundledPacks.map(ordersOf));
  });

  it('leaves no way into an impassable province, unless the program knows of them', () => {
    const { neighbours } = readPack(exports[0]).variants[0].variant.map.province('mun');
    expect(neighbours.some(({ id }) => id === 'swi')).toBe(prefix !== 'dip.order.');
  });

  it('gives a graph to a variant without a map, and renames a file that jDip could not find', () => {
    const texts = tinyPackTexts();
    const exported = forJdip(
      packOf({
        'variants.xml': texts['variants.xml'].replace('tiny.xml', 'my links.xml'),
        'my links.xml': texts['tiny.xml'],
      }),
      prefix,
    );
    expect(exported.files.map(({ path }) => path)).toEqual([
      'variants.xml',
      'my_links.xml',
      'rulescope_graph_1.svg',
    ]);
    expect(openPack(exported).variants[0].maps[0].read().shapes.size).toBe(5);
    expect(exported.obstacles).toEqual([]);
  });

  it.skipIf(!hasXmllint)('passes a validating parser', () => {
    const mended = REFUSED.flatMap(
      ([from, to]) => orNull(() => forJdip(readPack(packWith(filesWith(from, to))), prefix)) ?? [],
    );
    const files = [...exports, ...mended]
      .flatMap((each) => each.files)
      .filter(({ path }) => /\.(xml|svg)$/.test(path));
    expect(files.map(xmllint).join('')).toBe('');
    expect(xmllint(filesWith('Ashford', 'Ash & Ford')[1])).not.toBe('');
  });
});

describe.skipIf(!hasCorpus)("jDip's own packs", () => {
  it('are not said to be refused', () => {
    expect(
      corpusPacks()
        .flatMap((pack) => checkPack(pack))
        .filter(({ code }) => /^pack\/(jdip|not-well)|cannot-draw/.test(code)),
    ).toEqual([]);
  });

  it('take the place of the shipped zip, or stand beside it under other names', () => {
    const loeb9 = corpusPacks().find(({ name }) => name === 'loeb9');
    expect(forJdip(loeb9, 'info.jdip.order.')).toMatchObject({
      zipName: 'loeb9Variants',
      replaces: true,
      changes: [],
    });
    expect(readPack(forJdip(loeb9, 'info.jdip.order.', { beside: true })).variants[0].variant.name).toBe(
      'Loeb9 (Rulescope)',
    );
  });
});
