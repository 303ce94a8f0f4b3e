import type { RuleEngine } from '../logic/RuleEngine.ts';
import { phaseIndex, roundsFrom, type Dated, type Phase } from './phase.ts';
import type { ProvinceMap } from './ProvinceMap.ts';

type Bordered = Pick<ProvinceMap, 'borders'>;

/** The first and last years of the borders' ranges, and those that the engine's rule sets name, in order. */
export function mentionedYears(map: Bordered, engine?: RuleEngine): number[] {
  const years = map.borders.flatMap(({ conditions: { years: range } }) =>
    range && typeof range === 'object' ? [range.first || 1, range.last || -1] : [],
  );
  return [...new Set([...years, ...(engine?.ruleSets.flatMap((set) => set.years ?? []) ?? [])])].toSorted(
    (a, b) => a - b,
  );
}

/**
 * Phases that between them show everything that the borders ever do from the start of the game:
 * an odd and an even year from each stretch in which no range begins or ends.
 */
export function tellingPhases(
  variant: { map: Bordered; start: Phase } & Dated,
  engine?: RuleEngine,
): Phase[] {
  const { map, start } = variant;
  const turningPoints = [start.year, ...mentionedYears(map, engine).filter((year) => year >= start.year)];
  const phases = turningPoints.flatMap((year) => roundsFrom(year, 3, variant));
  return [...new Map(phases.map((phase) => [phaseIndex(phase, variant), phase])).values()];
}
