import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { layOutGraph } from './graphLayout.ts';

export function graphOf({ provinces }: ProvinceMap): Parameters<typeof layOutGraph> {
  return [
    provinces.map(({ id, kind }) => ({ id, sea: kind === 'sea' })),
    provinces.flatMap(({ id, neighbours }) => neighbours.map((other) => [id, other.id] as const)),
  ];
}
