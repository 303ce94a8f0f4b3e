import { useMemo, useState, type ReactNode } from 'react';
import type { Box } from '../../../core/geometry/points.ts';
import { faceUp } from '../../../core/hexes/exploring.ts';
import { layoutOf } from '../../../core/hexes/layout.ts';
import { Callout } from '../../ui/Callout.tsx';
import { Surface } from '../../ui/Surface.tsx';
import { boxOf, WIDTH } from '../art/geometry.ts';
import { Ground } from '../art/Ground.tsx';
import { isDrafting } from '../state/draft.ts';
import { usePointer } from '../state/pointer.ts';
import { useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { DraftLayer } from './DraftLayer.tsx';
import { FaultMarks } from './FaultMarks.tsx';
import { HexLegend } from './HexLegend.tsx';
import { MarkerLayer } from './MarkerLayer.tsx';
import { PaintLayer } from './PaintLayer.tsx';
import { PieceLayer } from './PieceLayer.tsx';
import { PlayLayer } from './PlayLayer.tsx';

/** A refusal shows under the board, whichever tab is open. A success is only spoken. */
export function ClickResult(): ReactNode {
  const result = usePointer((state) => state.result);
  return (
    <>
      {result?.refused && (
        <div className="hex-refusal">
          <Callout tone="no" role="alert">
            {result.text}
          </Callout>
        </div>
      )}
      <p className="visually-hidden" aria-live="polite">
        {result?.refused === false && result.text}
      </p>
    </>
  );
}

export function HexBoard({ table }: { readonly table: Table }): ReactNode {
  const { layout } = table.position;
  const editing = useHexes(({ choices }) => choices.tab === 'edit');
  const checking = useHexes(({ choices }) => choices.tab === 'problems');
  const brush = useHexes(({ choices }) => choices.brush);
  const drafting = useHexes(({ choices }) => isDrafting(choices));
  const { board } = table.scenario;
  const reveal = usePointer((state) => state.reveal);
  const brushed = usePointer((state) => state.brushed);
  const [held, setHeld] = useState<Box | null>(null);
  const fitted = useMemo(() => {
    return boxOf(
      layout.hexes.map(({ at }) => at),
      editing ? WIDTH : 10,
    );
  }, [layout, editing]);
  const box = (editing && held) || fitted;
  return (
    <>
      <Surface
        label={`Board: ${layout.board.title}`}
        box={box}
        ground={
          <Ground
            layout={editing || checking ? layoutOf(faceUp(board)) : drafting ? layoutOf(board) : layout}
          />
        }
        reveal={reveal}
        dragToPan={!editing || brush.kind === 'marker'}
        holdsStill={editing && brushed === board}
        margin={8}
      >
        {drafting ? (
          <DraftLayer scenario={table.scenario} />
        ) : checking ? (
          <PieceLayer table={table} />
        ) : editing && brush.kind === 'marker' ? (
          <MarkerLayer table={table} box={box} brush={brush} />
        ) : editing ? (
          <PaintLayer table={table} box={box} onStroke={(under) => setHeld(under ? box : null)} />
        ) : (
          <PlayLayer table={table} box={box} />
        )}
        {(editing || checking) && <FaultMarks scenario={table.scenario} />}
      </Surface>
      <HexLegend table={table} />
    </>
  );
}
