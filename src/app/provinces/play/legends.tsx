import type { CSSProperties, ReactNode } from 'react';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { BUILDS } from '../explore/ExploreLegend.tsx';
import { Arrow } from '../map/Arrow.tsx';
import { scaled } from '../map/MapLegend.tsx';
import { UnitToken } from '../map/UnitToken.tsx';
import { DislodgedSign, OrderRing, StatusSign, STRUCK_OUT } from './OrderMarks.tsx';

const SIZE = 22;
const ACROSS = [
  { x: -23, y: 0 },
  { x: 13, y: 0 },
];

function arrow(look: string, head: 'point' | 'bar' | 'ring'): ReactNode {
  const style = { '--u': `${SIZE}px` } as CSSProperties;
  return <Arrow through={ACROSS} size={SIZE} className={look} head={head} gap={0.1} style={style} />;
}

export const PLAY_LEGEND: readonly LegendEntry[] = [
  { label: 'Moves', sample: arrow('succeeded', 'point') },
  { label: 'Supports', sample: arrow('helping dashed', 'ring') },
  { label: 'Goes by convoy', sample: arrow('helping dotted', 'point') },
  { label: 'Legal, but fails', sample: arrow('failed', 'bar') },
  {
    label: 'Illegal',
    sample: (
      <g transform="scale(28)">
        <StatusSign status="illegal" />
      </g>
    ),
  },
  {
    label: 'Is dislodged',
    sample: (
      <g transform="scale(20)">
        <DislodgedSign />
      </g>
    ),
  },
];

export const orderRing = (type: string): ReactNode =>
  scaled(11, <OrderRing type={type} status="succeeded" />);

const LEAVES = {
  label: 'Leaves the board',
  sample: scaled(14, STRUCK_OUT),
};

export const ADJUSTMENT_LEGEND: readonly LegendEntry[] = [
  ...BUILDS,
  { label: 'Is built', sample: orderRing('build') },
  LEAVES,
];

export const ringed = (state: object): ReactNode =>
  scaled(
    12,
    <g className="unit" {...state}>
      <circle className="unit-ring" r={0.7} />
      <UnitToken type="army" colour="#77705f" />
    </g>,
  );

export const RETREAT_LEGEND: readonly LegendEntry[] = [
  { label: 'A unit that must retreat', sample: ringed({ className: 'unit dislodged' }) },
  { label: 'Retreats', sample: arrow('succeeded', 'point') },
  { label: 'Legal, but fails', sample: arrow('failed', 'bar') },
  LEAVES,
];
