import { Download, Eraser, ListOrdered, Move, Trash2, UserMinus, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../../core/hexes/pieces.ts';
import { isOffered, PLACEMENTS } from '../../core/hexes/placements.ts';
import type { HexTool } from '../../formats/hexes/session.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { UndoRedo } from '../ui/UndoRedo.tsx';
import { liveryOf } from './art/palette.ts';
import { PieceIcon } from './art/PieceArt.tsx';
import { SaveDialog } from './panels/SaveDialog.tsx';
import { choosePlayer, chooseTool, clearPieces, setPlayerCount, startSetUp } from './state/play.ts';
import { choose, NO_STEPS, redoEdit, undoEdit, useHexes } from './state/store.ts';
import { longestRoads, type Table } from './state/table.ts';

interface Props {
  readonly table: Table;
}

const TOOLS: readonly (readonly [HexTool, string])[] = [
  ['initialSettlement', 'Initial settlement'],
  ['initialRoad', 'Initial road'],
  ['initialShip', 'Initial ship'],
  ['settlement', 'Settlement'],
  ['city', 'City'],
  ['road', 'Road'],
  ['ship', 'Ship'],
  ['liftShip', 'Move ship'],
  ['knight', 'Knight'],
  ['robber', 'Robber'],
  ['pirate', 'Pirate'],
  ['remove', 'Remove'],
];

function leaveEditor(): void {
  if (useHexes.getState().choices.tab === 'edit') choose({ tab: 'chain' });
}

function Tools({ table }: Props): ReactNode {
  const livery = liveryOf(table.scenario.pieces.players, table.asker.player);
  const iconOf = (tool: HexTool): ReactNode => {
    if (tool === 'remove') return <Eraser size={22} aria-hidden />;
    if (tool === 'liftShip') return <Move size={22} aria-hidden />;
    return <PieceIcon kind={PLACEMENTS[tool].piece} livery={livery} />;
  };
  const options = TOOLS.filter(([tool]) => tool === 'remove' || isOffered(table.engine, tool)).map(
    ([value, name]) => ({
      value,
      label: (
        <>
          {iconOf(value)}
          {name}
        </>
      ),
    }),
  );
  return (
    <div className="hex-tools" onClick={leaveEditor}>
      <Choice
        label="Piece"
        options={options}
        value={table.tool}
        onChange={(tool) => chooseTool(table, tool)}
      />
    </div>
  );
}

function Players({ table }: Props): ReactNode {
  const { players } = table.scenario.pieces;
  const options = [...longestRoads(table)].map(([player, { edges, exact }]) => {
    const { fill, text, letter } = liveryOf(players, player);
    const length = `${edges.length}${exact ? '' : '+'}`;
    const label = (
      <>
        <span
          className="hex-badge"
          style={{ background: fill, color: text }}
          data-letter={letter}
          aria-hidden
        />
        <span className="hex-word">{player}</span>
        {edges.length > 0 && (
          <span className="tag" title={`${player}'s longest road`}>
            <span className="visually-hidden">longest </span>road {length}
          </span>
        )}
      </>
    );
    return { value: player, label };
  });
  return (
    <>
      <Choice
        label="Player"
        options={options}
        value={table.asker.player}
        onChange={(player) => choosePlayer(table, players.indexOf(player))}
      />
      <Button
        icon={UserPlus}
        label="Add a player"
        tone="quiet"
        disabled={players.length >= MOST_PLAYERS}
        onClick={() => setPlayerCount(players.length + 1)}
      />
      <Button
        icon={UserMinus}
        label="Remove the last player"
        tone="quiet"
        disabled={players.length <= FEWEST_PLAYERS}
        onClick={() => setPlayerCount(players.length - 1)}
      />
    </>
  );
}

export function HexBar({ table }: Props): ReactNode {
  const steps = useHexes((state) => state.steps.get(state.currentId) ?? NO_STEPS);
  const [saving, setSaving] = useState(false);
  const toggleSetUp = (): void => {
    leaveEditor();
    if (table.turn) choosePlayer(table, table.scenario.pieces.players.indexOf(table.asker.player));
    else startSetUp(table);
  };
  return (
    <div className="hex-bar">
      <Tools table={table} />
      <div className="hex-bar-row">
        <div className="hex-players">
          <Players table={table} />
        </div>
        <div className="hex-actions">
          <UndoRedo history={{ ...steps, present: table.scenario }} onUndo={undoEdit} onRedo={redoEdit} />
          <Button
            icon={Trash2}
            label="Clear the pieces"
            disabled={table.position.pieceAt.size === 0}
            onClick={clearPieces}
          />
          <Button icon={ListOrdered} aria-pressed={table.turn !== null} onClick={toggleSetUp}>
            <span className="hex-word">Guided set-up</span>
          </Button>
          <Button icon={Download} onClick={() => setSaving(true)}>
            <span className="hex-word">Save board</span>
          </Button>
        </div>
      </div>
      {saving && <SaveDialog scenario={table.scenario} onClose={() => setSaving(false)} />}
    </div>
  );
}
