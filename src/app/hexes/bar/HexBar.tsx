import type { ReactNode } from 'react';
import { useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { Players } from './Players.tsx';
import { Tools } from './Tools.tsx';

export function HexBar({ table }: { readonly table: Table }): ReactNode {
  const { engine, tool, scenario, asker } = table;
  const { players } = scenario.pieces;
  const drawing = useHexes(({ choices }) => choices.tab === 'edit' || choices.tab === 'problems');
  return (
    <div className="hex-bar" data-drawing={drawing || undefined}>
      <Tools engine={engine} tool={tool} players={players} player={asker.player} />
      <Players players={players} player={asker.player} />
    </div>
  );
}
