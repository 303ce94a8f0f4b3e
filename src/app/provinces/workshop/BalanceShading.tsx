import { memo, type ReactNode } from 'react';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { paintedIn } from '../PowerName.tsx';
import { useScene } from '../selectors.ts';
import { useBalance } from './useBalance.ts';
import { useWorkshop } from './workshopView.ts';
import './balance.css';

interface Shade {
  readonly id: string;
  readonly turns: number;
  /** Null where several powers arrive together. */
  readonly power: string | null;
}

function useShades(): Shade[] {
  const { powers, firsts } = useBalance();
  const wanted = useWorkshop((view) => view.power);
  const chosen = powers.find(({ power }) => power === wanted);
  if (chosen) return [...chosen.turns].map(([id, turns]) => ({ id, turns, power: chosen.power }));
  return [...firsts].map(([id, first]) => ({
    id,
    turns: first.turns,
    power: first.powers.length > 1 ? null : (first.powers[0] ?? null),
  }));
}

/** The nearer a province, the deeper its colour. */
export const BalanceGround = memo(function BalanceGround(): ReactNode {
  const { geography, colourOf } = useScene();
  return (
    <g className="balance-shades">
      {useShades().map(
        ({ id, turns, power }) =>
          power && (
            <path
              key={id}
              d={geography.outline(id)}
              style={paintedIn(colourOf(power))}
              fillOpacity={0.06 + 0.5 * 0.72 ** turns}
            />
          ),
      )}
    </g>
  );
});

/** A centre's number is ringed, and a tie's is in a square. */
export const BalanceNumbers = memo(function BalanceNumbers(): ReactNode {
  const { geography, variant } = useScene();
  return (
    <g className="balance-numbers">
      {useShades().map(({ id, turns, power }) => {
        const { x, y } = geography.anchor(id);
        const size = geography.unitSize * (variant.centres.has(id) ? 1.25 : 0.85);
        return (
          <g
            key={id}
            data-balance={id}
            data-centre={variant.centres.has(id) || undefined}
            transform={`translate(${x} ${y}) scale(${size})`}
          >
            <TurnsSign turns={turns} tied={!power} />
          </g>
        );
      })}
    </g>
  );
});

function TurnsSign({ turns, tied }: { readonly turns: number; readonly tied: boolean }): ReactNode {
  return (
    <>
      <rect x={-0.34} y={-0.34} width={0.68} height={0.68} rx={tied ? 0.04 : 0.34} />
      <text transform="scale(0.03)">{turns}</text>
    </>
  );
}

function sample(centre: boolean, tied: boolean): ReactNode {
  return (
    <g className="balance-numbers">
      <g data-centre={centre || undefined} transform="scale(24)">
        <TurnsSign turns={2} tied={tied} />
      </g>
    </g>
  );
}

export const BALANCE_LEGEND: readonly LegendEntry[] = [
  { label: 'Moves to get there', sample: sample(false, false) },
  { label: 'A supply centre', sample: sample(true, false) },
  { label: 'A tie', sample: sample(true, true) },
  {
    label: 'Who is first; deeper is nearer',
    sample: <rect x={-12} y={-7} width={24} height={14} fill="#c8372d" fillOpacity={0.45} />,
  },
];
