import { Eraser, Move } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { isOffered, PLACEMENTS } from '../../../core/hexes/placements.ts';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { Choice } from '../../ui/Choice.tsx';
import { liveryOf } from '../art/palette.ts';
import { PieceIcon } from '../art/PieceArt.tsx';
import { chooseTool, leaveEditor } from '../state/play.ts';
import type { HexTool } from '../state/store.ts';

interface Props {
  readonly engine: RuleEngine;
  readonly tool: HexTool;
  readonly players: readonly string[];
  readonly player: string;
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
  ['bridge', 'Bridge'],
  ['knight', 'Knight'],
  ['robber', 'Robber'],
  ['pirate', 'Pirate'],
  ['remove', 'Remove'],
];

/** One for each placement that the rule sets offer, in the player's colour. */
export const Tools = memo(function Tools({ engine, tool, players, player }: Props): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  // The set-up changes the tool by itself, and on a phone that one may be out of sight.
  useEffect(() => {
    strip.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [tool]);
  const iconOf = (value: HexTool): ReactNode => {
    if (value === 'remove') return <Eraser size={22} aria-hidden />;
    if (value === 'liftShip') return <Move size={22} aria-hidden />;
    return <PieceIcon kind={PLACEMENTS[value].piece} livery={liveryOf(players, player)} />;
  };
  const offered = TOOLS.filter(([value]) => value === 'remove' || isOffered(engine, value));
  const options = offered.map(([value, name]) => ({
    value,
    label: (
      <>
        {iconOf(value)}
        {name}
      </>
    ),
  }));
  return (
    <div ref={strip} className="hex-tools" onClick={leaveEditor}>
      <Choice label="Piece" options={options} value={tool} onChange={chooseTool} />
    </div>
  );
});
