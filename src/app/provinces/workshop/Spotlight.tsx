import { type ReactNode, useId } from 'react';
import { useScene } from '../selectors.ts';

/** Outlines some provinces. With `veiled`, the rest of the map fades behind them. */
export function Spotlight({
  ids,
  veiled,
}: {
  readonly ids: readonly string[];
  readonly veiled: boolean;
}): ReactNode {
  const { variant, geography } = useScene();
  const mask = useId();
  const shown = ids.filter((id) => variant.map.find(id));
  if (shown.length === 0) return null;
  const { x, y, width, height } = geography.box;
  const box = { x, y, width, height };
  const outlines = shown.map((id) => <path key={id} d={geography.outline(id)} />);
  return (
    <g className="spotlight">
      <mask id={mask}>
        <rect {...box} fill="white" />
        {outlines}
      </mask>
      {veiled && <rect {...box} className="veil" mask={`url(#${mask})`} />}
      <g className="casing">{outlines}</g>
      {shown.map((id) => (
        <path key={id} className="line" data-marked={id} d={geography.outline(id)} />
      ))}
    </g>
  );
}
