import { addRun } from '../../logic/runs.ts';
import { onlyArmies, shoreToShore } from './convoys.ts';
import { elsewhere, passable, terrain } from './ground.ts';
import { mapLink } from './links.ts';
import { powerPlays, rightPhase, unitStands } from './units.ts';

/** The rows of rules that nearly every order is asked, as diplomacy.ts lists them. A longer one comes before its start. */
export const ORDER_RUNS = [
  addRun(
    [rightPhase, unitStands, powerPlays],
    (q, e) => rightPhase.decide(q, e) && unitStands.decide(q, e) && powerPlays.decide(q, e),
  ),
  // Both "adjacent" and "crossable" ask the map's link first.
  addRun(
    [elsewhere, passable, terrain, mapLink, mapLink],
    (q, e) => elsewhere.decide(q, e) && passable.decide(q, e) && terrain.decide(q, e) && mapLink.decide(q, e),
  ),
  addRun(
    [elsewhere, passable, terrain],
    (q, e) => elsewhere.decide(q, e) && passable.decide(q, e) && terrain.decide(q, e),
  ),
  addRun([onlyArmies, shoreToShore], (q, e) => onlyArmies.decide(q, e) && shoreToShore.decide(q, e)),
];
