import type { ReactNode } from 'react';
import { scaled, MapLegend } from '../map/MapLegend.tsx';
import { TransitSign, BuildSign, SupportSign, ReachSign } from '../map/signs.tsx';
import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { useSelection } from './selection.ts';

const transit = (look: string, sign: ReactNode): ReactNode =>
  scaled(22, <g className={`transit ${look}`}>{sign}</g>);

const FUTILE = {
  label: 'Legal, but sure to fail',
  sample: transit('futile', <TransitSign legal text="!" />),
};
export const BUILDS = [{ label: 'May build here', sample: transit('', <BuildSign />) }];
const SELECTION = [
  { label: 'May go there', sample: transit('', <TransitSign legal />) },
  { label: 'May not', sample: transit('refused', <TransitSign legal={false} />) },
  { label: 'May support there', sample: scaled(30, <SupportSign legal />) },
];
const WITH_FUTILE = SELECTION.toSpliced(2, 0, FUTILE);
export const ORDER_LEGEND = [...WITH_FUTILE, ...BUILDS];
const REACH = [
  { label: 'Turns to get there', sample: <g className="reach">{scaled(24, <ReachSign turns={2} />)}</g> },
  {
    label: 'Deeper is nearer',
    sample: (
      <g className="reach">
        <rect x={-12} y={-7} width={24} height={14} fillOpacity={0.5} />
      </g>
    ),
  },
];

export function ExploreLegend(): ReactNode {
  const selection = useSelection();
  const showReach = useProvinces((choices) => choices.showReach);
  const adjusting = useSituation().phase.phase === 'adjustment';
  if (showReach && selection?.piece) return <MapLegend marks={REACH} />;
  if (adjusting) return <MapLegend marks={BUILDS} />;
  if (!selection?.piece) return <MapLegend />;
  return <MapLegend marks={selection.orders.some(({ futile }) => futile) ? WITH_FUTILE : SELECTION} />;
}
