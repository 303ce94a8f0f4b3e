import { pieceFor, legalSpots, PLACEMENTS } from '../../core/hexes/placements.ts';
import type { SetUpTurn } from '../../core/hexes/setUp.ts';
import { capitalise } from '../../core/words.ts';
import type { Table } from './state/table.ts';

/** The other of road and ship is offered only where it has somewhere to go. */
function setUpHint(
  { tool, legal, scenario, engine, asker }: Table,
  { index, player, places }: SetUpTurn,
): string {
  const step = `Set-up, turn ${index + 1} of ${scenario.pieces.players.length * 2}: ${player}`;
  if (places === 'settlement') return `${step} places a ${pieceFor('initialSettlement', asker)}.`;
  const other = tool === 'initialShip' ? 'initialRoad' : 'initialShip';
  const [piece, otherPiece] = tool === 'initialShip' ? ['ship', 'road'] : ['road', 'ship'];
  const mayChange = legalSpots(engine, other, asker).length > 0;
  if (legal.size === 0)
    return `${step} has no edge for a ${piece}. ${mayChange ? `Pick the ${otherPiece} below` : 'Click one to see why'}.`;
  return `${step} places a ${piece} at the new ${asker.position.latest.get(player)?.kind ?? 'settlement'}${mayChange ? `, or picks the ${otherPiece} below` : ''}.`;
}

/** One line that says what to click. */
export function hintFor(table: Table): string {
  const { tool, placement, asker, legal, turn } = table;
  const { title, on } = PLACEMENTS[placement];
  const { player } = asker;
  if (tool === 'remove') return 'Click a piece to take it off the board.';
  if (turn && (legal.size > 0 || turn.places === 'route')) return setUpHint(table, turn);
  if (legal.size === 0) {
    if (placement === 'liftShip') return `${player} has no ship that can move.`;
    return `${capitalise(on === 'hex' ? `the ${title}` : `${player}'s ${title}`)} has no legal ${on}. Click one to see why.`;
  }
  if (placement === 'liftShip') return `Click the ship that ${player} will move.`;
  if (placement === 'moveShip') return 'Click where the ship goes, or the ship again to leave it.';
  if (placement === 'city') return `Click one of ${player}'s settlements to make it a city.`;
  if (on === 'hex') return `Click an outlined hex to move the ${title} there.`;
  if (on === 'corner') return `Click a dot to build for ${player}, or a cross to see why not.`;
  return `Click a marked edge to build for ${player}, or any other to see why not.`;
}
