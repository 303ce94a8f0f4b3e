import type { Point } from '../../../core/geometry/points.ts';

/** What lies at a point of the screen. */
export interface Aim {
  readonly place: string | null;
  readonly onUnit: boolean;
  /** The key of a border's line. */
  readonly segment: string | null;
}

/** How far beside a border's line a finger may land, in pixels. */
const SLACK = 4;
const AROUND = [
  [SLACK, 0],
  [-SLACK, 0],
  [0, SLACK],
  [0, -SLACK],
] as const;

function marked(element: Element | undefined, name: 'place' | 'segment' | 'unit'): string | null {
  return element?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? null;
}

export function aimOf(target: EventTarget | undefined): Aim {
  const element = target instanceof Element ? target : undefined;
  return {
    place: marked(element, 'place'),
    onUnit: marked(element, 'unit') !== null,
    segment: marked(element, 'segment'),
  };
}

/** By the point itself, since a browser moves a tap to whatever near it looks clickable. A line hides no province. */
export function aimAt({ x, y }: Point, finger: boolean): Aim {
  const [top = aimOf(undefined), ...below] = document.elementsFromPoint(x, y).map(aimOf);
  const beside =
    finger && !top.onUnit
      ? AROUND.map(([across, down]) => aimOf(document.elementFromPoint(x + across, y + down) ?? undefined))
      : [];
  return {
    place: [top, ...below].find(({ place }) => place !== null)?.place ?? null,
    onUnit: top.onUnit,
    segment: [top, ...beside].find(({ segment }) => segment !== null)?.segment ?? null,
  };
}
