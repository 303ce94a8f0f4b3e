import { FRESH_HEX_SESSION } from '../../formats/hexes/session.ts';
import { useHexes } from '../hexes/state/store.ts';
import { choose, FIRST_CHOICES, useProvinces } from '../provinces/store.ts';
import { displace, endLoans } from '../saving/work.ts';
import { views } from '../sharing/views.ts';
import { currentBoard } from './route.ts';

/** Shows the board as it first opens. No work is touched. */
export function resetView(): void {
  endLoans();
  const { currentId, choices } = FRESH_HEX_SESSION;
  if (currentBoard() === 'hexes') useHexes.setState({ currentId, choices });
  else choose({ ...FIRST_CHOICES, positions: useProvinces.getState().positions });
}

/** For when the saved work itself is what the view cannot show. */
export async function setWorkAside(): Promise<void> {
  const slots = views.get(currentBoard())?.slots() ?? [];
  endLoans();
  for (const slot of slots) await displace(slot, null);
}
