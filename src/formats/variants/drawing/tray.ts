import type { Box, Point } from '../../../core/geometry/points.ts';

/** The side of a tile, and the gap around it, in unit sizes. */
const TILE = 2.4;
const GAP = 0.3;

export interface Tray {
  /** The map and the tray together. */
  readonly box: Box;
  /** The ring around the tray. */
  readonly rim: Point[];
  readonly tiles: readonly { readonly id: string; readonly ring: Point[]; readonly unit: Point }[];
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ].map((corner) => ({ x: Math.round(corner.x * 10) / 10, y: Math.round(corner.y * 10) / 10 }));
}

/** Even rows of tiles below a map, for the provinces that have no place on it. */
export function trayUnder(map: Box, ids: readonly string[], unitSize: number): Tray {
  const [side, gap] = [TILE * unitSize, GAP * unitSize];
  const step = side + gap;
  const rows = Math.ceil(ids.length / Math.max(Math.floor((map.width - gap) / step), 1));
  const columns = Math.ceil(ids.length / rows);
  const [left, top] = [map.x + (map.width - columns * step + gap) / 2, map.y + map.height];
  const height = rows > 0 ? Math.ceil(rows * step + gap) : 0;
  return {
    box: { ...map, height: map.height + height },
    rim: cornersOf({ ...map, y: top, height }),
    tiles: ids.map((id, at) => {
      const [x, y] = [left + (at % columns) * step, top + gap + Math.floor(at / columns) * step];
      // The name takes the top of a tile.
      const unit = { x: x + side / 2, y: y + side * 0.72 };
      return { id, ring: cornersOf({ x, y, width: side, height: side }), unit };
    }),
  };
}
