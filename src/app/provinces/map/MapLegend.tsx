import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import type { Effect, ProvinceRule } from '../../../core/provinces/house/provinceRule.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import { unitTypesOf, type Variant } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Legend, type LegendEntry } from '../../ui/Legend.tsx';
import { NO_MOVES } from '../borderStates.ts';
import { currentSituation, useDerived, useScene } from '../selectors.ts';
import { BorderBadge } from './BorderBadges.tsx';
import { BorderLine, LinkLine, type LineStyle } from './BorderMarks.tsx';
import { CentreMark } from './Ownership.tsx';
import { UnitToken } from './UnitToken.tsx';

const PLAIN = '#77705f';
const SIZE = { '--u': '22px' } as CSSProperties;

function line(style: LineStyle): ReactNode {
  return (
    <g style={SIZE}>
      <BorderLine d="M-12 0H12" style={style} />
    </g>
  );
}

export const scaled = (size: number, mark: ReactNode): ReactNode => (
  <g transform={`scale(${size})`}>{mark}</g>
);

const badge = (heading: number | null, unit: UnitType | null): ReactNode => (
  <BorderBadge style="blocked" heading={heading} unit={unit} text="" />
);

function borderEntries(borders: readonly Border[], adjusting: boolean): LegendEntry[] {
  const blocks = borders.some((border) => border.canBlock);
  const some = (name: 'unitTypes' | 'orderTypes'): boolean =>
    borders.some(({ conditions }) => conditions[name].length > 0);
  return [
    blocks && { label: 'Blocked now', sample: line('blocked') },
    borders.some(({ modifier }) => modifier !== 0) && { label: 'Changes strength', sample: line('modified') },
    blocks && { label: adjusting ? NO_MOVES : 'Open for now', sample: line('open') },
    some('unitTypes') && { label: 'Stops this unit only', sample: scaled(26, badge(null, 'fleet')) },
    blocks && { label: 'Blocked one way', sample: scaled(15, badge(0, null)) },
    some('orderTypes') && { label: 'Some orders blocked', sample: line('limited') },
  ].filter((entry) => entry !== false);
}

function houseEntries(rules: readonly ProvinceRule[]): LegendEntry[] {
  const link = (open: boolean): ReactNode => (
    <g style={SIZE}>
      <LinkLine d="M-12 0H12" open={open} />
    </g>
  );
  const sign = (style: 'granted' | 'blocked', text: string): ReactNode =>
    scaled(26, <BorderBadge style={style} heading={null} unit={null} text={text} />);
  const entries: Record<Effect['kind'], LegendEntry[]> = {
    link: [
      { label: 'Added link', sample: link(true) },
      { label: 'Closed now', sample: link(false) },
    ],
    forbid: [
      { label: 'Blocked now', sample: line('blocked') },
      { label: 'Open for now', sample: line('open') },
    ],
    strength: [{ label: 'Changes strength', sample: line('modified') }],
    convoy: [{ label: 'Coast convoys', sample: sign('granted', 'C') }],
    build: [{ label: 'Added build site', sample: sign('granted', '+') }],
    noBuild: [{ label: 'No builds', sample: sign('blocked', '') }],
    keep: [],
  };
  return rules.flatMap(({ effect }) => entries[effect.kind]);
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

/** A mode's own marks, or else the pieces, and then the borders. */
export const MapLegend = memo(function MapLegend({
  marks,
}: {
  readonly marks?: readonly LegendEntry[];
}): ReactNode {
  const { variant } = useScene();
  const adjusting = useDerived(() => currentSituation().phase.phase === 'adjustment');

  const rules = useDerived(() => houseRulesIn(currentSituation().engine));
  const entries = [
    ...(marks ?? pieceEntries(variant)),
    ...borderEntries(variant.map.borders, adjusting),
    ...houseEntries(rules),
  ];
  const more = async (): Promise<LegendEntry[]> => [
    ...pieceEntries(variant),
    ...(await import('./everyMark.tsx')).everyMark(),
  ];
  return <Legend entries={entries} more={more} />;
});
