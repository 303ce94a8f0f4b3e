import { create } from 'zustand';
import { reportError } from '../../ui/notices.ts';
import type { layOutGraph } from '../../../formats/variants/graph/graphLayout.ts';

export type LayOut = typeof layOutGraph;

export const inRows: LayOut = (nodes) => {
  const across = Math.ceil(Math.sqrt(nodes.length));
  const at = (step: number): number => step * 90 + 45;
  const points = nodes.map(
    ({ id }, index) => [id, { x: at(index % across), y: at(Math.floor(index / across)) }] as const,
  );
  return {
    box: { x: 0, y: 0, width: across * 90, height: across * 90 },
    unitSize: 28,
    points: new Map(points),
  };
};

/** Few packs lack a map, so the graph layout is fetched on first use. Until it comes, provinces wait in rows. */
const untilLoaded: LayOut = (nodes, links) => {
  import('../../../formats/variants/graph/graphLayout.ts').then(
    ({ layOutGraph: layOut }) => useLayout.setState({ layOut }),
    reportError,
  );
  return inRows(nodes, links);
};

/** What places provinces, and comes late. `traced` counts the images that have been traced. */
export const useLayout = create<{ layOut: LayOut; traced: number }>(() => ({
  layOut: untilLoaded,
  traced: 0,
}));
