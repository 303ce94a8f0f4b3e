import { type Board, isDry, type PortKind, type Tile } from './board.ts';
import {
  type Corner,
  cornerOf,
  type Edge,
  edgeOf,
  type Hex,
  hexKey,
  keyOf,
  neighbour,
  SIDES,
  turn,
} from './grid.ts';

interface Place {
  /** See `keyOf`. */
  readonly key: string;
  /** The hexes of the board that it touches; for a hex, itself. */
  readonly hexes: HexSpot[];
}

export interface HexSpot extends Place {
  readonly kind: 'hex';
  readonly at: Hex;
  readonly tile: Tile;
  /** Both by side. */
  readonly corners: CornerSpot[];
  readonly edges: EdgeSpot[];
  readonly neighbours: HexSpot[];
}

export interface CornerSpot extends Place {
  readonly kind: 'corner';
  readonly at: Corner;
  readonly edges: EdgeSpot[];
  /** The corners one edge away. */
  readonly neighbours: CornerSpot[];
  readonly ports: PortKind[];
  readonly closed: boolean;
}

export interface EdgeSpot extends Place {
  readonly kind: 'edge';
  readonly at: Edge;
  readonly corners: readonly [CornerSpot, CornerSpot];
}

/** Somewhere a piece can stand. */
export type Spot = HexSpot | CornerSpot | EdgeSpot;

/** A board as linked spots, so that a rule reaches its surroundings without a search. */
export interface Layout {
  readonly board: Board;
  readonly hexes: readonly HexSpot[];
  readonly corners: readonly CornerSpot[];
  readonly landCorners: readonly CornerSpot[];
  readonly edges: readonly EdgeSpot[];
  readonly byKey: ReadonlyMap<string, Spot>;
}

/** Few enough that an undo history of boards does not keep a layout alive for each. */
const KEPT_LAYOUTS = 3;
let recent: readonly Layout[] = [];

export function layoutOf(board: Board): Layout {
  const layout = recent.find((known) => known.board === board) ?? buildLayout(board);
  recent = [layout, ...recent.filter((known) => known !== layout)].slice(0, KEPT_LAYOUTS);
  return layout;
}

export function spotAt(layout: Layout, hexes: readonly Hex[]): Spot | undefined {
  return layout.byKey.get(keyOf(hexes));
}

export function cornersOf(spot: Spot): readonly CornerSpot[] {
  return spot.kind === 'corner' ? [spot] : spot.corners;
}

export function otherEnd({ corners }: EdgeSpot, from: CornerSpot): CornerSpot {
  return corners[0] === from ? corners[1] : corners[0];
}

export function touchesDryLand(spot: Spot): boolean {
  return spot.hexes.some(({ tile }) => isDry(tile));
}

function buildLayout(board: Board): Layout {
  const closed = new Set(board.closedCorners.map(keyOf));
  const hexes = board.tiles.map(hexSpot);
  const byKey = new Map<string, Spot>(hexes.map((hex) => [hex.key, hex]));
  const corners: CornerSpot[] = [];
  const edges: EdgeSpot[] = [];
  for (const hex of hexes) {
    const around = SIDES.map((side) => {
      const next = byKey.get(hexKey(neighbour(hex.at, side)));
      return next?.kind === 'hex' ? next : undefined;
    });
    hex.neighbours.push(...around.filter((next) => next !== undefined));
    corners.push(...linkCorners(hex, around, closed));
    edges.push(...linkEdges(hex, around));
    const { port } = hex.tile;
    if (port) for (const corner of hex.edges[port.facing]?.corners ?? []) corner.ports.push(port.kind);
  }
  for (const spot of [...corners, ...edges]) byKey.set(spot.key, spot);
  for (const { at, port } of board.markers ?? []) {
    const spot = byKey.get(keyOf(at));
    if (port && spot?.kind === 'corner') spot.ports.push(port);
  }
  return { board, hexes, corners, landCorners: corners.filter(touchesDryLand), edges, byKey };
}

function hexSpot(tile: Tile): HexSpot {
  const at = tile.hex;
  const spot: HexSpot = {
    kind: 'hex',
    key: hexKey(at),
    at,
    tile,
    hexes: [],
    corners: [],
    edges: [],
    neighbours: [],
  };
  spot.hexes.push(spot);
  return spot;
}

/** A hex's neighbours by side. */
type Around = readonly (HexSpot | undefined)[];

/** Takes over the corners that a neighbour has already made, and gives back the new ones. */
function linkCorners(hex: HexSpot, around: Around, closed: ReadonlySet<string>): CornerSpot[] {
  const made: CornerSpot[] = [];
  for (const side of SIDES) {
    let corner = around[side]?.corners[turn(side, 2)] ?? around[turn(side, 1)]?.corners[turn(side, 4)];
    if (!corner) {
      const at = cornerOf(hex.at, side);
      const key = keyOf(at);
      corner = {
        kind: 'corner',
        key,
        at,
        hexes: [],
        edges: [],
        neighbours: [],
        ports: [],
        closed: closed.has(key),
      };
      made.push(corner);
    }
    corner.hexes.push(hex);
    hex.corners.push(corner);
  }
  return made;
}

function linkEdges(hex: HexSpot, around: Around): EdgeSpot[] {
  const made: EdgeSpot[] = [];
  for (const side of SIDES) {
    const [from, to] = [hex.corners[turn(side, -1)], hex.corners[side]];
    if (!from || !to) continue;
    let edge = around[side]?.edges[turn(side, 3)];
    if (!edge) {
      const at = edgeOf(hex.at, side);
      edge = { kind: 'edge', key: keyOf(at), at, hexes: [], corners: [from, to] };
      made.push(edge);
      for (const end of edge.corners) {
        end.edges.push(edge);
        end.neighbours.push(otherEnd(edge, end));
      }
    }
    edge.hexes.push(hex);
    hex.edges.push(edge);
  }
  return made;
}
