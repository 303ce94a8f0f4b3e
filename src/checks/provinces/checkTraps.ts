import { addTo } from '../../core/groups.ts';
import type { Border } from '../../core/provinces/Border.ts';
import type { Unit, UnitType } from '../../core/provinces/order.ts';
import type { Phase } from '../../core/provinces/phase.ts';
import { standingsIn, type Location, type Province } from '../../core/provinces/ProvinceMap.ts';
import { blockedTransits, moveBorders } from '../../core/provinces/rules/borders.ts';
import { orderQuestion } from '../../core/provinces/rules/question.ts';
import { unitTypesOf } from '../../core/provinces/variant.ts';
import { listOf, someOf, withArticle } from '../../core/words.ts';
import { finding, named, type Finding } from './findings.ts';
import { type Prober, Seaways } from './Prober.ts';

/** Provinces, alone or in a pocket, that a unit can start in or enter, and that borders then never let it leave. */
export function checkTraps(prober: Prober): Finding[] {
  const { variant } = prober;
  if (variant.map.borders.length === 0) return [];
  const seaways = new Seaways(
    prober,
    variant.powers[0]?.name ?? '',
    variant.map.provinces.flatMap(({ berths }) => berths),
  );
  const walls = prober.walls();
  const byPocket = new Map<string, Trap[]>();
  for (const type of unitTypesOf(variant)) {
    for (const power of prober.powersFor(variant.map.borders)) {
      for (const trap of trapsFor({ prober, seaways, walls, type, power }))
        addTo(byPocket, trap.provinces.map(({ id }) => id).join(), trap);
    }
  }
  return [...byPocket.values()].map((traps) => {
    const provinces = traps[0]?.provinces ?? [];
    const ids = [...new Set(traps.flatMap((trap) => trap.borders.map(({ id }) => id)))];
    const units = listOf([...new Set(traps.map(({ type }) => withArticle(type)))], 'or');
    const fate = provinces.length > 1 ? 'it can move among them' : 'it can be there';
    return finding({ kind: 'border', id: ids[0] ?? '' }, ['warning', 'border/shuts-in'], {
      message: `The ${ids.length > 1 ? 'borders' : 'border'} ${listOf(ids.map((id) => `"${id}"`))} would shut ${units} in ${listOf(someOf(provinces.map(named)))} for good: ${fate}, but never leave. Leave a way out, or limit the border to a season or some years.`,
      provinces: provinces.map(({ id }) => id),
    });
  });
}

interface Trap {
  readonly type: UnitType;
  readonly provinces: readonly Province[];
  readonly borders: readonly Border[];
}

interface Mover {
  readonly prober: Prober;
  readonly seaways: Seaways;
  readonly walls: ReadonlySet<Province>;
  readonly type: UnitType;
  readonly power: string;
}

type Crossing = readonly [from: Location, to: Location];

function trapsFor(mover: Mover): Trap[] {
  const { prober, type } = mover;
  const traps: Trap[] = [];
  // A place that leads to a settled one is either free, or ends in a pocket that is already known.
  const settled = new Set<Location>();
  for (const standing of prober.variant.map.provinces.flatMap(standingsIn)) {
    const { location } = standing;
    if (standing.type !== type || !prober.canStand(unitAt(mover, location))) continue;
    const pocket = flood(mover, location, (way) => staysOpen(mover, way), settled);
    settled.add(location);
    const trap = pocket && trapIn(mover, location, pocket);
    if (trap?.borders.length) traps.push(trap);
  }
  return traps;
}

/** A wall shuts in only those on its smaller side. */
function trapIn(mover: Mover, start: Location, pocket: ReadonlySet<Location>): Trap | null {
  const { type } = mover;
  const exits = [...pocket].flatMap((from) =>
    [...waysOut(mover, from)].flatMap((to): Crossing[] => (pocket.has(to) ? [] : [[from, to]])),
  );
  if (exits.length === 0 || pocket.size * 2 > (flood(mover, start, () => true)?.size ?? 0)) return null;
  if (!canBeIn(mover, pocket, exits)) return null;
  const provinces = new Set([...pocket].map(({ province }) => province));
  return {
    type,
    provinces: [...provinces].toSorted((a, b) => a.index - b.index),
    borders: exits.flatMap((exit) => culprits(mover, exit)),
  };
}

/** All the places that open ways lead to, or null as soon as one of them is in `stop`. */
function flood(
  mover: Mover,
  start: Location,
  open: (way: Crossing) => boolean,
  stop?: ReadonlySet<Location>,
): Set<Location> | null {
  const reached = new Set([start]);
  for (const from of reached) {
    for (const to of waysOut(mover, from)) {
      if (reached.has(to) || !open([from, to])) continue;
      if (stop?.has(to)) return null;
      reached.add(to);
    }
  }
  return reached;
}

function unitAt({ power, type }: Mover, { id }: Location): Unit {
  return { power, type, at: id };
}

function bordersOn([from, to]: Crossing): Border[] {
  return [...from.province.borders, ...to.province.borders];
}

/** The steps come first, so that most searches end before the convoys are worked out. */
function* waysOut(mover: Mover, location: Location): Generator<Location> {
  const isOpen = ({ province }: Location): boolean => !mover.walls.has(province);
  yield* mover.prober.stepsOf(unitAt(mover, location)).filter(isOpen);
  yield* mover.seaways.landingsOf(unitAt(mover, location)).filter(isOpen);
}

function everCrosses(mover: Mover, [from, to]: Crossing, phases?: readonly Phase[]): boolean {
  const unit = unitAt(mover, from);
  return mover.prober.everMoves(unit, to, phases) || mover.seaways.everSails(unit, to, phases);
}

function staysOpen(mover: Mover, way: Crossing): boolean {
  const { prober } = mover;
  const borders = bordersOn(way);
  return (
    (borders.length === 0 && prober.start.leeway.builtIn) ||
    everCrosses(mover, way, prober.lastingPhases(borders))
  );
}

function canBeIn(mover: Mover, pocket: ReadonlySet<Location>, exits: readonly Crossing[]): boolean {
  const { map, position } = mover.prober.variant;
  const starts = ({ type, at, power }: Unit): boolean =>
    type === mover.type &&
    pocket.has(map.location(at)) &&
    (power === mover.power || mover.prober.powersFor(map.borders).length === 1);
  return (
    position.units.some(starts) || exits.some(([inside, outside]) => everCrosses(mover, [outside, inside]))
  );
}

function culprits(mover: Mover, way: Crossing): Border[] {
  const [from, to] = way;
  return mover.prober.lastingPhases(bordersOn(way)).flatMap((phase) => {
    const situation = mover.prober.at(phase, mover.power);
    const piece = situation.pieceFor(unitAt(mover, from), true);
    return blockedTransits(moveBorders, orderQuestion(situation, 'move', piece, to)).map(
      ({ border }) => border,
    );
  });
}
