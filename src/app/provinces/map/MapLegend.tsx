import { type CSSProperties, memo, type ReactNode } from 'react';
import { unitTypesOf } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Legend, type LegendEntry } from '../../ui/Legend.tsx';
import { useScene } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { BorderBadge, BorderLine, type LineStyle } from './BorderMarks.tsx';
import { CentreMark } from './Ownership.tsx';
import { SupportSign, TransitSign } from './signs.tsx';
import { UnitToken } from './UnitToken.tsx';

const SIZE = { '--u': '22px' } as CSSProperties;

function line(style: LineStyle): ReactNode {
  return (
    <g style={SIZE}>
      <BorderLine d="M-12 0H12" style={style} />
    </g>
  );
}

const scaled = (size: number, mark: ReactNode): ReactNode => <g transform={`scale(${size})`}>{mark}</g>;

export const MapLegend = memo(function MapLegend({
  extra = [],
}: {
  readonly extra?: readonly LegendEntry[];
}): ReactNode {
  const { variant, pack, geography } = useScene();
  const { borders } = variant.map;
  const exploring = useProvinces(({ tab, selected }) => tab === 'orders' && selected !== null);
  const blocks = borders.some((border) => border.canBlock);
  const entries: (LegendEntry | false)[] = [
    blocks && { label: 'Blocked now', sample: line('blocked') },
    borders.some(({ conditions }) => conditions.unitTypes.length > 0) && {
      label: '… for this unit only',
      sample: scaled(26, <BorderBadge style="blocked" heading={null} unit="fleet" text="" />),
    },
    blocks && {
      label: '… this way only',
      sample: scaled(15, <BorderBadge style="blocked" heading={0} unit={null} text="" />),
    },
    borders.some(({ conditions }) => conditions.orderTypes.length > 0) && {
      label: 'Some orders blocked',
      sample: line('limited'),
    },
    borders.some(({ modifier }) => modifier !== 0) && { label: 'Changes strength', sample: line('modified') },
    blocks && { label: 'Open for now', sample: line('open') },
    ...unitTypesOf(variant).map((type) => ({
      label: capitalise(type),
      sample: scaled(16, <UnitToken type={type} colour="#77705f" />),
    })),
    exploring && {
      label: 'May go there',
      sample: scaled(
        22,
        <g className="transit">
          <TransitSign legal />
        </g>,
      ),
    },
    exploring && {
      label: 'May not',
      sample: scaled(
        22,
        <g className="transit refused">
          <TransitSign legal={false} />
        </g>,
      ),
    },
    exploring && { label: 'May support there', sample: scaled(30, <SupportSign legal />) },
    ...extra,
    { label: 'Supply centre', sample: scaled(26, <CentreMark colour="#77705f" />) },
  ];
  // Our own maps keep a corner free for it, and a square map leaves room beside it.
  const cramped = !(pack.bundled && geography.drawing) && geography.box.width > 1.05 * geography.box.height;
  return <Legend cramped={cramped} entries={entries.filter((entry) => entry !== false)} />;
});
