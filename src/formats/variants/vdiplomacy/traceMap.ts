import type { Point } from '../../../core/geometry/points.ts';
import { outlinesOf } from '../../../core/geometry/raster/arcs.ts';
import type { InputFile } from '../../files.ts';
import { orNull, InputError } from '../../InputError.ts';
import { readPng, type Picture } from '../../png.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import { afloatAmong } from './afloat.ts';
import { type Seed, findRegions } from './regions.ts';

/** All that tracing needs, as plain data for a worker. */
export interface TraceJob {
  /** The map, and then any further layers of it. */
  readonly layers: readonly [InputFile, ...InputFile[]];
  readonly seeds: readonly Seed[];
  /** The seeds' points on the site's small map, scaled up. Some variants have only these right. */
  readonly spares: readonly Point[];
}

export interface Traced extends Pick<DrawingDocument, 'arcs' | 'scenery'> {
  /** For each seed. */
  readonly rings: number[][][];
  /** The indexes of the seeds that are not seas, but look it. */
  readonly afloat: number[];
  readonly usesSpares: boolean;
}

/** Points that are right each lie on a colour of their own, in one layer or another. */
function coloursUnder(layers: readonly Picture[], points: readonly Point[]): number {
  const coloursAt = ({ x, y }: Point): string =>
    layers.map(({ width, cells }) => cells[Math.round(y) * width + Math.round(x)]).join();
  return new Set(points.map(coloursAt)).size;
}

/** `onStep` is told how much is done, from 0 to 1. */
export function traceMap(
  { layers: [first, ...others], seeds, spares }: TraceJob,
  onStep: (done: number) => void = () => {},
): Traced {
  const [base, overlays] = [readPng(first), others.flatMap((file) => orNull(() => readPng(file)) ?? [])];
  onStep(0.25);
  const [layers, points] = [[base, ...overlays], seeds.map(({ point }) => point)];
  const usesSpares = coloursUnder(layers, spares) > 1.25 * coloursUnder(layers, points);
  const sown = usesSpares ? seeds.map((seed, at) => ({ ...seed, point: spares[at] ?? seed.point })) : seeds;
  const regions = findRegions(base, overlays, sown);
  const afloat = afloatAmong(base, regions, sown);
  onStep(0.75);
  const wet = seeds.map(({ sea }, at) => sea || afloat.includes(at));
  const isWater = (label: number): boolean => label > regions.scenery || (wet[label - 1] ?? false);
  // Lines at sea were drawn with a ruler.
  const outlines = outlinesOf(regions, (a, b) => (isWater(a) && isWater(b) ? 1.1 : 0.4));
  if (!outlines) throw new InputError({ file: first.path }, 'The image is too speckled to be traced.');
  const { arcs, rings } = outlines;
  return {
    usesSpares,
    afloat,
    arcs: arcs.map((arc) => arc.flatMap(({ x, y }) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10])),
    rings: seeds.map((_, at) => rings.get(at + 1) ?? []),
    scenery: {
      land: rings.get(regions.scenery) ?? [],
      water: [...rings].flatMap(([label, each]) => (label > regions.scenery ? each : [])),
    },
  };
}
