import { meets, type Compound, satisfies, decidingTests } from '../../logic/conditions.ts';
import { memoWeak } from '../../memo.ts';
import { listOf, withArticle, counted } from '../../words.ts';
import { nameOf } from '../names.ts';
import { type UnitType, provinceIdOf } from '../order.ts';
import { type Phase, formatYear } from '../phase.ts';
import type { Location, ProvinceMap } from '../ProvinceMap.ts';
import type { OrderQuestion } from '../rules/question.ts';
import type { Position, Variant } from '../variant.ts';
import type { Act, Way, ProvinceTest } from './provinceRule.ts';

/** What a house rule's conditions can look at. */
export interface Facts {
  readonly power: string;
  readonly unit: UnitType;
  readonly act: Act;
  readonly from: Location;
  /** Where the step into `to` is taken from: the unit's place, or that of its convoy's last fleet. */
  readonly stepFrom: Location;
  readonly to: Location;
  readonly phase: Phase;
  holderOf(kind: 'owner' | 'occupant', province: string): string | null;
  count(kind: 'centres' | 'homeCentres'): number;
}

const holdings = memoWeak((owners: Position['owners']) =>
  memoWeak(({ centres }: Variant) => {
    const byPower = new Map<string, { centres: number; homeCentres: number }>();
    for (const [id, power] of Object.entries(owners)) {
      const held = byPower.get(power) ?? { centres: 0, homeCentres: 0 };
      byPower.set(power, {
        centres: held.centres + 1,
        homeCentres: held.homeCentres + Number(centres.get(id) === power),
      });
    }
    return byPower;
  }),
);

/** `landing` is for a convoyed army's strength, where the question's route is its last fleet. */
export function factsOf({ situation, piece, to, route }: OrderQuestion, act: Act, landing = false): Facts {
  const { power, type: unit, location: from } = piece;
  const { map, variant, phase } = situation;
  return {
    power,
    unit,
    act,
    from,
    to,
    phase,
    stepFrom: (landing && route?.[0] && situation.pieceAt(route[0])?.location) || from,
    holderOf(kind, id) {
      const province = map.find(id)?.province;
      if (!province) return null;
      return kind === 'owner' ? situation.ownerOf(province.id) : (situation.pieceAt(province)?.power ?? null);
    },
    count: (kind) => holdings(situation.position.owners)(variant).get(power)?.[kind] ?? 0,
  };
}

/** Only a fleet tells the coasts apart. */
export function isAmong(places: readonly string[], { id, province }: Location, unit: UnitType): boolean {
  return places.some(
    (place) =>
      place === id || place === province.id || (unit !== 'fleet' && provinceIdOf(place) === province.id),
  );
}

export function leads(way: Way, from: Location, to: Location, unit: UnitType): boolean {
  const runs = (start: Location, end: Location): boolean =>
    isAmong(way.from, start, unit) && isAmong(way.to, end, unit);
  return from.province !== to.province && (runs(from, to) || (way.bothWays && runs(to, from)));
}

function placesAsked({ places }: { readonly places: readonly string[] }, { to }: Facts): string[] {
  return places.length > 0 ? places.map(provinceIdOf) : [to.province.id];
}

export function passesTest(test: ProvinceTest, facts: Facts): boolean {
  switch (test.kind) {
    case 'power':
      return test.powers.includes(facts.power);
    case 'unit':
      return test.types.includes(facts.unit);
    case 'order':
      return test.orders.includes(facts.act);
    case 'origin':
      return isAmong(test.places, facts.from, facts.unit);
    case 'destination':
      return isAmong(test.places, facts.to, facts.unit);
    case 'crossing':
      return leads(test, facts.stepFrom, facts.to, facts.unit);
    case 'year':
      return (test.first ?? -Infinity) <= facts.phase.year && facts.phase.year <= (test.last ?? Infinity);
    case 'parity':
      return (facts.phase.year % 2 === 0) === (test.years === 'even');
    case 'season':
      return test.seasons.includes(facts.phase.season);
    case 'phase':
      return test.phases.includes(facts.phase.phase);
    case 'centres':
    case 'homeCentres':
      return meets(facts.count(test.kind), test);
    case 'owner':
    case 'occupant': {
      const holders = placesAsked(test, facts).flatMap((id) => facts.holderOf(test.kind, id) ?? []);
      if (test.holder === 'nobody') return holders.length === 0;
      return holders.some((holder) =>
        test.holder === 'named'
          ? test.powers.includes(holder)
          : (holder === facts.power) === (test.holder === 'own'),
      );
    }
  }
}

export function holdsFor(condition: Compound<ProvinceTest>, facts: Facts): boolean {
  return satisfies(condition, (test: ProvinceTest) => passesTest(test, facts));
}

export const ACT_NAMES: Readonly<Record<Act, string>> = {
  move: 'move',
  convoyedMove: 'move by convoy',
  support: 'support',
  convoy: 'convoy',
  retreat: 'retreat',
  hold: 'hold',
  build: 'build',
  transform: 'transformation',
};

/** What is so, for each test that gave the condition its answer. */
export function tellFacts(condition: Compound<ProvinceTest>, facts: Facts, map: ProvinceMap): string {
  const tests = decidingTests(condition, (test: ProvinceTest) => passesTest(test, facts));
  return listOf([...new Set(tests.flatMap((test) => factOf(test, facts, map)))]);
}

function factOf(test: ProvinceTest, facts: Facts, map: ProvinceMap): string | string[] {
  const { power, phase } = facts;
  switch (test.kind) {
    case 'power':
      return `the order is ${power}'s`;
    case 'unit':
      return `the unit is ${withArticle(facts.unit)}`;
    case 'order':
      return `the order is a ${ACT_NAMES[facts.act]}`;
    case 'origin':
      return `the unit is in ${nameOf(facts.from)}`;
    case 'destination':
      return `the order is for ${nameOf(facts.to)}`;
    case 'crossing':
      return `it crosses from ${nameOf(facts.stepFrom)} to ${nameOf(facts.to)}`;
    case 'year':
    case 'parity':
      return `the year is ${formatYear(phase.year)}`;
    case 'season':
      return `it is ${phase.season}`;
    case 'phase':
      return `it is ${withArticle(phase.phase)} phase`;
    case 'centres':
    case 'homeCentres':
      return `${power} owns ${counted(facts.count(test.kind), test.kind === 'centres' ? 'centre' : 'home centre')}`;
    case 'owner':
    case 'occupant':
      return placesAsked(test, facts).map(
        (id) =>
          `${facts.holderOf(test.kind, id) ?? 'nobody'} ${test.kind === 'owner' ? 'owns' : 'occupies'} ${map.find(id)?.province.name ?? id}`,
      );
  }
}
