import type { Border } from '../../core/provinces/Border.ts';
import { FOR_EVER } from '../../core/provinces/borderWords.ts';
import { mentionedYears } from '../../core/provinces/borderYears.ts';
import type { Unit, UnitType } from '../../core/provinces/order.ts';
import { addYears, type Phase, SEASONS } from '../../core/provinces/phase.ts';
import { type Location, type Province, standingsIn } from '../../core/provinces/ProvinceMap.ts';
import { blockedTransits, moveBorders } from '../../core/provinces/rules/borders.ts';
import { orderQuestion } from '../../core/provinces/rules/question.ts';
import { unitTypesOf } from '../../core/provinces/variant.ts';
import { listOf, withArticle } from '../../core/words.ts';
import type { PackVariant } from '../../formats/jdip/readPack.ts';
import type { FixableProblem } from '../problem.ts';
import { addTo, named, problemAt, someOf } from './findings.ts';
import { Prober } from './Prober.ts';

/** Provinces, alone or in a pocket, that a unit can start in or enter, and that borders then never let it leave. */
export function checkTraps({ variant, adjacency: { file, borders } }: PackVariant): FixableProblem[] {
  if (variant.map.borders.length === 0) return [];
  const prober = new Prober(variant);
  const byPocket = new Map<string, Trap[]>();
  for (const type of unitTypesOf(variant)) {
    for (const power of prober.powersFor(variant.map.borders)) {
      for (const trap of trapsFor({ prober, type, power }))
        addTo(byPocket, trap.provinces.map(({ id }) => id).join(), trap);
    }
  }
  return [...byPocket.values()].map((traps) => {
    const provinces = traps[0]?.provinces ?? [];
    const ids = [...new Set(traps.flatMap((trap) => trap.borders.map(({ id }) => id)))];
    const units = listOf([...new Set(traps.map(({ type }) => withArticle(type)))], 'or');
    const fate = provinces.length > 1 ? 'it can move among them' : 'it can be there';
    return problemAt(file, borders.get(ids[0] ?? '')?.element ?? file.root, ['warning', 'border/shuts-in'], {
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
    const pocket = flood(type, location, (way) => staysOpen(mover, way), settled);
    settled.add(location);
    const trap = pocket && trapIn(mover, location, pocket);
    if (trap) traps.push(trap);
  }
  return traps;
}

/** A wall shuts in only those on its smaller side. */
function trapIn(mover: Mover, start: Location, pocket: ReadonlySet<Location>): Trap | null {
  const { type } = mover;
  const exits = [...pocket].flatMap((from) =>
    waysOut(type, from).flatMap((to): Crossing[] => (pocket.has(to) ? [] : [[from, to]])),
  );
  if (exits.length === 0 || pocket.size * 2 > (flood(type, start, () => true)?.size ?? 0)) return null;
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
  type: UnitType,
  start: Location,
  open: (way: Crossing) => boolean,
  stop?: ReadonlySet<Location>,
): Set<Location> | null {
  const reached = new Set([start]);
  for (const from of reached) {
    for (const to of waysOut(type, from)) {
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

/** An army may also leave by sea. The shores of the seas next to it stand for all that it could sail to. */
function waysOut(type: UnitType, location: Location): Location[] {
  const { province } = location;
  const seas = type === 'army' ? province.neighbours.filter(({ kind }) => kind === 'sea') : [];
  const shores = seas.flatMap((sea) => sea.neighbours.filter(({ kind }) => kind === 'coastal'));
  return [...location.exits[type], ...shores.map((shore) => shore.location)].filter(
    (to) => !to.province.impassable && to.province !== province,
  );
}

/** An odd and an even year after every range of years has begun or ended. */
function lastingPhases({ variant: { start } }: Prober, borders: readonly Border[]): Phase[] {
  const last = Math.max(start.year, ...mentionedYears({ borders }).filter((year) => year < FOR_EVER));
  return [1, 2].flatMap((later) =>
    SEASONS.map((season) => ({ year: addYears(last, later), season, phase: 'movement' })),
  );
}

function staysOpen(mover: Mover, way: Crossing): boolean {
  const [from, to] = way;
  const { prober } = mover;
  const borders = bordersOn(way);
  return (
    borders.length === 0 ||
    prober.everMoves(unitAt(mover, from), to, moveBorders.name, lastingPhases(prober, borders))
  );
}

function canBeIn(mover: Mover, pocket: ReadonlySet<Location>, exits: readonly Crossing[]): boolean {
  const { map, position } = mover.prober.variant;
  const starts = ({ type, at, power }: Unit): boolean =>
    type === mover.type &&
    pocket.has(map.location(at)) &&
    (power === mover.power || mover.prober.powersFor(map.borders).length === 1);
  return (
    position.units.some(starts) ||
    exits.some(([inside, outside]) =>
      mover.prober.everMoves(unitAt(mover, outside), inside, moveBorders.name),
    )
  );
}

function culprits(mover: Mover, way: Crossing): Border[] {
  const [from, to] = way;
  return lastingPhases(mover.prober, bordersOn(way)).flatMap((phase) => {
    const situation = mover.prober.at(phase, 'described', mover.power);
    const piece = situation.pieceFor(unitAt(mover, from), true);
    return blockedTransits(moveBorders, orderQuestion(situation, 'move', piece, to)).map(
      ({ border }) => border,
    );
  });
}
