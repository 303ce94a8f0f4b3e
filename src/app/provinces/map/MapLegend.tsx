import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import { unitTypesOf, type Variant } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Legend, type LegendEntry } from '../../ui/Legend.tsx';
import { useScene } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { BorderBadge, BorderLine, type LineStyle } from './BorderMarks.tsx';
import { CentreMark } from './Ownership.tsx';
import { SupportSign, TransitSign } from './signs.tsx';
import { UnitToken } from './UnitToken.tsx';

/** What fits in the corner that our maps keep free. */
const MOST = 9;
const PLAIN = '#77705f';
const SIZE = { '--u': '22px' } as CSSProperties;

function line(style: LineStyle): ReactNode {
  return (
    <g style={SIZE}>
      <BorderLine d="M-12 0H12" style={style} />
    </g>
  );
}

const scaled = (size: number, mark: ReactNode): ReactNode => <g transform={`scale(${size})`}>{mark}</g>;

const transit = (legal: boolean): ReactNode => (
  <g className={legal ? 'transit' : 'transit refused'}>
    <TransitSign legal={legal} />
  </g>
);

const badge = (heading: number | null, unit: UnitType | null): ReactNode => (
  <BorderBadge style="blocked" heading={heading} unit={unit} text="" />
);

const SELECTION_ENTRIES: readonly LegendEntry[] = [
  { label: 'May go there', sample: scaled(22, transit(true)) },
  { label: 'May not', sample: scaled(22, transit(false)) },
  { label: 'May support there', sample: scaled(30, <SupportSign legal />) },
];

function borderEntries(borders: readonly Border[]): LegendEntry[] {
  const blocks = borders.some((border) => border.canBlock);
  const some = (name: 'unitTypes' | 'orderTypes'): boolean =>
    borders.some(({ conditions }) => conditions[name].length > 0);
  return [
    blocks && { label: 'Blocked now', sample: line('blocked') },
    borders.some(({ modifier }) => modifier !== 0) && { label: 'Changes strength', sample: line('modified') },
    blocks && { label: 'Open for now', sample: line('open') },
    some('unitTypes') && { label: 'Stops this unit only', sample: scaled(26, badge(null, 'fleet')) },
    blocks && { label: 'Blocked one way', sample: scaled(15, badge(0, null)) },
    some('orderTypes') && { label: 'Some orders blocked', sample: line('limited') },
  ].filter((entry) => entry !== false);
}

function pieceEntries(variant: Variant): LegendEntry[] {
  return [
    ...unitTypesOf(variant).map((type) => ({
      label: capitalise(type),
      sample: scaled(16, <UnitToken type={type} colour={PLAIN} />),
    })),
    { label: 'Supply centre', sample: scaled(26, <CentreMark colour={PLAIN} />) },
  ];
}

/** The borders, then a mode's own marks or else the pieces: never all three, which would hide too much map. */
export const MapLegend = memo(function MapLegend({
  extra,
}: {
  readonly extra?: readonly LegendEntry[];
}): ReactNode {
  const { variant, pack, geography } = useScene();
  const exploring = useProvinces(({ tab, selected }) => tab === 'orders' && selected !== null);
  const marks = extra ?? (exploring ? SELECTION_ENTRIES : pieceEntries(variant));
  // Our own maps keep a corner free for it, and a square map leaves room beside it.
  const cramped = !(pack.bundled && geography.drawing) && geography.box.width > 1.05 * geography.box.height;
  return (
    <Legend
      cramped={cramped}
      entries={[...borderEntries(variant.map.borders).slice(0, MOST - marks.length), ...marks]}
    />
  );
});
