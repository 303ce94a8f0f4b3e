import { testsIn } from '../../core/logic/conditions.ts';
import { type Facts, passesTest, holdsFor } from '../../core/provinces/house/facts.ts';
import { houseRulesIn } from '../../core/provinces/house/houseSet.ts';
import { stepsOfRule } from '../../core/provinces/house/marks.ts';
import {
  type ProvinceRule,
  type Act,
  placesNamedBy,
  TESTS_OF_PLACE,
  yearsNamedBy,
} from '../../core/provinces/house/provinceRule.ts';
import { type UnitType, provinceIdOf } from '../../core/provinces/order.ts';
import { type PhaseType, roundsFrom, phaseIndex, type Phase } from '../../core/provinces/phase.ts';
import { type Location, standingsIn } from '../../core/provinces/ProvinceMap.ts';
import {
  orderQuestion,
  OWN_CENTRE,
  BUILD_SITE,
  TRANSFORM_OFFERED,
} from '../../core/provinces/rules/question.ts';
import { stepsFrom, closedSteps } from '../../core/provinces/steps.ts';
import { unitTypesOf } from '../../core/provinces/variant.ts';
import type { Prober } from './Prober.ts';

/** Past this many tries, a rule gets the benefit of the doubt. */
const MOST_TRIES = 20_000;

type Attempt = Pick<Facts, 'unit' | 'act' | 'from' | 'stepFrom' | 'to'>;

/** Gives one of the options, and the same one whenever it is asked under the same name. */
type Chooser = <Value>(name: string, options: readonly Value[]) => Value;

/** Runs a test with every combination of the choices that it asks for, until one passes. */
function somehow(test: (pick: Chooser) => boolean): boolean {
  const path: { at: number; readonly count: number }[] = [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const depths = new Map<string, number>();
    const passed = test((name, options) => {
      const depth = depths.get(name) ?? depths.size;
      depths.set(name, depth);
      return options[(path[depth] ??= { at: 0, count: options.length }).at] as (typeof options)[number];
    });
    if (passed) return true;
    let last = path.at(-1);
    while (last && ++last.at === last.count) {
      path.pop();
      last = path.at(-1);
    }
    if (!last) return false;
  }
  return true;
}

/** Whether any power could ever build there: by the chains, owning every centre, or by a house rule. */
function isSite(prober: Prober, { province }: Location): boolean {
  const named = houseRulesIn(prober.engine).some(
    ({ effect }) => effect.kind === 'build' && effect.places.map(provinceIdOf).includes(province.id),
  );
  return (
    named ||
    prober.variant.powers.some(({ name: power }) => {
      const owning = prober.at(prober.variant.start, power);
      const question = orderQuestion(
        owning,
        'build',
        owning.pieceFor({ power, type: 'army', at: province.id }),
      );
      return [OWN_CENTRE, BUILD_SITE].every((chain) => prober.engine.decide(chain, question));
    })
  );
}

/** The orders that a rule's effect could bear on, whatever its conditions. */
export function attemptsFor(prober: Prober, rule: ProvinceRule): Attempt[] {
  const { start, variant } = prober;
  const { effect } = rule;
  const attempt = (unit: UnitType, act: Act, from: Location, to = from, stepFrom = from): Attempt => ({
    unit,
    act,
    from,
    to,
    stepFrom,
  });
  if (effect.kind === 'keep')
    return variant.map.provinces.slice(0, 1).map(({ location }) => attempt('army', 'build', location));
  if (!('orders' in effect)) {
    return stepsOfRule(start, rule).flatMap(({ type, from, to }) => {
      if (from.province.impassable || to.province.impassable) return [];
      if (effect.kind === 'link')
        return from.exits[type].includes(to)
          ? []
          : (['move', 'support', 'retreat', 'convoy'] as const).map((act) => attempt(type, act, from, to));
      if (effect.kind !== 'convoy')
        return effect.kind === 'build' || isSite(prober, from) ? attempt(type, 'build', from) : [];
      return type === 'fleet' && from.province.kind === 'coastal' ? attempt(type, 'convoy', from) : [];
    });
  }
  const transforms = prober.engine.outline(TRANSFORM_OFFERED).members.length > 0;
  const named = new Set(placesNamedBy(rule).map(provinceIdOf));
  const coasts = variant.map.provinces.filter(({ kind }) => kind === 'coastal');
  // The coasts that it does not name are all alike, so a few stand for them.
  const shores = [
    ...coasts.filter(({ id }) => named.has(id)),
    ...coasts.filter(({ id }) => !named.has(id)).slice(0, 3),
  ].map(({ location }) => location);
  const standings = variant.map.provinces
    .flatMap(standingsIn)
    .filter(({ type }) => unitTypesOf(variant).includes(type));
  const steps = standings.map(({ type, location }) => ({
    type,
    location,
    ends: [
      ...new Set(
        prober.powersFor([]).flatMap((power) => {
          const piece = start.pieceFor({ power, type, at: location.id }, true);
          return [...stepsFrom(start, piece), ...closedSteps(start, piece)];
        }),
      ),
    ],
  }));
  return effect.orders.flatMap((act) =>
    steps.flatMap(({ type, location, ends }): Attempt[] => {
      if (act === 'build' ? !isSite(prober, location) : act === 'transform' && !transforms) return [];
      if (act === 'hold' || act === 'build' || act === 'transform') return [attempt(type, act, location)];
      if (act === 'convoy')
        return type === 'fleet' ? shores.map((to) => attempt(type, act, location, to)) : [];
      if (act !== 'convoyedMove') return ends.map((to) => attempt(type, act, location, to));
      if (effect.kind === 'forbid' && type === 'army' && shores.includes(location))
        return shores.map((to) => attempt(type, act, location, to));
      const landings =
        type === 'fleet'
          ? ends.map(({ province }) => province.location).filter((to) => shores.includes(to))
          : [];
      return landings.flatMap((to) =>
        shores.flatMap((from) => (from === to ? [] : attempt('army', act, from, to, location))),
      );
    }),
  );
}

const PHASE_OF: Partial<Record<Act, PhaseType>> = { retreat: 'retreat', build: 'adjustment' };

/** Whether some power, time and position would meet the rule's conditions for one of these orders. */
export function everApplies(prober: Prober, rule: ProvinceRule, attempts: readonly Attempt[]): boolean {
  const { when } = rule;
  const { variant } = prober;
  const { centres } = variant;
  const powers = variant.powers.map(({ name }) => name);
  const times = [variant.start.year, ...yearsNamedBy(rule)]
    .flatMap((year) => roundsFrom(year, 3, variant))
    .filter((phase) => phaseIndex(phase, variant) >= phaseIndex(variant.start, variant));
  const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, count) => count);
  const factsFor = (attempt: Attempt, phases: readonly Phase[], pick: Chooser): Facts => ({
    ...attempt,
    get power() {
      return pick('power', powers);
    },
    get phase() {
      return pick('phase', phases);
    },
    holderOf: (kind, id) =>
      (kind === 'owner' ? centres.has(id) : variant.map.find(id)?.province.impassable === false)
        ? pick(`${kind} ${id}`, [null, ...powers])
        : null,
    count(kind) {
      const homes = [...centres.values()].filter((home) => home === this.power).length;
      const atHome = pick('homes', upTo(homes));
      return kind === 'homeCentres' ? atHome : atHome + pick('abroad', upTo(centres.size - homes));
    },
  });
  // Orders that no test tells apart need only one search.
  const ofOrder = testsIn(when).filter(({ kind }) => ['unit', 'order', ...TESTS_OF_PLACE].includes(kind));
  const unlike = new Map(
    attempts.map((attempt) => {
      const facts = factsFor(attempt, times, (_, [first]) => first as never);
      return [
        [
          PHASE_OF[attempt.act],
          centres.has(attempt.to.province.id),
          ...ofOrder.map((test) => passesTest(test, facts)),
        ].join(),
        attempt,
      ];
    }),
  );
  return [...unlike.values()].some((attempt) => {
    const phases = times.filter(({ phase }) => phase === (PHASE_OF[attempt.act] ?? 'movement'));
    return phases.length > 0 && somehow((pick) => holdsFor(when, factsFor(attempt, phases, pick)));
  });
}
