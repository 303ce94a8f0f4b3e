import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatOrder } from '../../formats/orders/formatOrder.ts';
import { parseOrder } from '../../formats/orders/parseOrder.ts';
import { linking, mixing, widening } from '../../testing/ruleSets.ts';
import { bundled } from '../../testing/variants.ts';
import { inquiryFor, isLegal, judge, supposingDislodged } from './judge.ts';
import { optionsFor } from './legalOrders.ts';
import { stepPhase } from './phase.ts';
import { unitOf } from './piece.ts';
import { standingsIn } from './ProvinceMap.ts';
import { CONVOYED_MOVE, PROVINCE_CHAINS } from './rules/question.ts';
import { provinceEngine } from './rules/ruleSets.ts';
import { Situation } from './Situation.ts';

const LINES = ['par war', 'mar ber', 'lon bre', 'nth ion', 'gas spa/sc', 'bla stp', 'mun swi', 'tun edi'];
const inFall = ({ situation }) => situation.phase.season === 'fall';

const engines = [
  provinceEngine(),
  provinceEngine(['jdip']),
  provinceEngine([], [linking(LINES)]),
  provinceEngine(
    [],
    [linking(LINES, { when: (question) => inFall(question) && question.order !== 'support' })],
  ),
  provinceEngine(['jdip'], [linking(LINES, { proposes: false, chain: 'LogicAdjacent' })]),
  provinceEngine(
    [],
    [
      linking(LINES),
      mixing(PROVINCE_CHAINS.carries, ({ piece }) => piece.type === 'fleet'),
      widening('LogicPassable', inFall),
    ],
  ),
  provinceEngine(
    [],
    [widening('LogicShoreToShore', () => true), widening('LogicRightCoast', ({ to }) => to.coast !== null)],
  ),
];

const situations = fc.constantFrom('Hard Winters', 'Loeb9', 'The Straits').chain((name) => {
  const { variant } = bundled(name);
  const passable = variant.map.provinces.filter(({ impassable }) => !impassable);
  const some = (sea, most) =>
    fc.shuffledSubarray(
      passable.filter(({ kind }) => (kind === 'sea') === sea),
      { minLength: 3, maxLength: most },
    );
  return fc
    .tuple(some(true, 14), some(false, 20), fc.nat(14), fc.nat(999), fc.constantFrom(...engines))
    .map(([seas, lands, steps, salt, engine]) => {
      const units = [...seas, ...lands].map((province, index) => {
        const ways = standingsIn(province).filter(({ type }) => type !== 'wing');
        const { type, location } = ways[((salt + 1) * (index + 3)) % ways.length];
        return { power: variant.powers[(salt + index) % variant.powers.length].name, type, at: location.id };
      });
      return new Situation(variant, engine, stepPhase(variant.start, steps), { ...variant.position, units });
    });
});

/** Every order that could be written for a piece, sensible or not. */
function everyOrder(situation, piece) {
  const unit = unitOf(piece);
  const provinces = situation.map.provinces.map(({ id }) => id);
  const places = situation.map.provinces.flatMap(({ id, berths }) => [
    ...new Set([id, ...berths.map((berth) => berth.id)]),
  ]);
  const others = situation.pieces.map(({ province }) => province.id);
  return [
    { type: 'hold', unit },
    { type: 'disband', unit },
    ...places.flatMap((to) => [
      { type: 'move', unit, to },
      { type: 'move', unit, to, byConvoy: true },
      { type: 'retreat', unit, to },
    ]),
    ...others.flatMap((from) =>
      [null, ...provinces.filter((to) => to !== from)].map((to) => ({ type: 'support', unit, from, to })),
    ),
    ...others.flatMap((from) => provinces.map((to) => ({ type: 'convoy', unit, from, to }))),
  ];
}

/** What an order means, however it is written. */
function meaning(situation, order) {
  const { chain, question } = inquiryFor(situation, order);
  const to = question.other ? question.to.province.id : question.to.id;
  return [order.type, chain === CONVOYED_MOVE, question.other?.at, to].join();
}

function forPieces(runs, check) {
  // Sampled, since printing or shrinking a whole situation would take minutes.
  for (const [standing, pick] of fc.sample(fc.tuple(situations, fc.nat()), { seed: 1901, numRuns: runs })) {
    const { at } = standing.pieces[pick % standing.pieces.length];
    const situation = supposingDislodged(standing, at);
    check(situation, situation.dislodged[0] ?? situation.pieceAt(situation.map.province(at)));
  }
}

describe('for any position', () => {
  it('the listed orders are exactly the legal ones', () => {
    forPieces(500, (situation, piece) => {
      const meanings = (orders) => new Set(orders.map((order) => meaning(situation, order)));
      const legal = everyOrder(situation, piece).filter((order) => isLegal(situation, order));
      const sets = situation.engine.ruleSets.map(({ id }) => id).join();
      expect(
        meanings(optionsFor(situation, piece).legal),
        `${piece.type} in ${piece.at}, under ${sets}`,
      ).toEqual(meanings(legal));
    });
  });

  it('explain agrees with decide, and every refusal has a reason of its own', () => {
    forPieces(25, (situation, piece) => {
      const wrong = everyOrder(situation, piece).filter((order, index) => {
        const { legal, reason, rule } = judge(situation, order, { all: index % 7 === 0 });
        const explained = legal
          ? reason === null
          : rule !== null && /^(?!This does not hold).{10,}[.)]$/.test(reason);
        return legal !== isLegal(situation, order) || !explained || /undefined|null/.test(reason ?? '');
      });
      expect(wrong).toEqual([]);
    });
  });

  it('a listed order is read back from its notation', () => {
    forPieces(100, (situation, piece) => {
      for (const order of optionsFor(situation, piece).legal) {
        expect(parseOrder(formatOrder(order, situation), situation)).toMatchObject(order);
      }
    });
  });

  it('the fleets said to be on a route are those on some path that repeats none', () => {
    forPieces(300, ({ convoys, map, leeway }, { province: from }) => {
      if (from.kind !== 'coastal' || !leeway.builtIn) return;
      const paths = (path) => [
        path,
        ...convoys
          .linksOf(path.at(-1))
          .filter((next) => !path.includes(next))
          .flatMap((next) => paths([...path, next])),
      ];
      const chains = convoys.fleets
        .filter((fleet) => convoys.touches(fleet, from))
        .flatMap((fleet) => paths([fleet]));
      for (const to of map.provinces.filter((shore) => shore.kind === 'coastal' && shore !== from)) {
        const routes = chains.filter((path) => convoys.touches(path.at(-1), to));
        for (const fleet of convoys.fleets) {
          expect(convoys.runsThrough(from, to, fleet)).toBe(routes.some((route) => route.includes(fleet)));
          expect(convoys.connects(from, to, fleet)).toBe(routes.some((route) => !route.includes(fleet)));
        }
      }
    });
  });
});
