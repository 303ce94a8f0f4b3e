import { isOffered, PLACEMENTS } from '../../core/hexes/placements.ts';
import { capitalise, withArticle } from '../../core/words.ts';
import type { Table } from './state/table.ts';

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
  if (on === 'hex') return `Click an outlined hex to move the ${title} there.`;
  if (on === 'corner') return `Click a dot to build for ${player}, or a cross to see why not.`;
  return `Click a marked edge to build for ${player}, or any other to see why not.`;
}
