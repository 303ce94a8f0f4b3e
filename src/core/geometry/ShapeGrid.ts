import type { Box, Point } from './points.ts';
import type { Ring } from './rings.ts';

/** Shapes painted in order onto square cells, to tell at once which of them shows at a point. */
export class ShapeGrid {
  readonly #box: Box;
  readonly #cell: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #owners: Uint16Array;

  constructor(shapes: readonly (readonly Ring[])[], box: Box, cell: number) {
    this.#box = box;
    this.#cell = cell;
    this.#columns = Math.ceil(box.width / cell);
    this.#rows = Math.ceil(box.height / cell);
    this.#owners = new Uint16Array(this.#columns * this.#rows);
    shapes.forEach((rings, index) => this.#paint(rings, index + 1));
  }

  /** The index of the topmost shape, or -1. */
  at({ x, y }: Point): number {
    const column = Math.floor((x - this.#box.x) / this.#cell);
    const row = Math.floor((y - this.#box.y) / this.#cell);
    if (column < 0 || column >= this.#columns || row < 0) return -1;
    return (this.#owners[row * this.#columns + column] ?? 0) - 1;
  }

  #paint(rings: readonly Ring[], owner: number): void {
    for (const [row, crossings] of this.#crossingsByRow(rings)) {
      const start = row * this.#columns;
      let [turns, from] = [0, 0];
      for (const { column, turn } of crossings.sort((a, b) => a.column - b.column)) {
        if (turns !== 0) this.#owners.fill(owner, start + from, start + column);
        turns += turn;
        from = column;
      }
    }
  }

  /** Where the rings cross the line through the middle of each row. */
  #crossingsByRow(rings: readonly Ring[]): Map<number, { column: number; turn: number }[]> {
    const rows = new Map<number, { column: number; turn: number }[]>();
    const cellAt = (offset: number, most: number): number =>
      Math.min(Math.max(Math.round(offset / this.#cell), 0), most);
    for (const ring of rings) {
      ring.forEach((to, index) => {
        const from = ring.at(index - 1) ?? to;
        const end = cellAt(Math.max(from.y, to.y) - this.#box.y, this.#rows);
        for (let row = cellAt(Math.min(from.y, to.y) - this.#box.y, this.#rows); row < end; row++) {
          const y = this.#box.y + (row + 0.5) * this.#cell;
          const x = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
          const crossings = rows.get(row) ?? [];
          if (crossings.length === 0) rows.set(row, crossings);
          crossings.push({ column: cellAt(x - this.#box.x, this.#columns), turn: to.y > from.y ? 1 : -1 });
        }
      });
    }
    return rows;
  }
}
