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
  const hexes = new Map(board.tiles.map(hexSpot).map((spot) => [spot.key, spot]));
  const corners = new Map<string, CornerSpot>();
  const edges = new Map<string, EdgeSpot>();
  for (const hex of hexes.values()) {
    linkCorners(hex, corners, closed);
    linkEdges(hex, edges);
    for (const side of SIDES) {
      const next = hexes.get(hexKey(neighbour(hex.at, side)));
      if (next) hex.neighbours.push(next);
    }
    const { port } = hex.tile;
    if (port) for (const corner of hex.edges[port.facing]?.corners ?? []) corner.ports.push(port.kind);
  }
  return {
    board,
    hexes: [...hexes.values()],
    corners: [...corners.values()],
    landCorners: [...corners.values()].filter(touchesDryLand),
    edges: [...edges.values()],
    byKey: new Map<string, Spot>([...hexes, ...corners, ...edges]),
  };
}

function hexSpot(tile: Tile): HexSpot {
  const links = { hexes: [], corners: [], edges: [], neighbours: [] };
  const spot: HexSpot = { kind: 'hex', key: hexKey(tile.hex), at: tile.hex, tile, ...links };
  spot.hexes.push(spot);
  return spot;
}

function linkCorners(hex: HexSpot, known: Map<string, CornerSpot>, closed: ReadonlySet<string>): void {
  for (const side of SIDES) {
    const at = cornerOf(hex.at, side);
    const key = keyOf(at);
    let corner = known.get(key);
    if (!corner) {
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
      known.set(key, corner);
    }
    corner.hexes.push(hex);
    hex.corners.push(corner);
  }
}

function linkEdges(hex: HexSpot, known: Map<string, EdgeSpot>): void {
  for (const side of SIDES) {
    const [from, to] = [hex.corners[turn(side, -1)], hex.corners[side]];
    if (!from || !to) continue;
    const at = edgeOf(hex.at, side);
    const key = keyOf(at);
    let edge = known.get(key);
    if (!edge) {
      edge = { kind: 'edge', key, at, hexes: [], corners: [from, to] };
      known.set(key, edge);
      for (const end of edge.corners) {
        end.edges.push(edge);
        end.neighbours.push(otherEnd(edge, end));
      }
    }
    edge.hexes.push(hex);
    hex.edges.push(edge);
  }
}
