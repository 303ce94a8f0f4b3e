import { describeMarker, describeTile, describePiece, describeSpot } from '../../../core/hexes/describe.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import {
  pieceCount,
  cleared,
  standsOn,
  withoutPiece,
  withPlayerCount,
  type Pieces,
} from '../../../core/hexes/pieces.ts';
import { pieceFor, chainOf, placed, PLACEMENTS } from '../../../core/hexes/placements.ts';
import { latestPosition } from '../../../core/hexes/position.ts';
import { scoresOf, takerOf, withRoadHolder } from '../../../core/hexes/score.ts';
import { setUpTurn, type SetUpTurn } from '../../../core/hexes/setUp.ts';
import { termsOf } from '../../../core/hexes/terms.ts';
import { listOf, counted } from '../../../core/words.ts';
import { dismissText, notify, tellUndoable } from '../../ui/notices.ts';
import { edit } from './boards.ts';
import { isDrafting } from './draft.ts';
import { pointAt, showResult } from './pointer.ts';
import { choose, useHexes, type HexTool } from './store.ts';
import { currentTable, type Table } from './table.ts';

/** Uses the chosen tool on a spot: builds there, or says why not. */
export function actOn(table: Table, spot: Spot): void {
  const { engine, placement, asker, legal, tool } = table;
  if (tool === 'remove') return remove(table, spot);
  if (spot.kind !== PLACEMENTS[placement].on) return;
  if (spot === asker.from) return cancel();
  if (!legal.has(spot)) {
    choose({ selected: spot.key });
    const { reason } = engine.explain(chainOf(placement), { ...asker, spot });
    return showResult({ refused: true, text: reason ?? '' });
  }
  if (placement !== 'liftShip') return build(table, spot);
  choose({ movingFrom: spot.key, selected: null });
  showResult({ refused: false, text: 'The ship is lifted.' });
}

let lastFind: string | null = null;

/** Hexes that a piece has explored, a marker that it took, and a win. */
function tellFinds({ engine, position, scenario, asker: { player } }: Table, pieces: Pieces): void {
  const after = latestPosition(scenario.board, pieces);
  const explored =
    after.layout === position.layout
      ? []
      : after.layout.hexes.filter(({ tile }, at) => tile.terrain !== position.layout.hexes[at]?.tile.terrain);
  const taken =
    scenario.board.markers?.filter((marker) => takerOf(after, marker) !== takerOf(position, marker)) ?? [];
  const [before = 0, now = 0] = [position, after].map((each) => scoresOf(engine, each).get(player)?.points);
  const { goal } = termsOf(scenario.board);
  const finds = [
    ...(explored.length > 0 ? [`finds ${listOf(explored.map(({ tile }) => describeTile(tile)))}`] : []),
    ...taken.map((marker) => `takes ${describeMarker(marker)}`),
    ...(before < goal && now >= goal ? [`reaches the goal of ${counted(goal, 'point')}`] : []),
  ];
  if (finds.length === 0) return;
  dismissText(lastFind);
  notify('yes', (lastFind = `${player} ${listOf(finds)}.`));
}

function build(table: Table, spot: Spot): void {
  const { placement, asker, turn, engine, scenario } = table;
  const pieces = withRoadHolder(engine, scenario.board, placed(placement, { ...asker, spot }));
  tellFinds(table, pieces);
  edit(() => ({ pieces }));
  // Otherwise the inspector would greet the new piece with "this spot is taken".
  choose({ selected: null });
  pointAt(null);
  const piece = pieceFor(placement, asker);
  const what = spot.kind === 'hex' ? `The ${piece}` : `${asker.player}'s ${piece}`;
  showResult({ refused: false, text: `${what} now stands at ${describeSpot(spot)}.` });
  if (turn && !setUpTurn(pieces)) {
    choose({ tool: 'road', player: 0 });
    notify('yes', 'The set-up is complete. Build on freely.');
  }
}

export function removableAt({ position }: Table, spot: Spot): string | undefined {
  if (spot.kind === 'hex') {
    const figure = (['robber', 'pirate'] as const).find((name) => standsOn(position.pieces[name], spot));
    return figure && `The ${figure}`;
  }
  const piece = position.pieceAt.get(spot);
  return piece && describePiece(piece);
}

function remove(table: Table, spot: Spot): void {
  const piece = removableAt(table, spot);
  if (piece)
    edit(({ board, pieces }) => ({
      pieces: withRoadHolder(table.engine, board, withoutPiece(pieces, spot)),
    }));
  showResult({
    refused: !piece,
    text: piece ? `${piece} was removed.` : 'There is no piece here to remove.',
  });
}

export function cancel(): void {
  choose({ movingFrom: null, selected: null });
  showResult(null);
}

/** In a guided set-up, asking for a piece means its initial kind. */
const IN_SET_UP: Readonly<Record<SetUpTurn['places'], Partial<Record<HexTool, HexTool>>>> = {
  settlement: {
    settlement: 'initialSettlement',
    city: 'initialSettlement',
    initialSettlement: 'initialSettlement',
  },
  route: { road: 'initialRoad', initialRoad: 'initialRoad', ship: 'initialShip', initialShip: 'initialShip' },
};

const PAUSED = 'The guided set-up is paused.';

function tellIfPaused({ turn }: Table): void {
  if (turn) notify('info', PAUSED, { label: 'Go on with it', run: toggleSetUp });
}

/** Any tool but the one that the set-up asks for pauses the guidance. */
export function chooseTool(chosen: HexTool): void {
  const table = currentTable();
  if (!table) return;
  const { turn, asker, scenario } = table;
  const asked = turn ? IN_SET_UP[turn.places][chosen] : undefined;
  cancel();
  choose({
    tool: asked ?? chosen,
    guided: asked !== undefined,
    player: scenario.pieces.players.indexOf(asker.player),
  });
  if (!asked) tellIfPaused(table);
}

/** Choosing a player pauses the guidance too, and keeps the piece that was in hand. */
export function choosePlayer(player: number): void {
  const table = currentTable();
  if (!table) return;
  choose({ player, tool: table.tool, guided: false, movingFrom: null });
  showResult(null);
  tellIfPaused(table);
}

export function clearPieces(): void {
  edit(({ board, pieces }) => ({
    pieces: { ...cleared(pieces), ...(board.setUp?.withoutRobber && { robber: null }) },
  }));
  tellUndoable('The pieces were cleared.', 'them');
}

/** Goes on with a set-up that is under way, and otherwise starts one on an empty board. */
function startSetUp({ position }: Table): void {
  dismissText(PAUSED);
  if (position.pieceAt.size > 0 && !setUpTurn(position.pieces)) clearPieces();
  cancel();
  choose({ guided: true, tool: 'initialSettlement' });
}

export function toggleSetUp(): void {
  const table = currentTable();
  if (!table) return;
  leaveEditor();
  if (table.turn) choosePlayer(table.scenario.pieces.players.indexOf(table.turn.player));
  else startSetUp(table);
}

export function setPlayerCount(count: number): void {
  const table = currentTable();
  if (!table) return;
  const before = table.scenario.pieces;
  const pieces = withPlayerCount(before, count);
  const lost = pieceCount(before) - pieceCount(pieces);
  edit(() => ({ pieces }));
  if (lost > 0) tellUndoable(`${before.players.at(-1)} has left, with ${counted(lost, 'piece')}.`, 'them');
  if (!table.turn || setUpTurn(pieces)) return;
  choose({ player: Math.max(pieces.players.indexOf(table.turn.player), 0), tool: table.tool, guided: false });
  notify('info', 'The guided set-up has ended: the turns taken do not suit this many players.');
}

export function leaveEditor(): void {
  const { choices } = useHexes.getState();
  if (choices.tab === 'edit' || choices.tab === 'problems' || isDrafting(choices)) choose({ tab: 'explore' });
}
