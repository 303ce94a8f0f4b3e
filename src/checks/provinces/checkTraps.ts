import type { Border } from '../../core/provinces/Border.ts';
import { FOR_EVER } from '../../core/provinces/borderWords.ts';
import { mentionedYears } from '../../core/provinces/borderYears.ts';
import type { Unit } from '../../core/provinces/order.ts';
import { addYears, type Phase, SEASONS } from '../../core/provinces/phase.ts';
import { type Location, type Province, standingsIn } from '../../core/provinces/ProvinceMap.ts';
import { blockedTransits, moveBorders } from '../../core/provinces/rules/borders.ts';
import { orderQuestion } from '../../core/provinces/rules/question.ts';
import { listOf, withArticle } from '../../core/words.ts';
import type { PackVariant } from '../../formats/jdip/readPack.ts';
import type { FixableProblem } from '../problem.ts';
import { named, problemAt } from './findings.ts';
import { Prober } from './Prober.ts';

/** Places that a unit can start in or enter, and that borders then never let it leave. */
export function checkTraps({ variant, adjacency }: PackVariant): FixableProblem[] {
  if (variant.map.borders.length === 0) return [];
  const prober = new Prober(variant);
  const starting = new Set(variant.position.units.map(keyOf));
  return variant.map.provinces.flatMap((province) => {
    const traps = standingsIn(province).flatMap(
      ({ type, location }) => trapAt(prober, type, location, starting) ?? [],
    );
    const ids = [...new Set(traps.flatMap(({ borders }) => borders.map(({ id }) => id)))];
    if (traps.length === 0) return [];
    const units = listOf([...new Set(traps.map(({ type }) => withArticle(type)))], 'or');
    const { file, borders } = adjacency;
    return problemAt(file, borders.get(ids[0] ?? '')?.element ?? file.root, ['warning', 'border/shuts-in'], {
      message: `The ${ids.length > 1 ? 'borders' : 'border'} ${listOf(ids.map((id) => `"${id}"`))} would shut ${units} in ${named(province)} for good: it can be there, but never leave. Leave a way out, or limit the border to a season or some years.`,
      provinces: [province.id],
    });
  });
}

interface Trap {
  readonly type: Unit['type'];
  readonly borders: readonly Border[];
}

function trapAt(prober: Prober, type: Unit['type'], location: Location, starting: Set<string>): Trap | null {
  const ways = waysOut(type, location);
  const borders = [location, ...ways].flatMap(({ province }) => province.borders);
  if (ways.length === 0 || borders.length === 0) return null;
  const phases = lastingPhases(prober, borders);
  const trapped = prober
    .powersFor(borders)
    .map((power) => ({ power, type, at: location.id }))
    .find(
      (unit) =>
        prober.canStand(unit) &&
        !canLeave(prober, unit, ways, phases) &&
        canBeThere(prober, unit, ways, starting),
    );
  return trapped ? { type, borders: culprits(prober, trapped, ways, phases) } : null;
}

function keyOf({ type, at }: Unit): string {
  return `${type} ${at}`;
}

/** An army may also leave by sea. The shores of the seas next to it stand for all that it could sail to. */
function waysOut(type: Unit['type'], location: Location): Location[] {
  const { province } = location;
  const passable = (at: Province): boolean => !at.impassable && at !== province;
  const seas = type === 'army' ? province.neighbours.filter(({ kind }) => kind === 'sea') : [];
  const shores = seas.flatMap((sea) => sea.neighbours.filter(({ kind }) => kind === 'coastal'));
  return [...location.exits[type], ...shores.map((shore) => shore.location)].filter((to) =>
    passable(to.province),
  );
}

/** An odd and an even year after every range of years has begun or ended. */
function lastingPhases({ variant: { start } }: Prober, borders: readonly Border[]): Phase[] {
  const last = Math.max(start.year, ...mentionedYears({ borders }).filter((year) => year < FOR_EVER));
  return [1, 2].flatMap((later) =>
    SEASONS.map((season) => ({ year: addYears(last, later), season, phase: 'movement' })),
  );
}

function canLeave(prober: Prober, unit: Unit, ways: readonly Location[], phases: readonly Phase[]): boolean {
  return ways.some((to) => prober.everMoves(unit, to, moveBorders.name, phases));
}

function canBeThere(prober: Prober, unit: Unit, ways: readonly Location[], starting: Set<string>): boolean {
  const here = prober.variant.map.location(unit.at);
  return (
    starting.has(keyOf(unit)) ||
    ways.some((from) => prober.everMoves({ ...unit, at: from.id }, here, moveBorders.name))
  );
}

function culprits(prober: Prober, unit: Unit, ways: readonly Location[], phases: readonly Phase[]): Border[] {
  return phases.flatMap((phase) => {
    const situation = prober.at(phase, 'described', unit.power);
    const piece = situation.pieceFor(unit, true);
    const transits = ways.flatMap((to) =>
      blockedTransits(moveBorders, orderQuestion(situation, 'move', piece, to)),
    );
    return transits.map(({ border }) => border);
  });
}
