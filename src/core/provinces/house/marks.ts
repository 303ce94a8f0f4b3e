import { addTo } from '../../groups.ts';
import { testsIn, leavingOpen } from '../../logic/conditions.ts';
import type { RuleEngine } from '../../logic/RuleEngine.ts';
import { memoWeak } from '../../memo.ts';
import type { UnitType } from '../order.ts';
import type { Phase } from '../phase.ts';
import { type Location, type Province, standingsIn } from '../ProvinceMap.ts';
import { orderQuestion } from '../rules/question.ts';
import { Situation } from '../Situation.ts';
import { unitTypesOf, type Variant } from '../variant.ts';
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
  const linking = houseRulesIn(situation.engine)
    .filter((other) => other.effect.kind === 'link')
    .flatMap((other) => stepsOfRule(situation, other));
  const links = new Map<string, Location[]>();
  for (const { type, from, to } of linking) addTo(links, `${type} ${from.id}`, to);
  const around = [
    ...new Set([
      ...named.flatMap((province) => [province, ...province.neighbours]),
      ...linking.map(({ from }) => from.province),
    ]),
  ];
  return standings(around).flatMap(({ type, location: from }) => {
    const ends = new Set([...from.exits[type], ...(links.get(`${type} ${from.id}`) ?? [])]);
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

/** Those of a rule's steps that its conditions on places and units let through. They are the same in every phase. */
const reachOfRules = memoWeak((engine: RuleEngine) =>
  memoWeak((variant: Variant) =>
    memoWeak((rule: ProvinceRule): Step[] => {
      const start = new Situation(variant, engine);
      const onlyWhere = leavingOpen(
        rule.when,
        ({ kind }) => kind !== 'unit' && !TESTS_OF_PLACE.includes(kind),
      );
      return stepsOfRule(start, rule)
        .filter(
          (step) =>
            (rule.effect.kind !== 'convoy' || step.type === 'fleet') &&
            holdsFor(onlyWhere, factsAt(start, step, '', 'move')),
        )
        .slice(0, MOST_STEPS);
    }),
  ),
);

function factsAt(situation: Situation, { type, from, to }: Step, power: string, act: Act): Facts {
  return factsOf(
    orderQuestion(situation, 'move', situation.pieceFor({ power, type, at: from.id }, true), to),
    act,
  );
}

function marksOf(situation: Situation, rule: ProvinceRule): HouseMark[] {
  const powers = situation.variant.powers.flatMap(({ name, active }) => (active ? name : []));
  const acts = actsFor(rule, situation.phase);
  const marks = new Map<string, HouseMark>();
  for (const step of reachOfRules(situation.engine)(situation.variant)(rule)) {
    const { type, from, to } = step;
    const forwards = from.province.id <= to.province.id;
    const [a, b] = forwards ? [from.province, to.province] : [to.province, from.province];
    const mark = marks.get(`${a.id} ${b.id}`) ?? { rule, a, b, forth: [], back: [], units: [], acts: [] };
    const held = powers.flatMap((power) =>
      acts.flatMap((act) =>
        holdsFor(rule.when, factsAt(situation, step, power, act)) ? { power, act } : [],
      ),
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
