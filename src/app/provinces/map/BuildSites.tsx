import type { ReactNode } from 'react';
import { provinceIdOf, type Unit } from '../../../core/provinces/order.ts';
import { useScene } from '../selectors.ts';
import { BuildSign } from './signs.tsx';

/** A plus sign on each province where one of these builds could be made. */
export function BuildSites({ builds }: { readonly builds: readonly { readonly unit: Unit }[] }): ReactNode {
  const { geography } = useScene();
  return [...new Set(builds.map(({ unit }) => provinceIdOf(unit.at)))].map((id) => {
    const { x, y } = geography.anchor(id);
    return (
      <g
        key={id}
        className="transit"
        data-build={id}
        data-place={id}
        transform={`translate(${x} ${y}) scale(${geography.unitSize})`}
      >
        <BuildSign />
      </g>
    );
  });
}
