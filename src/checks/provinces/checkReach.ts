import { addTo } from '../../core/groups.ts';
import type { Unit, UnitType } from '../../core/provinces/order.ts';
import { standingsIn, type Location, type Province } from '../../core/provinces/ProvinceMap.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { counted, listOf, someOf } from '../../core/words.ts';
import { finding, named, type Finding } from './findings.ts';
import { type Prober, Seaways } from './Prober.ts';

/** Regions and centres out of reach, and a victory that needs them. */
export function checkReach(prober: Prober): Finding[] {
  const { variant } = prober;
  const { reached, joins } = reachable(prober);
  if (reached.size === 0) return [nobodyStarts(variant)];
  const walls = prober.walls();
  const lost = regionsOf(
    variant.map.provinces.filter((province) => !reached.has(province) && !walls.has(province)),
    joins,
  );
  const [, ...apart] = regionsOf([...reached], joins).toSorted((a, b) => b.length - a.length);
  const walledIn = [...walls].filter(({ id }) => variant.centres.has(id));
  return [
    ...[...lost, ...walledIn.map((centre) => [centre])].map((region) => unreachable(variant, region)),
    ...apart.map(cutOff),
    ...checkVictory(variant, reached),
  ];
}

type Joins = Map<Province, Province[]>;

/** Every province that some unit, starting or built, could ever be in, and the links that were met on the way. */
function reachable(prober: Prober): { reached: Set<Province>; joins: Joins } {
  const { map, position, centres, builds } = prober.variant;
  const seen = { army: new Set<Location>(), fleet: new Set<Location>(), wing: new Set<Location>() };
  const queue: { type: UnitType; location: Location }[] = [];
  const reached = new Set<Province>();
  const joins: Joins = new Map();
  const everyone = prober.powersFor([]);
  const [anyone = ''] = everyone;

  const arrive = (type: UnitType, location: Location): void => {
    if (seen[type].has(location)) return;
    seen[type].add(location);
    queue.push({ type, location });
    const { province } = location;
    const home = centres.get(province.id);
    const first = !reached.has(province);
    reached.add(province);
    if (first && (home || (home === null && builds !== 'home-only'))) buildIn(province);
  };
  const buildIn = (province: Province): void => {
    for (const { type, location } of standingsIn(province)) {
      if (prober.canStand({ power: anyone, type, at: location.id })) arrive(type, location);
    }
  };
  const tryEach = (
    type: UnitType,
    from: Location,
    places: (unit: Unit) => Location[],
    ever: (unit: Unit, to: Location) => boolean,
  ): void => {
    const unit = (power: string): Unit => ({ power, type, at: from.id });
    for (const to of new Set(everyone.flatMap((power) => places(unit(power))))) {
      addTo(joins, from.province, to.province);
      const powers = seen[type].has(to) ? [] : prober.powersFor(prober.bordersOn(unit(anyone), to));
      if (powers.some((power) => ever(unit(power), to))) arrive(type, to);
    }
  };

  for (const { type, at } of position.units) arrive(type, map.location(at));
  for (const id of Object.keys(position.owners))
    if (centres.get(id) || builds !== 'home-only') buildIn(map.province(id));
  while (queue.length > 0) {
    for (const { type, location } of queue)
      tryEach(
        type,
        location,
        (unit) => prober.stepsOf(unit),
        (unit, to) => prober.everMoves(unit, to),
      );
    queue.length = 0;
    // A fleet is taken to be at hand wherever one could get to.
    const seaways = new Seaways(prober, anyone, [...seen.fleet]);
    const isNew = (to: Location): boolean => !seen.army.has(to);
    for (const from of seen.army) {
      if (!map.provinces.some(({ kind, location }) => kind !== 'sea' && isNew(location))) break;
      tryEach(
        'army',
        from,
        (unit) => seaways.landingsOf(unit).filter(isNew),
        (unit, to) => seaways.everSails(unit, to),
      );
    }
  }
  return { reached, joins };
}

/** Splits provinces into the groups that links join, in either direction. */
function regionsOf(provinces: readonly Province[], joins: Joins): Province[][] {
  const left = new Set(provinces);
  const beside: Joins = new Map();
  const links = provinces.flatMap((from) =>
    [...from.neighbours, ...(joins.get(from) ?? [])].map((to) => ({ from, to })),
  );
  for (const { from, to } of links) addTo(beside, from, to);
  for (const { from, to } of links) addTo(beside, to, from);
  return provinces.flatMap((first) => {
    if (!left.delete(first)) return [];
    const region = [first];
    for (const at of region)
      for (const next of beside.get(at) ?? []) if (left.delete(next)) region.push(next);
    return [region];
  });
}

function unreachable(variant: Variant, region: readonly Province[]): Finding {
  const ids = region.map(({ id }) => id);
  const [id = ''] = ids;
  const centres = ids.filter((each) => variant.centres.has(each));
  const alone = region.length === 1;
  const holding = alone ? ', which is a supply centre' : `, with ${counted(centres.length, 'supply centre')}`;
  const advice = region.some(({ impassable }) => impassable)
    ? 'Make it passable, or take the centre away.'
    : `Add an adjacency or open a border that leads there${centres.length > 0 ? '' : ', or mark it impassable'}.`;
  // Designers also make a wall by letting a province list only itself.
  const { army, fleet } = variant.map.definitions[region[0]?.index ?? 0] ?? {};
  const deliberate = alone && army?.join() === id && fleet?.length === 0;
  const severity = centres.length > 0 ? 'error' : deliberate ? 'note' : 'warning';
  return finding({ kind: 'province', id }, [severity, 'graph/unreachable'], {
    message: `No unit can ever reach ${listOf(someOf(region.map(named)), 'or')}${centres.length > 0 ? holding : ''}. ${advice}`,
    provinces: ids,
    fixes:
      alone && centres.length === 0
        ? [{ label: 'Mark it impassable', edits: [{ kind: 'makeImpassable', id }] }]
        : [],
  });
}

function cutOff(region: readonly Province[]): Finding {
  const ids = region.map(({ id }) => id);
  return finding({ kind: 'province', id: ids[0] ?? '' }, ['warning', 'graph/unreachable'], {
    message: `Nothing from the rest of the map can reach ${listOf(someOf(region.map(named)), 'or')}, and units there cannot leave. Add an adjacency that joins them.`,
    provinces: ids,
  });
}

function nobodyStarts({ name }: Variant): Finding {
  return finding({ kind: 'variant' }, ['error', 'setup/no-start'], {
    message: `No power of ${name} has a unit, or a centre to build one in. Add a unit, or a home centre that its power owns.`,
  });
}

function checkVictory({ victory, centres, map }: Variant, reached: Set<Province>): Finding[] {
  const count = [...centres.keys()].filter((id) => reached.has(map.province(id))).length;
  if (victory.centres === null || victory.centres <= count) return [];
  const majority = Math.floor(count / 2) + 1;
  const supply = count < centres.size ? `only ${count} can be reached` : `the map has only ${count}`;
  return [
    finding({ kind: 'victory' }, ['error', 'setup/unreachable-victory'], {
      message: `Victory takes ${counted(victory.centres, 'centre')}, but ${supply}. Lower it: a majority is ${majority}.`,
      fixes: [{ label: `Make it ${majority}`, edits: [{ kind: 'setVictory', centres: majority }] }],
    }),
  ];
}
