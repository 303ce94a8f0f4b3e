import { boundsOf, crossings, type Point, type Shape } from './geometry.ts';
import { HEIGHT, WIDTH } from './projection.ts';

/** Who holds each square unit of the sheet, for quick look-ups. */
export class Terrain {
  readonly #holders = Array.from<string | undefined>({ length: WIDTH * HEIGHT });

  paint(shape: Shape, holder: string): void {
    const { top, bottom } = boundsOf(shape);
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(HEIGHT, bottom); y++) {
      const xs = crossings(shape, y + 0.5).map(Math.round);
      for (let index = 0; index < xs.length; index += 2) {
        this.#holders.fill(holder, y * WIDTH + (xs[index] ?? 0), y * WIDTH + (xs[index + 1] ?? 0));
      }
    }
  }

  at(x: number, y: number): string | undefined {
    return x < 0 || x >= WIDTH ? undefined : this.#holders[Math.floor(y) * WIDTH + Math.floor(x)];
  }

  /** Evenly spaced points that `holder` holds within a shape's bounds. */
  spots(holder: string, shape: Shape, spacing: number): Point[] {
    const { left, top, right, bottom } = boundsOf(shape);
    const found: Point[] = [];
    for (let y = Math.ceil(top); y < bottom; y += spacing) {
      for (let x = Math.ceil(left); x < right; x += spacing) if (this.at(x, y) === holder) found.push([x, y]);
    }
    return found;
  }

  /** Roughly how far a point is from ground that someone else holds. */
  depth([x, y]: Point): number {
    const holder = this.at(x, y);
    for (let radius = 1; ; radius += 1 + radius / 12) {
      for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 12) {
        if (this.at(x + radius * Math.cos(turn), y + radius * Math.sin(turn)) !== holder) return radius;
      }
    }
  }
}
