import type { Border } from './Border.ts';
import { tellingPhases } from './borderYears.ts';
import { type Crossing, type BlockedCrossing, blockedAmong, powersToAsk } from './crossings.ts';
import type { Phase } from './phase.ts';
import type { ProvinceMap, Province } from './ProvinceMap.ts';
import type { Situation } from './Situation.ts';

/** The crossings into and out of each province that has a border. */
export function crossingsByHost(
  { provinces }: ProvinceMap,
  crossings: Iterable<Crossing>,
): Map<Province, Crossing[]> {
  const byHost = new Map(
    provinces.filter(({ borders }) => borders.length > 0).map((host): [Province, Crossing[]] => [host, []]),
  );
  for (const crossing of crossings)
    for (const { province } of [crossing.from, crossing.to]) byHost.get(province)?.push(crossing);
  return byHost;
}

/** The phases that show all that one border ever does. Built-in rules ask it at no other time than its own. */
export function phasesOf({ variant, leeway }: Situation, border: Border): Phase[] {
  const phases = tellingPhases({ ...variant, map: { borders: [border] } });
  return leeway.builtIn ? phases.filter((phase) => border.appliesIn(phase)) : phases;
}

/** What one border of a province blocks in a phase, at a cost that does not grow with the other borders. */
export function blockedBy(
  empty: Situation,
  border: Border,
  [host, crossings]: readonly [Province, readonly Crossing[]],
  phase: Phase,
): BlockedCrossing[] {
  const only = [border];
  const situation = empty.asking(phase, (province) => (province === host ? only : []));
  return blockedAmong(situation, powersToAsk(empty, only), crossings, [host]).filter(
    (row) => row.border === border,
  );
}
