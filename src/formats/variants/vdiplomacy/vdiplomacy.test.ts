import { zlibSync } from 'fflate';
import crc32 from 'crc-32';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../../../checks/provinces/checkPack.ts';
import { areaOf } from '../../../core/geometry/rings.ts';
import { engineFor } from '../../../core/logic/rules.ts';
import { formatPhase, stepPhase } from '../../../core/provinces/phase.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import {
  asFiles,
  ISLES_CHILD,
  ISLES_PNG,
  islesFolder,
  openAll,
  openFirst,
  palettePng,
} from '../../../testing/otherSites.ts';
import { editFiles } from '../../editFiles.ts';
import { formatOf, openPack } from '../formats.ts';
import { explainOrder, inspectVariant } from '../reports.ts';
import { provinceAt, touchingPairs } from '../sharedLines.ts';
import { sortFiles } from '../sortFiles.ts';
import { fingerprintOf, nodesIn, parsePhp } from './php.ts';

const changed = (path: string, change: (text: string) => string, folder = islesFolder()) => ({
  ...folder,
  [path]: change(folder[path]),
});
const withHook = (hook: string, code: string) =>
  openFirst(islesFolder({ hooks: { [hook]: `<?php\n${code}` } })).document;

describe('the data', () => {
  const { variant, document, problems } = openFirst(islesFolder());

  it('gives the map, the set-up and the names as spelt', () => {
    expect(inspectVariant(variant)).toMatchObject({
      name: 'The Far Isles',
      start: 'Spring 1801, Movement',
      powers: ['Red', 'Blue'],
      provinces: ['ald', 'bra', 'cor', 'wes', 'eas'],
      supplyCenters: {
        ald: { owner: 'Red', home: 'Red' },
        bra: { owner: null, home: null },
        cor: { owner: 'Blue', home: 'Blue' },
      },
      units: [
        { power: 'Red', type: 'army', at: 'ald' },
        { power: 'Blue', type: 'fleet', at: 'cor' },
      ],
      adjacency: {
        army: { bra: ['ald', 'cor'] },
        fleet: { eas: ['bra/river', 'cor', 'wes'], 'bra/wc': ['wes'] },
      },
      names: {
        bra: ['Br&auml;ck', 'Bräck'],
        'bra/river': ['Br&auml;ck (River Coast)', 'Bräck (river coast)'],
        cor: ["Corve\\'s End", "Corve's End"],
      },
      victory: 2,
    });
    expect(document).toMatchObject({
      description: 'Two powers & a strait.',
      aliases: ['Isles'],
      notModelled: [],
    });
    expect(problems).toEqual([]);
  });

  it('takes the columns from the list, and a country by its name', () => {
    const folder = changed('Isles/install.php', (text) =>
      text
        .replace(
          /(Yes|No)', (\d), (.*)\),/g,
          (_, supply, country, rest) => `${supply}', ${rest}, '${['Neutral', 'Red', 'Blue'][country]}'),`,
        )
        .replace(
          '$countryID, $x, $y, $sx, $sy) = $row;',
          '$x, $y, $sx, $sy, $country) = $row; $countryID = $this->countryID($country);',
        ),
    );
    expect(openFirst(folder).document).toEqual(document);
  });

  it('opens loose files alike', () => {
    const loose = Object.fromEntries(
      Object.entries(islesFolder()).map(([path, text]) => [path.replace(/.*\//, ''), text]),
    );
    expect(openFirst(loose).document).toEqual(document);
    expect(openFirst(loose).maps[0].read().shapes.size).toBe(5);
  });

  it('uses an abbreviation that a name ends in', () => {
    const folder = Object.entries(islesFolder()).map(([path, text]) => [
      path,
      typeof text === 'string' ? text.replaceAll('Aldmoor', 'Aldmoor {AMr}') : text,
    ]);
    expect(openFirst(Object.fromEntries(folder)).variant.map.province('amr').name).toBe('Aldmoor');
  });

  it('reads the target and the coasts that convoy', () => {
    const members = `public $convoyCoasts = array('3'); public function initialize() { parent::initialize(); $this->supplyCenterTarget = 3; }`;
    expect(inspectVariant(openFirst(islesFolder({ members })).variant)).toMatchObject({
      victory: 3,
      convoyingCoasts: ['cor'],
    });
  });

  it.each([
    [
      `($turn % 2 ? "Autumn, " : "Spring, ").(-1*(floor($turn/2) - 431))." BC."`,
      'Spring 431 BC',
      'Fall 431 BC',
      'Spring 430 BC',
    ],
    [
      `($turn % 2 ? l_t("Monsoon").", " : "Spring, ").(floor($turn/2)*5 + 1500)`,
      'Spring 1500',
      'Monsoon 1500',
      'Spring 1505',
    ],
    [`"Year: ".round($turn*5 + 1425)`, 'Year 1425', 'Year 1430', 'Year 1435'],
    [`($turn % 2 ? "Autumn, " : "Spring, ").floor($turn/2)`, 'Spring 1 BC', 'Fall 1 BC', 'Spring 1'],
  ])('follows the dates %s', (date, ...turns) => {
    const dated = openFirst(islesFolder({ date })).variant;
    expect([0, 2, 5].map((steps) => formatPhase(stepPhase(dated.start, steps, dated)))).toEqual(
      turns.map((turn) => `${turn}, Movement`),
    );
  });

  it('builds on another folder, and says which if it is absent', () => {
    const [later] = openAll({ ...ISLES_CHILD, ...islesFolder() });
    expect(later.document).toEqual({ ...document, name: 'Later Isles', aliases: ['Later'] });
    expect(later.maps[0].read().shapes.size).toBe(5);
    expect(() => openFirst(ISLES_CHILD)).toThrow(/^Later\/variant.php:2: .*Add the folder variants\/Isles/);
  });
});

describe('the rules', () => {
  it('switches on a well-known rule by the name of its class', () => {
    const code = `class BuildAnywhere_userOrderBuilds extends userOrderBuilds { BODY }\nclass IslesVariant_userOrderBuilds extends BuildAnywhere_userOrderBuilds {}`;
    expect(withHook('userOrderBuilds', code.replace('BODY', ''))).toMatchObject({
      rules: { ruleSets: ['build-anywhere'] },
      notModelled: [],
    });
    expect(
      withHook('userOrderBuilds', code.replace('BODY', 'function toTerrIDCheck() { return true; }')),
    ).toMatchObject({
      rules: { ruleSets: ['build-anywhere'] },
      notModelled: [
        expect.stringMatching(/building anywhere differs from the usual copy.*userOrderBuilds.php, line 2/),
      ],
    });
  });

  it.each([
    [
      'processMembers',
      'function checkForWinner() { return false; }',
      ['Its own code changes how the game is won (processMembers.php, line 2).'],
    ],
    [
      'adjMove',
      'function _attackStrength() { return 2; }',
      ['Its own code changes how orders are adjudicated (adjMove.php, line 2).'],
    ],
    [
      'OrderInterface',
      `function jsLoadBoard() { libHTML::$footerIncludes[] = '../x/noRivers.js'; }`,
      [expect.stringContaining('noRivers.js')],
    ],
    ['OrderInterface', `function jsLoadBoard() { libHTML::$footerIncludes[] = '../x/iconscorrect.js'; }`, []],
    ['processGame', 'function __construct($id) { parent::__construct($id); }', []],
    ['panelGameBoard', 'function mapHTML() { return 1; }', []],
    [
      'processGame',
      'function process( {',
      [expect.stringContaining('since that cannot be read (processGame.php, line 2)')],
    ],
  ])('lists what it does not model in %s: %s', (hook, method, notModelled) => {
    expect(withHook(hook, `class IslesVariant_${hook} extends ${hook} { ${method} }`).notModelled).toEqual(
      notModelled,
    );
  });

  it('makes garrisons of the units of the country after the last', () => {
    const members = `function countryID($name) { if ($name == 'Guards') return 3; return parent::countryID($name); }`;
    const folder = changed(
      'Isles/classes/adjudicatorPreGame.php',
      (text) => text.replace("'Red' =>", "'Guards' => array('Br&auml;ck' => 'Army'), 'Red' =>"),
      islesFolder({ members }),
    );
    const { document } = openFirst(folder);
    expect(document.powers.at(-1)).toMatchObject({ name: 'Guards', active: false });
    expect(document.rules.ruleSets).toEqual(['garrisons']);
  });

  it('makes a link one-way where SQL deletes the way back', () => {
    const after = `$DB->sql_put('DELETE FROM wD_Borders   WHERE mapID='.$this->mapID.' AND fromTerrID=3 AND toTerrID=5'); $DB->sql_put('UPDATE wD_Territories SET supply="No"');`;
    const { variant, document } = openFirst(islesFolder({ after }));
    const situation = new Situation(variant, engineFor(PROVINCE_RULEBOOK, document.rules));
    expect(explainOrder(situation, 'F cor - eas')).toMatchObject({
      legal: false,
      reason: expect.stringContaining('No way back to East Sea'),
    });
    expect(document.notModelled).toEqual([expect.stringContaining('SQL changes its supply centres')]);
  });

  it('knows a copy of some code whatever its layout', () => {
    const print = (body: string) => {
      const file = parsePhp(asFiles({ 'a.php': `<?php class A { function f() { ${body} } }` })[0]);
      return fingerprintOf(file, nodesIn(file.statements, 'method')[0].body);
    };
    expect(print('if ($a) { return "x"; } // why\n')).toBe(print("IF($a)\n\treturn 'x';"));
    expect(print('if ($a) return "x";')).not.toBe(print('if (!$a) return "x";'));
  });
});

describe('the map', () => {
  it('is traced into shared arcs that fill the image', () => {
    const [map] = openFirst(islesFolder()).maps;
    const drawing = map.read();
    expect(
      touchingPairs(drawing)
        .map(({ a, b }) => `${a} ${b}`)
        .toSorted(),
    ).toEqual(['ald bra', 'ald wes', 'bra cor', 'bra eas', 'bra wes', 'cor eas', 'eas wes']);
    expect(
      [
        [25, 15],
        [115, 6],
        [125, 6],
        [200, 110],
      ].map(([x, y]) => provinceAt(drawing, { x, y })),
    ).toEqual(['ald', 'wes', 'eas', undefined]);
    const rings = [...[...drawing.shapes.values()].flatMap((shape) => shape.rings), ...drawing.scenery.land];
    expect(areaOf(rings)).toBeCloseTo(240 * 120, 3);
    const uses = map.asDocument().shapes.flatMap((shape) => shape.rings.flat());
    expect(uses.filter((arc) => uses.includes(~arc)).length).toBeGreaterThanOrEqual(14);
    expect(drawing.art.text).toContain('>Aldmoor</text>');
    expect(drawing.remarks).toEqual(['Traced from map.png, and drawn afresh.']);
  });

  it('takes the points of the small map where the large has none', () => {
    const folder = changed('Isles/install.php', (text) =>
      text.replace(/(', \d), (\d+, \d+), \d+, \d+\)/g, '$1, 0, 0, $2)'),
    );
    expect(openFirst(folder).maps[0].read().anchors.get('ald').unit).toEqual({ x: 40, y: 80 });
  });

  it('falls back to points on the image, and says so', () => {
    const marks = palettePng(240, 120, (x, y) => (Math.abs(y - 80) < 4 && Math.abs(x - 40) < 4 ? 2 : 5));
    const folder = changed('Isles/install.php', (text) =>
      text.replace(/, (120, 90|200, 65|70, 18|180, 18), \d+, \d+\)/g, ', 0, 0, 0, 0)'),
    );
    const drawing = openFirst({ ...folder, 'Isles/resources/map.png': marks }).maps[0].read();
    expect(drawing.art.text).toContain('href="map.png"');
    expect(drawing.anchors.get('ald').unit).toEqual({ x: 40, y: 80 });
    expect(drawing.remarks.join(' ')).toMatch(
      /too little of it could be traced.*No outline was found for Aldmoor/,
    );
  });

  it('is not traced again after an edit, which leaves the PHP alone', () => {
    const { pack, maps } = openFirst(islesFolder());
    expect(maps[0].pending()).not.toBeNull();
    maps[0].read();
    const files = editFiles(
      pack.files,
      formatOf(pack)
        .sources(pack)[0]
        .patch([{ kind: 'link', unit: 'army', from: 'ald', remove: 'bra' }]),
    );
    const [edited] = openPack({ ...pack, files }).variants;
    expect(files.filter((file) => !pack.files.includes(file)).map(({ path }) => path)).toEqual([
      'Isles/variant.php.edits.json',
    ]);
    expect(inspectVariant(edited.variant).adjacency.army.ald).toEqual([]);
    expect(edited.maps[0].pending()).toBeNull();
  });
});

describe('bad input', () => {
  const readMap = (bytes) => () =>
    openFirst({ ...islesFolder(), 'Isles/resources/map.png': bytes }).maps[0].read();

  it.each([
    [
      (text) => text.replace("'Sea', 'No', 0, 70", "'Sea' 'No', 0, 70"),
      /^Isles\/install.php:7: This is not valid PHP: /,
    ],
    [
      (text) => text.replace("'Sea', 'No', 0, 70", "'Lake', 'No', 0, 70"),
      /^Isles\/install.php:7: "Lake" is no type/,
    ],
    [
      (text) => text.replace("'West Sea', 'Sea'", "exec('x'), 'Sea'"),
      /^Isles\/install.php:7: This row has no plain value for \$name/,
    ],
    [
      (text) => `${text}\n$a = ${'['.repeat(200)}${']'.repeat(200)};`,
      /install.php:31: The PHP is nested more than 100 deep/,
    ],
    [
      (text) => `${text}\n$a = ${'array('.repeat(50_000)}${')'.repeat(50_000)};`,
      /install.php:31: The PHP is nested more than 100 deep/,
    ],
    [(text) => text + ' '.repeat(2 ** 21), /install.php: The file is 3 MB; the limit is 2 MB/],
  ])('names the file, the line and the cause (%#)', (change, message) => {
    expect(() => openFirst(changed('Isles/install.php', change))).toThrow(message);
  });

  it('refuses a link to nowhere, with its line', () => {
    const [pack] = sortFiles(
      asFiles(changed('Isles/install.php', (text) => text.replace("['Aldmoor', 'West", "['Oldmoor', 'West"))),
    ).packs;
    expect(checkPack(pack)[0]).toMatchObject({
      severity: 'error',
      file: 'Isles/install.php',
      line: 19,
      message: expect.stringContaining('"Oldmoor"'),
    });
  });

  it('refuses an image that is too large, damaged or a bomb', () => {
    const huge = ISLES_PNG.slice();
    new DataView(huge.buffer).setUint32(16, 300_000);
    expect(readMap(huge)).toThrow(/map.png: The image is 300000 by 120 pixels; the limit is 25 million/);
    expect(readMap(ISLES_PNG.slice(0, 120))).toThrow(/map.png: The image is damaged/);
    const chunk = Buffer.concat([Buffer.from('IDAT'), zlibSync(new Uint8Array(5e6))]);
    const word = (value) => Buffer.from(Int32Array.of(value).buffer).reverse();
    const bomb = Buffer.concat([
      ISLES_PNG.slice(0, 33),
      word(chunk.length - 4),
      chunk,
      word(crc32.buf(chunk)),
    ]);
    expect(readMap(new Uint8Array(bomb))).toThrow(/more data than its size allows/);
  });
});
