import { testsIn, leavingOpen } from '../../logic/conditions.ts';
import { memoWeak } from '../../memo.ts';
import type { UnitType } from '../order.ts';
import type { Phase } from '../phase.ts';
import { type Location, type Province, standingsIn } from '../ProvinceMap.ts';
import { orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { stepsFrom, closedSteps } from '../steps.ts';
import { unitTypesOf } from '../variant.ts';
import { isAmong, leads, type Facts, factsOf, holdsFor } from './facts.ts';
import { houseRulesIn } from './houseSet.ts';
import { type ProvinceRule, type Act, placesIn, TESTS_OF_PLACE } from './provinceRule.ts';

/** What one house rule does between two provinces in a situation, or in one if `a` and `b` are the same. */
export interface HouseMark {
  readonly rule: ProvinceRule;
  readonly a: Province;
  readonly b: Province;
  /** The powers for which it holds now from `a` to `b`, and back. */
  readonly forth: readonly string[];
  readonly back: readonly string[];
  /** The kinds of unit and of order that it holds for now. */
  readonly units: readonly UnitType[];
  readonly acts: readonly Act[];
}

/** More would hide the map. */
const MOST_STEPS = 4000;

interface Step {
  readonly type: UnitType;
  readonly from: Location;
  readonly to: Location;
}

/** The steps, or the places, that a rule could bear on. One that names no place has none. */
export function stepsOfRule(situation: Situation, rule: ProvinceRule): Step[] {
  const { map, variant } = situation;
  const { effect, when } = rule;
  const provincesOf = (ids: readonly string[]): Province[] => [
    ...new Set(ids.flatMap((id) => map.find(id)?.province ?? [])),
  ];
  const standings = (provinces: readonly Province[]): { type: UnitType; location: Location }[] =>
    provinces.flatMap(standingsIn).filter(({ type }) => unitTypesOf(variant).includes(type));
  if ('places' in effect) {
    return standings(provincesOf(effect.places)).flatMap(({ type, location }) =>
      isAmong(effect.places, location, type) ? { type, from: location, to: location } : [],
    );
  }
  if (effect.kind === 'link') {
    const ends = standings(provincesOf(placesIn(effect)));
    return ends.flatMap(({ type, location: from }) =>
      ends.flatMap(({ type: other, location: to }) =>
        other === type && leads(effect, from, to, type) ? { type, from, to } : [],
      ),
    );
  }
  const named = provincesOf(
    testsIn(when).flatMap((test) => (TESTS_OF_PLACE.includes(test.kind) ? placesIn(test) : [])),
  );
  const around = [...new Set(named.flatMap((province) => [province, ...province.neighbours]))];
  return standings(around).flatMap(({ type, location: from }) => {
    const pieces = variant.powers.map(({ name: power }) =>
      situation.pieceFor({ power, type, at: from.id }, true),
    );
    const ends = new Set(
      pieces.flatMap((piece) => [...stepsFrom(situation, piece), ...closedSteps(situation, piece)]),
    );
    return [...ends].flatMap((to) =>
      !to.province.impassable && [from, to].some(({ province }) => named.includes(province))
        ? { type, from, to }
        : [],
    );
  });
}

/** The orders that show a rule in this phase. Outside its own phases, a rule is shown as it would then be. */
function actsFor({ effect }: ProvinceRule, { phase }: Phase): readonly Act[] {
  if (effect.kind === 'convoy') return ['convoy'];
  if ('places' in effect) return ['build'];
  const now: readonly Act[] = phase === 'retreat' ? ['retreat'] : ['move', 'support'];
  return 'orders' in effect ? now.filter((act) => effect.orders.includes(act)) : now;
}

function marksOf(situation: Situation, rule: ProvinceRule): HouseMark[] {
  const powers = situation.variant.powers.flatMap(({ name, active }) => (active ? name : []));
  const onlyWhere = leavingOpen(rule.when, ({ kind }) => kind !== 'unit' && !TESTS_OF_PLACE.includes(kind));
  const acts = actsFor(rule, situation.phase);
  const marks = new Map<string, HouseMark>();
  for (const { type, from, to } of stepsOfRule(situation, rule).slice(0, MOST_STEPS)) {
    const facts = (power: string, act: Act): Facts =>
      factsOf(
        orderQuestion(situation, 'move', situation.pieceFor({ power, type, at: from.id }, true), to),
        act,
      );
    if (!holdsFor(onlyWhere, facts('', 'move')) || (rule.effect.kind === 'convoy' && type !== 'fleet'))
      continue;
    const forwards = from.province.id <= to.province.id;
    const [a, b] = forwards ? [from.province, to.province] : [to.province, from.province];
    const mark = marks.get(`${a.id} ${b.id}`) ?? { rule, a, b, forth: [], back: [], units: [], acts: [] };
    const held = powers.flatMap((power) =>
      acts.flatMap((act) => (holdsFor(rule.when, facts(power, act)) ? { power, act } : [])),
    );
    const way = forwards ? 'forth' : 'back';
    marks.set(`${a.id} ${b.id}`, {
      ...mark,
      [way]: [...new Set([...mark[way], ...held.map(({ power }) => power)])],
      units: [...new Set([...mark.units, ...held.map(() => type)])],
      acts: [...new Set([...mark.acts, ...held.map(({ act }) => act)])],
    });
  }
  return [...marks.values()];
}

/** Every place on the map where a house rule can be shown. */
export const houseMarks = memoWeak((situation: Situation): readonly HouseMark[] =>
  houseRulesIn(situation.engine).flatMap((rule) =>
    rule.effect.kind === 'keep' ? [] : marksOf(situation, rule),
  ),
);

export function holdsNow({ forth, back }: HouseMark): boolean {
  return forth.length + back.length > 0;
}
