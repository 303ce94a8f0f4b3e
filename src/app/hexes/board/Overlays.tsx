import { memo, type ReactNode } from 'react';
import { moved } from '../../../core/geometry/points.ts';
import { isDry } from '../../../core/hexes/board.ts';
import type { Layout, Spot } from '../../../core/hexes/layout.ts';
import { disc, hexagon, pointOf } from '../art/geometry.ts';
import { GO, INK, STOP } from '../art/palette.ts';
import { Shapes } from '../art/Shapes.tsx';
import { isOff, outlineOf, decidersOf, useMarkedChange, spotsByRule, yieldsOf } from '../state/insight.ts';
import { usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';
import { ADDED, HEAT, outline, OUTSIDE, ruleMark, STAR, TAKEN } from './marks.ts';

interface Props {
  readonly table: Table;
}

/** Past this many, the heat map keeps its sizes and colours but drops its figures. */
const MOST_FIGURES = 1500;

export function HeatMap({ table }: Props): ReactNode {
  const yields = yieldsOf(table);
  // A city's figure stands above the settlement that it would replace.
  const lift = (spot: Spot): number => (table.position.pieceAt.has(spot) ? -30 : 0);
  return HEAT.map((band, index) => {
    const inBand = yields.filter(
      ({ pips }) => pips >= band.least && pips < (HEAT[index + 1]?.least ?? Infinity),
    );
    return (
      <g
        key={band.least}
        data-heat={band.least}
        fill={band.text}
        fontSize={band.radius + 3}
        fontWeight={700}
        textAnchor="middle"
      >
        <Shapes
          at={inBand.map(({ spot }) => spot)}
          shape={(spot) => `m0 ${lift(spot)}${disc(band.radius)}`}
          fill={band.fill}
          stroke={band.text}
          strokeWidth={1.3}
        />
        {yields.length <= MOST_FIGURES &&
          inBand.map(({ spot, pips }) => (
            <text key={spot.key} {...moved(pointOf(spot), { x: 0, y: lift(spot) })} dy="0.33em">
              {pips}
            </text>
          ))}
      </g>
    );
  });
}

export function DecidingRules({ table }: Props): ReactNode {
  return decidersOf(table).map(({ spots }, index) => <Shapes key={index} at={spots} {...ruleMark(index)} />);
}

const clearOfToken =
  (shape: string) =>
  ({ kind }: Spot): string =>
    kind === 'hex' ? `m0-36${shape}` : shape;

export function RuleChangeMarks({ table }: Props): ReactNode {
  const change = useMarkedChange(table);
  if (!change) return null;
  return (
    <>
      <Shapes at={change.added} shape={clearOfToken(STAR)} {...ADDED} data-change="added" />
      <Shapes at={change.removed} shape={clearOfToken(disc(12))} {...TAKEN} data-change="removed" />
    </>
  );
}

export function PointedMember({ table }: Props): ReactNode {
  const member = usePointer((state) => state.member);
  const reach = member === null ? undefined : spotsByRule(table).get(member);
  const change = useMarkedChange(table);
  // A rule that was just switched off would cover the marks of what that changed.
  if (!reach || (change && isOff(outlineOf(table), member ?? ''))) return null;
  return (
    <Shapes
      at={reach.spots}
      shape={(spot) => outline(spot, 10)}
      fill={reach.allows ? GO : STOP}
      fillOpacity={0.62}
      stroke="#fff"
      strokeWidth={2}
      data-member-spots={reach.spots.length}
    />
  );
}

/** For the editor: land and corners that are left out of the start area. */
export const StartArea = memo(function StartArea({ layout }: { readonly layout: Layout }): ReactNode {
  return (
    <>
      <Shapes
        at={layout.hexes.filter(({ tile }) => isDry(tile) && tile.outsideStart)}
        shape={hexagon(0.95)}
        {...OUTSIDE}
      />
      <Shapes
        at={layout.landCorners.filter(({ closed }) => closed)}
        shape={disc(8)}
        fill={INK}
        stroke="#fff"
      />
    </>
  );
});
