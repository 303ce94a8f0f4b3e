import { useRef, useState } from 'react';
import { paintAll } from '../../../core/hexes/editing.ts';
import { type Hex, hexesLeadingTo } from '../../../core/hexes/grid.ts';
import { editBoard } from '../state/editBoard.ts';
import { usePointer } from '../state/pointer.ts';
import { useHexes } from '../state/store.ts';

export interface Stroke {
  /** Hexes that the brush has crossed, to be painted when it lifts. */
  readonly trail: readonly Hex[];
  readonly begin: () => void;
  readonly reach: (hex: Hex) => void;
  readonly end: () => void;
  readonly abandon: () => void;
}

interface Progress {
  last?: Hex;
  waiting: readonly Hex[];
}

/** Uses the chosen brush. */
export function brushOver(hexes: readonly Hex[], run?: object): void {
  const { brush } = useHexes.getState().choices;
  if (brush.kind === 'marker') return;
  editBoard((board) => {
    const brushed = paintAll(board, hexes, brush);
    usePointer.setState({ brushed });
    return brushed;
  }, run);
}

/** A drag of the brush, as one step to undo. Unless `live`, the board changes only when the drag ends. */
export function useStroke(paintable: (hex: Hex) => boolean, live: boolean): Stroke {
  const progress = useRef<Progress>(null);
  const [trail, setTrail] = useState<readonly Hex[]>([]);
  const paintWaiting = (going: Progress): void => {
    if (going.waiting.length > 0) brushOver(going.waiting, going);
    going.waiting = [];
  };
  const abandon = (): void => {
    progress.current = null;
    setTrail([]);
  };
  return {
    trail,
    begin() {
      progress.current = { waiting: [] };
    },
    reach(hex) {
      const going = progress.current;
      if (!going) return;
      // A quick pointer is reported several hexes apart.
      const crossed = (going.last ? hexesLeadingTo(hex, going.last) : [hex]).filter(paintable);
      going.last = hex;
      if (crossed.length === 0) return;
      going.waiting = [...going.waiting, ...crossed];
      if (live) paintWaiting(going);
      else setTrail(going.waiting);
    },
    end() {
      if (progress.current) paintWaiting(progress.current);
      abandon();
    },
    abandon,
  };
}
