import type { ReactNode, SVGProps } from 'react';
import { hasStartArea } from '../../../core/hexes/board.ts';
import { faceUp } from '../../../core/hexes/exploring.ts';
import { PLACEMENTS } from '../../../core/hexes/placements.ts';
import { Legend, type LegendEntry } from '../../ui/Legend.tsx';
import { disc, hexagon } from '../art/geometry.ts';
import { liveryOf, TERRAIN_COLOURS, INK } from '../art/palette.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { FOG_RING, MarkerSign, regionColour } from '../art/ScenarioArt.tsx';
import { isDrafting } from '../state/draft.ts';
import { cardsOf, decidersOf, useMarkedChange } from '../state/insight.ts';
import { shadingOf, useHexes } from '../state/store.ts';
import { longestRoads, type Table } from '../state/table.ts';
import { ADDED, CROSS, FAULT, HEAT, LEGAL, OUTSIDE, REFUSED, ruleMark, STAR, TAKEN } from './marks.ts';
import { ROUTE_GLOW } from './PieceLayer.tsx';

const BAR = 'm-9-4h18a4 4 0 0 1 0 8h-18a4 4 0 0 1 0-8z';

function entry(label: string, shape: string, style: SVGProps<SVGPathElement>, scale = 0.8): LegendEntry {
  return { label, sample: <path d={`M0 0${shape}`} transform={`scale(${scale})`} {...style} /> };
}

const ADDED_ENTRY = entry('Added by the change', STAR, ADDED, 0.5);
const FAULT_ENTRY = entry('Has a problem', hexagon(0.16), {
  ...FAULT,
  strokeWidth: 2,
  strokeDasharray: '4 2',
});
const TAKEN_ENTRY = entry('Taken by the change', disc(12), TAKEN, 0.62);

function shadingEntries(table: Table, shading: string): LegendEntry[] {
  const { on } = PLACEMENTS[table.placement];
  if (shading === 'yield' && cardsOf(table) > 0)
    return HEAT.map(({ label, fill, radius }) => entry(label, disc(radius), { fill, stroke: INK }, 0.55));
  const legal = entry(
    `Legal: ${table.legal.size}`,
    { corner: disc(7.5), edge: BAR, hex: hexagon(0.15) }[on],
    LEGAL,
  );
  if (shading !== 'rule') return on === 'corner' ? [legal, entry('Refused', CROSS, REFUSED, 1)] : [legal];
  const refusals = decidersOf(table).flatMap(({ title, spots }, index) => {
    const { shape, ...style } = ruleMark(index);
    return spots.length > 0 ? entry(`Fails “${title}”: ${spots.length}`, shape, style) : [];
  });
  return [legal, ...refusals];
}

export function HexLegend({ table }: { readonly table: Table }): ReactNode {
  const tab = useHexes(({ choices }) => choices.tab);
  const shading = useHexes(({ choices }) => shadingOf(choices));
  const drafting = useHexes(({ choices }) => isDrafting(choices));
  const { board } = table.scenario;
  const change = useMarkedChange(table);
  const entries: LegendEntry[] = [];
  if (tab === 'edit' || tab === 'problems') entries.push(FAULT_ENTRY);
  if (tab === 'edit' || drafting) {
    entries.push(
      drafting
        ? {
            label: 'A seat’s pick, with its number',
            sample: (
              <g transform="scale(0.55)">
                <PieceArt kind="settlement" livery={{ ...liveryOf([], ''), letter: '1' }} />
              </g>
            ),
          }
        : entry('Room to grow', hexagon(0.16), { className: 'hex-room' }),
    );
    if (hasStartArea(board)) entries.push(entry('Outside the start area', hexagon(0.16), OUTSIDE));
    if (!drafting && faceUp(board) !== board)
      entries.push(
        entry('Hidden until explored', hexagon(0.16), {
          ...FOG_RING,
          fill: TERRAIN_COLOURS.sea,
          fillOpacity: 1,
          strokeWidth: 2,
          strokeDasharray: '3 2',
        }),
      );
  } else if (table.tool !== 'remove' && tab !== 'problems') {
    entries.push(...shadingEntries(table, shading));
    if (change?.added.length) entries.push(ADDED_ENTRY);
    if (change?.removed.length) entries.push(TAKEN_ENTRY);
  }
  if (board.markers)
    entries.push({
      label: 'For the first to build there',
      sample: (
        <g transform="scale(0.52)">
          <MarkerSign {...board.markers[0]} />
        </g>
      ),
    });
  if (board.regions)
    entries.push(
      entry('A region', 'm-12 0h24', { stroke: regionColour(0), strokeWidth: 3, strokeDasharray: '5 4' }, 1),
    );
  if (!drafting && [...longestRoads(table).values()].some(({ edges }) => edges.length > 1)) {
    entries.push(entry("A player's longest road", BAR, ROUTE_GLOW, 1));
  }
  return (
    <Legend
      entries={entries}
      more={async () => [
        ...(await import('./everyMark.tsx')).everyMark(table),
        ADDED_ENTRY,
        TAKEN_ENTRY,
        FAULT_ENTRY,
      ]}
    />
  );
}
