import '../play/play.css';
import type { CSSProperties, ReactNode } from 'react';
import { ANCHOR } from '../../../core/geometry/anchorSign.ts';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { ORDER_LEGEND } from '../explore/ExploreLegend.tsx';
import { StatusSign } from '../play/OrderMarks.tsx';
import { RETREAT_LEGEND, ringed, ADJUSTMENT_LEGEND, orderRing, PLAY_LEGEND } from '../play/legends.tsx';
import { paintedIn } from '../PowerName.tsx';
import { currentScene } from '../selectors.ts';
import { BorderBadge } from './BorderBadges.tsx';
import { scaled } from './MapLegend.tsx';
import { CentreMark } from './Ownership.tsx';
import { SupportSign, TransitSign } from './signs.tsx';

const SIZE = { '--u': '16px' } as CSSProperties;

const patch = (look: string, style?: CSSProperties): ReactNode => (
  <path className={look} d="M-11-6H11V6H-11Z" style={{ ...SIZE, ...style }} />
);

/** The marks of the map, of a selected unit and of a game, whichever tab is open. */
export function everyMark(): LegendEntry[] {
  const { variant, colourOf } = currentScene();
  return [
    { label: 'Supply centre that nobody owns', sample: scaled(26, <CentreMark colour={null} />) },
    ...variant.powers.map(({ name }) => ({
      label: `Owned by ${name}`,
      sample: patch('owner-tint', paintedIn(colourOf(name))),
    })),
    {
      label: 'A named coast, on the bundled maps',
      sample: <path d={`M0 0${ANCHOR}`} fill="none" stroke="#3b7691" />,
    },
    {
      label: 'Impassable, on the bundled maps',
      sample: <path d="M-11 6l8-12m-3 12l8-12m-3 12l8-12m-3 12l7-11" stroke="#9c9784" />,
    },
    { label: 'The selected unit', sample: ringed({ 'aria-pressed': true }) },
    ...RETREAT_LEGEND,
    { label: 'The selected province', sample: patch('province-outline selected') },
    { label: 'The province that you ask about', sample: patch('province-outline target') },
    {
      label: 'A house rule forbids supports across',
      sample: scaled(26, <BorderBadge style="limited" heading={null} unit={null} text="S" />),
    },
    ...ORDER_LEGEND,
    {
      label: 'May go there, with this strength added',
      sample: scaled(
        22,
        <g className="transit">
          <TransitSign legal text="-1" />
        </g>,
      ),
    },
    { label: 'May not support there', sample: scaled(30, <SupportSign legal={false} />) },
    ...PLAY_LEGEND,
    {
      label: 'The strength of a move',
      sample: scaled(
        28,
        <g className="status-sign succeeded">
          <circle r={0.27} />
          <text transform="scale(0.028)">2</text>
        </g>,
      ),
    },
    { label: 'The order failed', sample: scaled(28, <StatusSign status="failed" />) },
    { label: 'Holds', sample: orderRing('hold') },
    { label: 'Convoys', sample: orderRing('convoy') },
    ...ADJUSTMENT_LEGEND,
  ];
}
