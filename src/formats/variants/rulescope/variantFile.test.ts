import fc from 'fast-check';
import { documentOf } from '../../../core/provinces/document.ts';
import { IRON_ROADS } from '../ironRoads.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../../../checks/provinces/checkPack.ts';
import { formatPhase, roundsFrom, stepPhase } from '../../../core/provinces/phase.ts';
import { reachOf } from '../../../core/provinces/reach.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { applyEdit, type VariantEdit } from '../../../core/provinces/variantEdits.ts';
import { hasCorpus, projectRoot } from '../../../testing/corpus.ts';
import { played } from '../../../testing/turns.ts';
import {
  bundled,
  bundledPacks,
  corpusPacks,
  packOf,
  riverFile,
  situationOf,
  textFile,
  tinyPackTexts,
} from '../../../testing/variants.ts';
import { editFiles } from '../../editFiles.ts';
import { parseOrder } from '../../orders/parseOrder.ts';
import { parsePhase, shortPhase } from '../../orders/phaseText.ts';
import { convertPack, convertVariants } from '../convert.ts';
import { formatOf, openPack } from '../formats.ts';
import { explainOrder, inspectVariant, listOrders } from '../reports.ts';
import { touchingPairs } from '../sharedLines.ts';
import { sortFiles } from '../sortFiles.ts';
import { readVariantFile } from './readVariantFile.ts';

const asPack = (file) => sortFiles([file]).packs[0];
const river = (changes = {}) => readVariantFile(riverFile(changes));

function expectSameAfterConverting(pack) {
  const { variants } = openPack(pack);
  const { files } = convertVariants(variants, 'rulescope');
  for (const [at, before] of variants.entries()) {
    const after = readVariantFile(files[at]);
    expect(structuredClone(after.document)).toEqual(before.document);
    expect(JSON.stringify(inspectVariant(after.variant))).toBe(
      JSON.stringify(inspectVariant(before.variant)),
    );
    expect(listOrders(new Situation(after.variant, after.engine))).toEqual(
      listOrders(new Situation(before.variant, provinceEngine())),
    );
    const drawn = ({ maps }) =>
      maps.map(({ id, read }) => [
        id,
        read().art.text,
        read().box,
        [...read().shapes.keys()],
        [...read().anchors.keys()],
        read().powerColours,
      ]);
    expect(drawn(after)).toEqual(drawn(before));
  }
}

describe('converting', () => {
  it.each(bundledPacks)('keeps all of $name', (pack) => {
    expectSameAfterConverting(pack);
    const { files, losses } = convertPack(pack, 'rulescope');
    expect(losses).toEqual([]);
    expect(
      files.flatMap((file) => checkPack(asPack(file))).filter(({ severity }) => severity !== 'note'),
    ).toEqual([]);
  });

  it.skipIf(!hasCorpus)('keeps all of every real pack', () => {
    expect(corpusPacks().length).toBeGreaterThan(5);
    corpusPacks().forEach(expectSameAfterConverting);
  });

  it('names a drawing that it has to leave out', () => {
    const drawings = [{ id: 'torn', box: { x: 0, y: 0, width: 9, height: 9 }, unitSize: 1, svg: '<svg>' }];
    expect(convertPack(asPack(riverFile({ drawings })), 'rulescope').losses).toEqual([
      expect.stringMatching(/The map "torn" of River is left out.*drawings\[0\].svg/),
    ]);
  });
});

describe('a calendar of its own', () => {
  const { variant } = river();

  it('is followed by play, with centres taken only before adjustments', () => {
    const first = played(situationOf({ variant }), 'A Thebes - Oasis');
    expect([formatPhase(first.phase), first.captures]).toEqual(['Year 1430, Movement', []]);
    const second = played(first.next, '');
    expect([formatPhase(second.phase), second.position.owners.oasis]).toEqual([
      'Year 1430, Adjustment',
      'Blue',
    ]);
    expect(formatPhase(played(second.next, '').phase)).toBe('Year 1435, Movement');
  });

  it('is followed by borders, reach and the text of phases', () => {
    const legalIn = (phase) => explainOrder(situationOf({ variant, phase }), 'F mem - nile').legal;
    expect(['Y1425M', 'Year 1430, Movement', 'year 1435'].map(legalIn)).toEqual([true, false, true]);
    expect(reachOf(situationOf({ variant, phase: 'Y1430M' }), variant.position.units[0]).get('nile')).toBe(2);
    expect(shortPhase(stepPhase(variant.start, -1, variant), variant)).toBe('Y1420A');
    expect(() => parsePhase('Year 1427', variant)).toThrow('the nearest is Year 1425, Movement');
    expect(() => parsePhase('Fall 1425', variant)).toThrow('names no season');
  });

  it('may have seasons whose names clash with the usual short forms', () => {
    const phases = ['spring', 'summer', 'late autumn'].flatMap((season) =>
      ['movement', 'retreat'].map((phase) => ({ season, phase })),
    );
    const dated = river({
      borders: [{ id: 'flood', season: 'Summer' }],
      start: { year: 1, ...phases[0] },
      calendar: { phases: [...phases, { season: 'winter', phase: 'adjustment' }] },
    }).variant;
    const all = roundsFrom(1, 1, dated);
    expect(all.map((phase) => parsePhase(shortPhase(phase, dated), dated))).toEqual(all);
    expect(all.map((phase) => parsePhase(formatPhase(phase), dated))).toEqual(all);
    expect(dated.map.borders[0].conditions.seasons).toEqual(['summer']);
  });
});

it.each([
  ['F nile - mem/river', 'mem/river'],
  ['F Nile - Memphis (River Coast)', 'mem/river'],
  ['F nile - mem/outer-sea', 'mem/outer-sea'],
  ['F nile - Memphis outer sea coast', 'mem/outer-sea'],
])('a coast with a name of its own is read in %s', (text, to) => {
  expect(parseOrder(text, situationOf({ variant: river().variant })).to).toBe(to);
});

it('the rules in the file are the rules that it is judged by', () => {
  const { variant, engine } = river({
    rules: { ruleSets: ['jdip'], chains: [{ chain: 'LogicMove', off: ['LogicMoveBorders'] }] },
  });
  expect(engine.ruleSets.map(({ id }) => id)).toEqual(['diplomacy', 'jdip']);
  expect(
    explainOrder(new Situation(variant, engine, parsePhase('Y1430M', variant)), 'F mem - nile').legal,
  ).toBe(true);
});

it('shapes share arcs, and are drawn even without a picture', () => {
  const arcs = [
    [10, 0, 10, 10],
    [10, 10, 0, 10, 0, 0, 10, 0],
    [10, 0, 20, 0, 20, 10, 10, 10],
  ];
  const shapes = [
    { id: 'mem', rings: [[0, 1]] },
    { id: 'nile', rings: [[2, -1]] },
  ];
  const drawing = river({
    drawings: [{ id: 'plain', box: { x: 0, y: 0, width: 20, height: 10 }, unitSize: 2, arcs, shapes }],
  }).maps[0].read();
  expect(touchingPairs(drawing)).toMatchObject([{ a: 'mem', b: 'nile' }]);
  expect(drawing.art.text).toContain('>Memphis</text>');
});

it('a fault is found at its line, and its fix leaves the rest of the text alone', () => {
  const text = new TextDecoder()
    .decode(riverFile().bytes)
    .replace(/"mem",\s*"oasis"/, '"mem"')
    .replaceAll('\n', '\r\n');
  const pack = asPack(textFile('river.json', text));
  const problem = checkPack(pack).find(({ code }) => code === 'graph/one-way');
  expect(text.split('\r\n')[problem.line - 2]).toContain('Oasis');
  const files = editFiles(pack.files, problem.fixes[0].edits);
  const mended = new TextDecoder().decode(files[0].bytes);
  expect(checkPack({ ...pack, files }).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(mended.slice(0, 1500)).toBe(text.slice(0, 1500));
  expect(mended.slice(-500)).toBe(text.slice(-500));
});

it.each<VariantEdit>([
  { kind: 'link', unit: 'army', from: 'ash', remove: 'bay' },
  { kind: 'link', unit: 'fleet', from: 'dun', add: 'sea' },
  { kind: 'link', unit: 'army', from: 'ash', remove: 'bay', add: 'cob' },
  { kind: 'addBorder', host: 'dun', attributes: { id: 'mud', description: 'Mud', season: 'Spring' } },
  { kind: 'changeBorder', id: 'ice', attributes: { season: '', year: 'odd' } },
  { kind: 'removeBorder', id: 'ice', host: 'sea' },
  { kind: 'removeBorder', id: 'ice' },
  { kind: 'makeImpassable', id: 'dun' },
])('the edit %j does the same in every format', (edit) => {
  const jdip = packOf(
    tinyPackTexts({ borders: '<BORDER id="ice" description="" season="Fall"/>', on: { sea: 'ice' } }),
  );
  const [{ document }] = openPack(jdip).variants;
  for (const pack of [jdip, asPack(convertPack(jdip, 'rulescope').files[0])]) {
    const files = editFiles(pack.files, formatOf(pack).sources(pack)[0].patch([edit]));
    expect(openPack({ ...pack, files }).variants[0].document).toEqual(applyEdit(document, edit));
  }
});

describe('a faulty file', () => {
  const TEXT = new TextDecoder().decode(riverFile().bytes);
  const read = (text) => readVariantFile(textFile('river.json', text));

  it.each([
    ['"version": 1', '"version": 99', /^river.json:3: version: A newer Rulescope/],
    [
      '"at": "mem/river"',
      '"at": "mem/rivr"',
      /^river.json:\d+: units\[0\].at: There is no place "mem\/rivr". Did you mean mem\/river/,
    ],
    ['"home": "Red"', '"home": "Pink"', /centres\[0\].home: There is no power "Pink"/],
    ['"year": 1425', '"year": 1426', /start: The calendar has no such phase/],
    ['"phase": "retreat"', '"phase": "adjustment"', /calendar: A round lists each phase once/],
    ['"from": "mem/river"', '"frm": "mem/river"', /borders\[0\].frm: There is no such field/],
    ['"id": "nile"', '"id": "mem"', /provinces\[3\]: The province mem is listed twice/],
  ])('is refused with its place when %s becomes %s', (from, to, message) => {
    expect(() => read(TEXT.replace(from, to))).toThrow(message);
  });

  it('gives a variant that can be checked, or a located error', () => {
    const values = [...TEXT.matchAll(/"[^"]*"(?!:)|\d+/g)];
    const changed = fc
      .tuple(
        fc.constantFrom(...values),
        fc.oneof(fc.json({ maxDepth: 1 }), fc.constantFrom(...values.map(([text]) => text))),
      )
      .map(
        ([found, value]) => TEXT.slice(0, found.index) + value + TEXT.slice(found.index + found[0].length),
      );
    const checks = (text) =>
      Array.isArray(checkPack({ name: 'river', folder: '', files: [textFile('river.json', text)] }));
    expect(fc.check(fc.property(changed, checks), { seed: 5, numRuns: 1500 })).toMatchObject({
      counterexample: null,
      errorInstance: null,
    });
  });
});

it("the manual's example opens without a fault, with its rules, on its own calendar and on the manual's other one", () => {
  const page = readFileSync(join(projectRoot, 'docs/variant-file.md'), 'utf8');
  const [example, rules, calendar] = [...page.matchAll(/```json\r?\n(.*?)```/gs)].map(([, json]) =>
    JSON.parse(json),
  );
  expect(
    checkPack(asPack(textFile('delta.json', JSON.stringify({ ...example, rules })))).filter(
      ({ severity }) => severity !== 'note',
    ),
  ).toEqual([]);
  expect(river({ calendar }).variant.calendar).toEqual(river().variant.calendar);
});

it('the bundled Iron Roads is Standard with the rules that the gallery shows, and has no fault', () => {
  const file = {
    path: 'iron-roads.json',
    bytes: readFileSync(join(projectRoot, 'public/packs/railways/iron-roads.rulescope.json')),
  };
  const { document } = readVariantFile(file);
  expect(document).toEqual({ ...documentOf(bundled('Standard').variant), ...IRON_ROADS });
  expect(checkPack(asPack(file)).filter(({ severity }) => severity !== 'note')).toEqual([]);
});
