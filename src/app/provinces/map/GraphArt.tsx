import { memo, type ReactNode } from 'react';
import { pathText } from '../../../core/geometry/polylines.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import type { Scene } from '../selectors.ts';
import type { LabelChoice } from './art/packSvg.ts';
import { DISC } from './geography.ts';
import { inUnits } from './UnitToken.tsx';

/** The provinces that no drawing shows, as discs joined by their links. */
export const GraphArt = memo(function GraphArt({
  scene,
  labels,
}: {
  scene: Scene;
  labels: LabelChoice;
}): ReactNode {
  const { variant, geography } = scene;
  const { discs, unitSize } = geography;
  const provinces = variant.map.provinces.filter(({ id }) => discs.has(id));
  const middleOf = ({ id }: Province): ReturnType<typeof geography.anchor> =>
    discs.get(id) ?? geography.anchor(id);
  const links = (overland: boolean): string =>
    pathText(
      provinces.flatMap((from) =>
        from.neighbours
          .filter((to) => from.index < to.index || !discs.has(to.id) || !to.neighbours.includes(from))
          .filter((to) => from.location.exits.army.includes(to.location) === overland)
          .map((to) => [middleOf(from), middleOf(to)]),
      ),
    );
  return (
    <g className="graph">
      <path className="graph-links" d={links(true)} />
      <path className="graph-links by-water" d={links(false)} />
      <g transform={`scale(${unitSize})`}>
        {provinces.map((province) => {
          const { x, y } = inUnits(middleOf(province), unitSize);
          const lines = labels === 'none' ? [] : labels === 'brief' ? [province.id] : wrapped(province.name);
          const longest = Math.max(...lines.map((line) => line.length));
          return (
            <g key={province.id}>
              {' '}
              <circle cx={x} cy={y} r={DISC} className={province.impassable ? 'impassable' : province.kind} />
              {lines.map((line, index) => (
                <text
                  key={index}
                  x={x}
                  y={y - 0.22 - (lines.length - 1 - index) * 0.44}
                  fontSize={Math.min(0.5, 4.6 / longest)}
                >
                  {line}
                </text>
              ))}
            </g>
          );
        })}
      </g>
    </g>
  );
});

/** Breaks a long name at the space nearest its middle. */
function wrapped(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [best] = spaces.toSorted((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  return best === undefined || name.length < 10 ? [name] : [name.slice(0, best), name.slice(best + 1)];
}
