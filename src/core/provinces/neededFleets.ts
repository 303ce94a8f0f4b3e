import { memoWeak } from '../memo.ts';
import type { Piece } from './piece.ts';
import type { Province } from './ProvinceMap.ts';
import type { Situation } from './Situation.ts';
import { provincesFrom } from './steps.ts';

/** The search can take very long on a sea full of fleets. Past this many steps, any fleet on a route counts. */
const MOST_STEPS = 200_000;

type Needs = Map<Province, Set<Piece>>;

/** For each shore, the fleets of every route that could spare none. Null if there are too many to tell. */
function needsFrom(situation: Situation, origin: Province): Needs | null {
  const { convoys } = situation;
  const needs: Needs = new Map();
  let steps = 0;
  const extend = (route: readonly Piece[], last: Piece): void => {
    if ((steps += route.length + 1) > MOST_STEPS) return;
    const whole = [...route, last];
    for (const shore of provincesFrom(situation, last, 'convoy').all) {
      if (route.some((fleet) => fleet.province === shore || convoys.touches(fleet, shore))) continue;
      const fleets = needs.get(shore) ?? new Set();
      needs.set(shore, fleets);
      for (const fleet of whole) fleets.add(fleet);
    }
    for (const next of convoys.linksOf(last)) {
      const shortCut =
        convoys.touches(next, origin) || route.some((fleet) => convoys.linksOf(fleet).includes(next));
      if (!shortCut && !whole.includes(next)) extend(whole, next);
    }
  };
  for (const fleet of convoys.fleets) if (convoys.touches(fleet, origin)) extend([], fleet);
  return steps > MOST_STEPS ? null : needs;
}

const known = memoWeak((situation: Situation) =>
  memoWeak((origin: Province) => needsFrom(situation, origin)),
);

/** Whether some route between two shores would be broken without this fleet. */
export function isNeeded(situation: Situation, fleet: Piece, from: Province, to: Province): boolean {
  const needs = known(situation)(from);
  return needs === null || (needs.get(to)?.has(fleet) ?? false);
}
