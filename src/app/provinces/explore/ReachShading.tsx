import { memo, type ReactNode } from 'react';
import { memoWeak } from '../../../core/memo.ts';
import { reachOf } from '../../../core/provinces/reach.ts';
import { ReachSign } from '../map/signs.tsx';
import { useScene } from '../selectors.ts';
import type { Selection } from './selection.ts';

export const reachFrom = memoWeak(({ situation, piece }: Selection) =>
  piece ? reachOf(situation, piece) : new Map<string, number>(),
);

/** Each province that the unit can get to, shaded and numbered by the turns it would take. */
export const ReachShading = memo(function ReachShading({
  selection,
}: {
  readonly selection: Selection;
}): ReactNode {
  const { geography } = useScene();
  const reach = [...reachFrom(selection)].filter(([, turns]) => turns > 0);
  return (
    <g className="reach">
      {reach.map(([id, turns]) => (
        <path key={id} d={geography.outline(id)} fillOpacity={0.06 + 0.4 * 0.66 ** (turns - 1)} />
      ))}
      {reach.map(([id, turns]) => {
        const { x, y } = geography.anchor(id);
        const aside = selection.situation.pieceAt(selection.situation.map.province(id)) ? 0.62 : 0;
        return (
          <g
            key={id}
            data-reach={id}
            transform={`translate(${x} ${y}) scale(${geography.unitSize}) translate(${aside} ${-aside})`}
          >
            <ReachSign turns={turns} />
          </g>
        );
      })}
    </g>
  );
});
