import { isOffered, PLACEMENTS } from '../../core/hexes/placements.ts';
import { capitalise, withArticle } from '../../core/words.ts';
import type { Table } from './state/table.ts';

const MARKS = { corner: 'a green dot', edge: 'a green bar', hex: 'an outlined hex' };

/** One line that says what to click. */
export function hintFor({ tool, placement, asker, legal, turn, scenario, engine }: Table): string {
  const { title, on } = PLACEMENTS[placement];
  const { player } = asker;
  if (tool === 'remove') return 'Click a piece to take it off the board.';
  if (legal.size === 0) {
    if (placement === 'liftShip') return `${player} has no ship that can move.`;
    return `${capitalise(on === 'hex' ? `the ${title}` : `${player}'s ${title}`)} has no legal ${on}. Click one to see why.`;
  }
  if (turn) {
    const step = `Set-up, turn ${turn.index + 1} of ${scenario.pieces.players.length * 2}: ${player} places`;
    if (turn.places === 'settlement') return `${step} a settlement.`;
    const other = tool === 'initialShip' ? 'road' : 'ship';
    const swap = isOffered(engine, 'initialShip') ? `, or picks the ${other} below` : '';
    return `${step} ${withArticle(PLACEMENTS[placement].piece)} beside it${swap}.`;
  }
  if (placement === 'liftShip') return `Click the ship that ${player} will move.`;
  if (placement === 'moveShip') return 'Click where the ship goes, or the ship again to leave it.';
  if (placement === 'city') return `Click one of ${player}'s settlements to make it a city.`;
  if (on === 'hex') return `Click ${MARKS.hex} to move the ${title} there.`;
  return `Click ${MARKS[on]} to build for ${player}, or any other ${on} to see why not.`;
}
