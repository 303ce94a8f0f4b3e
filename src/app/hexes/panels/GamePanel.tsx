import { ListOrdered, Trash2, UserMinus, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../../core/hexes/pieces.ts';
import { Button } from '../../ui/Button.tsx';
import { clearPieces, setPlayerCount, toggleSetUp } from '../state/play.ts';
import type { Table } from '../state/table.ts';
import { Scores } from './Scores.tsx';

export function GamePanel({ table }: { readonly table: Table }): ReactNode {
  const players = table.scenario.pieces.players.length;
  return (
    <div className="stack">
      <div className="row">
        <Button icon={ListOrdered} className="grow" aria-pressed={table.turn !== null} onClick={toggleSetUp}>
          Guided set-up
        </Button>
        <Button
          icon={UserPlus}
          data-repeats
          label="Add a player"
          disabled={players >= MOST_PLAYERS}
          onClick={() => setPlayerCount(players + 1)}
        />
        <Button
          icon={UserMinus}
          label="Remove the last player"
          disabled={players <= FEWEST_PLAYERS}
          onClick={() => setPlayerCount(players - 1)}
        />
        <Button
          icon={Trash2}
          label="Clear the pieces"
          disabled={table.position.pieceAt.size === 0}
          onClick={clearPieces}
        />
      </div>
      <Scores table={table} />
    </div>
  );
}
