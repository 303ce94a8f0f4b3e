import { describe, expect, it } from 'vitest';
import { checkPack } from '../../../checks/provinces/checkPack.ts';
import { designOf, writeDesign } from '../../../formats/variants/design/designFile.ts';
import { duplicateOf } from '../../../formats/variants/design/duplicate.ts';
import { blankMap, generateMap } from '../../../formats/variants/design/generateMap.ts';
import { readVariantFile } from '../../../formats/variants/rulescope/readVariantFile.ts';
import { touchingPairs } from '../../../formats/variants/sharedLines.ts';
import { startOf, bundledEntries } from '../../../testing/entries.ts';
import { faceAt, keyOfPoint } from '../../geometry/planar/arcs.ts';
import { gripAt } from '../../geometry/planar/reshape.ts';
import { areaOf, discAround, shapeContains } from '../../geometry/rings.ts';
import { seededRandom } from '../../hexes/random.ts';
import { balanceOf } from '../balance.ts';
import { houseRule } from '../house/provinceRule.ts';
import { provinceIdOf } from '../order.ts';
import { prospectsOf } from '../prospects.ts';
import { applyEdit } from '../variantEdits.ts';
import { DesignError, isUnnamed, provinceIn } from './design.ts';
import { keyOfLink, listedLinks, surveyOf } from './links.ts';
import {
  merge,
  withCanal,
  withIsland,
  withLineDragged,
  withName,
  withoutException,
  withTerrain,
} from './mapEdits.ts';
import { seasonPlansOf, withCalendar, withDocument, withPowerName, withStartYear } from './setUpEdits.ts';
import { gameUnder, renamesBetween } from './renames.ts';
import { Situation } from '../Situation.ts';
import { variantOf } from '../document.ts';
import { listBorders } from '../../../formats/variants/reports.ts';
import { provinceEngine } from '../rules/ruleSets.ts';
import { cutWith, holdingsOf, split, USUAL_CHOICES } from './split.ts';

const reopened = (design) => designOf(readVariantFile(writeDesign(design)));
const line = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }));
const at = (design, x, y) => faceAt(design.arcs, { x, y });
const cut = (design, ...numbers) => split(design, cutWith(design, line(...numbers)));
const linksOf = ({ document }, id) =>
  listedLinks(document)
    .filter(({ from }) => provinceIdOf(from) === id)
    .map(({ unit, from, to }) => `${unit} ${from} ${to}`)
    .toSorted();
const standard = duplicateOf(bundledEntries[0], 'Copy');

/** Sea in the north and the south, and between them land in three parts. */
function isthmus() {
  let design = cut(cut(blankMap('Isthmus', 20), -9, 200, 1109, 200), -9, 600, 1109, 600);
  design = cut(cut(design, 300, 190, 300, 610), 700, 400, 700, 500);
  const names = [
    [50, 50, 'nor'],
    [50, 750, 'sou'],
    [50, 400, 'wes'],
    [500, 400, 'mid'],
    [900, 400, 'eas'],
  ];
  for (const [x, y, id] of names) design = withName(design, at(design, x, y), `The ${id}`, id);
  return withTerrain(withTerrain(design, 'nor', 'sea'), 'sou', 'sea');
}

describe('links follow the drawing', () => {
  it('gives land between two seas a coast on each', () => {
    expect(linksOf(isthmus(), 'wes')).toEqual([
      'army wes mid',
      'fleet wes/nc mid/nc',
      'fleet wes/nc nor',
      'fleet wes/sc mid/sc',
      'fleet wes/sc sou',
    ]);
  });

  it('keeps a canal and a land bridge through other edits, and can drop them', () => {
    const bare = withCanal(isthmus(), 'mid', true);
    const bridged = withDocument(
      bare,
      applyEdit(bare.document, { kind: 'link', unit: 'army', from: 'wes', add: 'eas' }),
    );
    const design = reopened(cut(bridged, 900, -9, 900, 190));
    expect(provinceIn(design.document, 'mid').fleet).toHaveLength(1);
    expect(surveyOf(design)).toMatchObject({
      added: [{ unit: 'army', from: 'wes', to: 'eas' }],
      removed: [],
    });
    expect(surveyOf(withoutException(design, 'eas', 'wes')).added).toEqual([]);
  });

  it('joins an island to its sea alone, and refuses one across a line', () => {
    const { design, id } = withIsland(isthmus(), discAround({ x: 500, y: 100 }, 40));
    expect(linksOf(design, id)).toEqual([`fleet ${id} nor`]);
    expect(() => withIsland(design, discAround({ x: 500, y: 200 }, 40))).toThrow(/open room/);
    expect(at(cut(design, 700, -9, 700, 190), 500, 100)).toBe(id);
  });

  it('drags a line, but not over another', () => {
    const design = isthmus();
    const grip = gripAt(design.arcs, { x: 302, y: 400 }, 20);
    expect(at(withLineDragged(design, grip, { x: 400, y: 400 }), 350, 400)).toBe('wes');
    expect(() => withLineDragged(design, grip, { x: 800, y: 400 })).toThrow(/cross another/);
  });

  it('says why a stroke parts nothing', () => {
    expect(() => cut(isthmus(), -9, 203, 290, 203)).toThrow(/sliver off The wes/);
    expect(() => merge(isthmus(), 'wes', 'eas')).toThrow(/do not touch/);
  });
});

describe('what a province holds follows it', () => {
  const furnished = () => {
    const design = isthmus();
    return withDocument(design, {
      provinces: design.document.provinces.map((each) =>
        each.id === 'wes' ? { ...each, borders: ['toll'] } : each,
      ),
      borders: [{ id: 'toll', description: 'Toll', from: 'mid', powers: 'Red' }],
      centres: [
        { id: 'mid', home: 'Red', owner: 'Red' },
        { id: 'eas', home: 'Blue', owner: 'Blue' },
      ],
      units: [{ power: 'Red', type: 'fleet', at: 'mid/sc' }],
      rules: {
        ruleSets: [],
        chains: [],
        houseRules: [
          houseRule(
            'Keep out',
            { kind: 'forbid', orders: ['move'] },
            { kind: 'destination', places: ['mid'] },
            { kind: 'power', powers: ['Red'] },
          ),
        ],
      },
    });
  };
  const facts = (design) => {
    const { centres, units, borders, rules } = reopened(design).document;
    return [
      centres.map(({ id, home }) => `${id} ${home}`).join(),
      units.map(({ power, type, at: place }) => `${power} ${type} ${place}`).join(),
      borders[0].from,
      borders[0].powers,
      ...rules.houseRules[0].when.of.map((test) => (test.places ?? test.powers).join()),
    ];
  };

  it('through a rename', () => {
    expect(facts(withPowerName(withName(furnished(), 'mid', 'Centre', 'cen'), 'Red', 'Rome'))).toEqual([
      'cen Rome,eas Blue',
      'Rome fleet cen/sc',
      'cen',
      'Rome',
      'cen',
      'Rome',
    ]);
    expect(() => withName(furnished(), 'mid', 'The eas', 'x')).toThrow(/already means The eas/);
  });

  it('through a split, as chosen', () => {
    const design = furnished();
    const parts = cutWith(design, line(310, 300, 690, 300));
    expect(holdingsOf(design, 'mid')).toEqual(['centre', 'unit', 'rules']);
    expect(facts(split(design, parts, { ...USUAL_CHOICES, centre: 'new' }))).toEqual([
      'p06 Red,eas Blue',
      'Red fleet mid',
      'mid p06',
      'Red',
      'mid,p06',
      'Red',
    ]);
  });

  it('through a merge, as chosen', () => {
    expect(facts(merge(furnished(), 'eas', 'mid', { centre: 'mid' }))).toEqual([
      'eas Red',
      expect.stringMatching(/^Red fleet eas\/[ns]c$/),
      'eas',
      'Red',
      'eas',
      'Red',
    ]);
  });
});

it('duplicates Standard with its links as they are, and Moscow splits in two', () => {
  const keys = ({ document }) => listedLinks(document).map(keyOfLink).toSorted();
  expect(keys(reopened(withCanal(standard, 'kie', true)))).toEqual(keys(bundledEntries[0]));
  const { x, y } = standard.places.get('mos');
  const design = reopened(cut(standard, x + 40, y - 30, x + 40, y + 30));
  const added = design.document.provinces.find(isUnnamed).id;
  expect(linksOf(design, added)).toEqual([`army ${added} mos`, `army ${added} sev`, `army ${added} stp`]);
  expect(keys(design).filter((key) => !key.includes(added))).toEqual(keys(standard));
  expect(
    checkPack({ name: 'copy', folder: '', files: [writeDesign(design)] }).filter(
      ({ severity }) => severity !== 'note',
    ),
  ).toEqual([]);
});

it.each(['a', 'b', 'c', 'd'])(
  'any run of splits and merges leaves no gap, no overlap and no false link: seed %s',
  { timeout: 120_000 },
  (seed) => {
    const random = seededRandom(seed);
    let design = generateMap('Random', { provinces: 18, powers: 3, sea: 0.4, seed });
    const anywhere = () => ({ x: random(11000) / 10, y: random(8000) / 10 });
    let done = 0;
    for (let step = 0; step < 40; step++) {
      const { left, right } = design.arcs[random(design.arcs.length)];
      try {
        design = reopened(
          random(5) < 2
            ? merge(design, left, right)
            : split(design, cutWith(design, Array.from({ length: 2 + random(3) }, anywhere))),
        );
        done++;
      } catch (error) {
        if (!(error instanceof DesignError)) throw error;
      }
      const drawing = readVariantFile(writeDesign(design)).maps[0].read();
      const shapes = [...drawing.shapes].map(([id, { rings }]) => ({ id, rings }));
      expect(shapes.reduce((sum, { rings }) => sum + areaOf(rings), 0)).toBeCloseTo(1100 * 800, 0);
      for (const point of Array.from({ length: 60 }, anywhere))
        expect(
          shapes.filter(({ rings }) => shapeContains(rings, { x: point.x + 0.013, y: point.y + 0.017 })),
        ).toHaveLength(1);
      // By the shapes' own points, and not by the lines that the links were made from.
      const corners = new Map(shapes.map(({ id, rings }) => [id, new Set(rings.flat().map(keyOfPoint))]));
      const linked = new Set(
        listedLinks(design.document).map(({ from, to }) => [from, to].map(provinceIdOf).join(' ')),
      );
      for (const [a, b] of [...linked].map((pair) => pair.split(' ')))
        expect([...corners.get(a)].filter((key) => corners.get(b).has(key)).length).toBeGreaterThan(1);
      const long = touchingPairs(drawing).filter(({ length }) => length > design.unitSize / 2);
      expect(long.filter(({ a, b }) => !linked.has(`${a} ${b}`) || !linked.has(`${b} ${a}`))).toEqual([]);
      expect(surveyOf(design)).toMatchObject({ added: [], removed: [] });
    }
    expect(done).toBeGreaterThan(20);
  },
);

it('tells a power’s first-year centres and neighbours', () => {
  const { variant } = bundledEntries[0];
  const prospects = prospectsOf(variant, balanceOf(startOf(bundledEntries[0])));
  const france = prospects.find(({ power }) => power === 'France');
  expect([
    france.alone.toSorted(),
    france.contested,
    france.neighbours.slice(0, 2).map(({ power, moves }) => `${power} ${moves}`),
  ]).toEqual([['por', 'spa'], [{ id: 'bel', rivals: ['England', 'Germany'] }], ['England 2', 'Germany 2']]);
});

describe('edits that reach borders and games', () => {
  const winters = duplicateOf(
    bundledEntries.find(({ variant }) => variant.name === 'Hard Winters'),
    'Copy',
  );
  const blocked = ({ document }, phase) =>
    listBorders(new Situation(variantOf(document), provinceEngine(), phase)).blocked;

  it('a merge drops the line between the two from a border, and closes no other', () => {
    const retreats = blocked(merge(winters, 'war', 'mos'), { year: 1901, season: 'fall', phase: 'retreat' })
      .filter(({ unit, from, to }) => unit === 'army' && [from, to].includes('war'))
      .map(({ from, to }) => `${from}-${to}`);
    expect(new Set(retreats)).toEqual(new Set(['war-ukr', 'ukr-war']));
  });

  it('a split leaves no border with an origin that cannot meet it', () => {
    const { x, y } = winters.places.get('kie');
    const after = split(winters, cutWith(winters, line(x, y - 1, x, y + 1), 'kie'));
    const problems = checkPack({ name: 'Copy', folder: '', files: [writeDesign(after)] });
    expect(problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  it('borders follow a season’s new name, and keep it from being removed', () => {
    const [spring, fall] = seasonPlansOf(winters.document);
    const after = withCalendar(winters, [spring, { ...fall, season: 'Harvest' }], 1);
    const when = { year: 1901, phase: 'movement' };
    expect(blocked(after, { ...when, season: 'harvest' })).toEqual(
      blocked(winters, { ...when, season: 'fall' }),
    );
    expect(() => withCalendar(winters, [fall], 1)).toThrow(/A border needs Spring/);
  });

  it.each([1800, 1, -500])('a game moved to the year %i starts in the same place of its round', (year) => {
    const [spring, fall] = seasonPlansOf(standard.document);
    const { calendar } = withCalendar(standard, [spring, { ...fall, year: 1 }], 2).document;
    const start = { year: 1902, season: 'fall', phase: 'movement' };
    const before = withDocument(standard, { calendar: { ...calendar, origin: 1 }, start });
    expect(withStartYear(before, year).document.start).toEqual({ ...start, year });
  });

  it('a game takes new names, and gives them back', () => {
    const after = withPowerName(withName(standard, 'bel', 'Flanders', 'fla'), 'France', 'Gaul');
    const gameOf = (power, at, text) => ({
      rules: standard.document.rules,
      start: {
        phase: standard.document.start,
        position: {
          units: [{ power, type: 'army', at }],
          owners: { [at]: power },
          dislodged: [],
          contested: [],
        },
      },
      turns: [{ id: 1, parent: null, text }],
    });
    const renamed = gameUnder(
      gameOf('France', 'bel', 'FRANCE: A Belgium - bur # bellow'),
      renamesBetween(standard, after),
      after,
    );
    expect(renamed).toEqual(gameOf('Gaul', 'fla', 'Gaul: A fla - bur # bellow'));
    expect(gameUnder(renamed, renamesBetween(after, standard), standard)).toEqual(
      gameOf('France', 'bel', 'France: A bel - bur # bellow'),
    );
  });

  it('a small generated map has a home for every power', () => {
    const { powers, centres } = generateMap('Small', {
      provinces: 8,
      powers: 7,
      sea: 0.3,
      seed: 'a',
    }).document;
    expect(powers.filter(({ name }) => !centres.some(({ home }) => home === name))).toEqual([]);
  });
});
