import { boxAround, moved, type Point } from '../../core/geometry/points.ts';
import { ShapeGrid } from '../../core/geometry/ShapeGrid.ts';
import type { Partition } from './partition.ts';
import { HEIGHT, inset, MARGIN, WIDTH } from './projection.ts';
import { difference, rectangle, turned, type Shape } from './shapes.ts';

export interface Ground {
  /** The province that it belongs to, if any. */
  readonly id?: string;
  readonly kind: 'land' | 'water' | 'island' | 'covered';
  readonly shape: Shape;
}

/** The margin, and where the app floats its legend, zoom buttons and hint. */
const COVERED = [
  difference(inset(0), inset(MARGIN + 2)),
  rectangle(0, 0, 190, 235),
  rectangle(WIDTH - 56, 0, WIDTH, 130),
  rectangle(265, HEIGHT - 40, WIDTH - 265, HEIGHT),
];
const FOOTING = 2.5;
const BEARINGS = Array.from({ length: 24 }, (_, step) => turned({ x: 1, y: 0 }, 15 * step));

/** What lies at each point of the sheet. */
export class Terrain {
  readonly #grounds: readonly Ground[];
  readonly #grid: ShapeGrid;

  constructor({ land, water, unplayable }: Partition) {
    this.#grounds = [
      ...[...water].map(([id, shape]): Ground => ({ id, shape, kind: 'water' })),
      ...[...land].map(([id, shape]): Ground => ({ id, shape, kind: 'land' })),
      { shape: unplayable, kind: 'island' },
      ...COVERED.map((shape): Ground => ({ shape, kind: 'covered' })),
    ];
    const shapes = this.#grounds.map(({ shape }) => shape);
    this.#grid = new ShapeGrid(shapes, boxAround(inset(0).flat()), 1);
  }

  at(point: Point): Ground | undefined {
    return this.#grounds[this.#grid.at(point)];
  }

  /** Evenly spaced points that are clearly inside a province. */
  spots(id: string, spacing: number): Point[] {
    const box = boxAround(this.#grounds.flatMap((ground) => (ground.id === id ? ground.shape.flat() : [])));
    const found: Point[] = [];
    for (let y = Math.ceil(box.y); y < box.y + box.height; y += spacing) {
      for (let x = Math.ceil(box.x); x < box.x + box.width; x += spacing) found.push({ x, y });
    }
    return found.filter((point) => this.at(point)?.id === id && this.#isSurrounded(point, FOOTING));
  }

  /** Roughly how far a point in a province is from its edge. */
  depth(point: Point): number {
    if (!this.at(point)?.id) return 0;
    let radius = 1;
    while (this.#isSurrounded(point, radius)) radius += 1 + radius / 12;
    return radius;
  }

  #isSurrounded(point: Point, radius: number): boolean {
    const id = this.at(point)?.id;
    return BEARINGS.every((bearing) => this.at(moved(point, bearing, radius))?.id === id);
  }
}
