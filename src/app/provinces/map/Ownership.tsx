import { memo, type ReactNode } from 'react';
import type { Point } from '../../../core/geometry/points.ts';
import type { Position } from '../../../core/provinces/variant.ts';
import { paintedIn } from '../PowerName.tsx';
import { useScene } from '../selectors.ts';
import { inUnits, ORIGIN } from './UnitToken.tsx';

/** Supply centres, and a tint on each province whose centre is owned. */
export const Ownership = memo(function Ownership({ owners }: Pick<Position, 'owners'>): ReactNode {
  const { variant, geography, colourOf } = useScene();
  const ownerOf = new Map(Object.entries(owners));
  // The tint stops short of the edge, where most maps have a frame. One drawn from outlines has none.
  const { box, drawing } = geography;
  const rim = drawing?.scenery ? 0 : box.width / 200;
  const sheet = { x: box.x + rim, y: box.y + rim, width: box.width - 2 * rim, height: box.height - 2 * rim };
  return (
    <g>
      <svg {...sheet} viewBox={`${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height}`}>
        {[...ownerOf].map(([id, power]) => (
          <path
            key={id}
            className="owner-tint"
            d={geography.outline(id)}
            style={paintedIn(colourOf(power))}
          />
        ))}
      </svg>
      <g transform={`scale(${geography.unitSize})`}>
        {[...variant.centres.keys()].map((id) => {
          const owner = ownerOf.get(id);
          return (
            <g key={id} data-centre={id} data-owner={owner}>
              <CentreMark
                at={inUnits(geography.centreAnchor(id), geography.unitSize)}
                colour={owner === undefined ? null : colourOf(owner)}
              />
            </g>
          );
        })}
      </g>
    </g>
  );
});

/** A ring when neutral, and a filled one when owned. One unit size is 1. */
export function CentreMark({
  colour,
  at: { x, y } = ORIGIN,
}: {
  readonly colour: string | null;
  readonly at?: Point;
}): ReactNode {
  return (
    <g className="centre-mark">
      <circle cx={x} cy={y} r={0.2} />
      {colour && <circle cx={x} cy={y} r={0.13} className="owned" style={paintedIn(colour)} />}
    </g>
  );
}
