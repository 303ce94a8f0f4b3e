import { type Board, isDry, type PortKind, type Tile } from './board.ts';
import {
  type Corner,
  compareHexes,
  type Edge,
  type Hex,
  hexKey,
  keyOf,
  neighbour,
  SIDES,
  type Side,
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

type Draft<Made> = { -readonly [Field in keyof Made]: Made[Field] };

const NONE: never[] = [];

/** A list that is pushed to keeps room for 16 more, which on a large board would be most of its memory. */
function plus<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(list.length, 0, item);
}

function buildLayout(board: Board): Layout {
  const closed = new Set(board.closedCorners.map(keyOf));
  const hexes = board.tiles.map(hexSpot);
  const byKey = new Map<string, Spot>();
  for (const hex of hexes) byKey.set(hex.key, hex);
  const corners: CornerSpot[] = [];
  const edges: EdgeSpot[] = [];
  for (const hex of hexes) {
    const around = SIDES.map((side): Near => {
      const at = neighbour(hex.at, side);
      const key = hexKey(at);
      const next = byKey.get(key);
      return next?.kind === 'hex' ? next : { kind: 'off', key, at, corners: NONE, edges: NONE };
    });
    hex.neighbours = around.filter((next) => next.kind === 'hex').slice();
    hex.corners = SIDES.map((side) => joinCorner(hex, side, around, closed, corners));
    hex.edges = SIDES.map((side) => joinEdge(hex, side, around, edges));
    const { port } = hex.tile;
    if (port) for (const corner of hex.edges[port.facing]?.corners ?? []) addPort(corner, port.kind);
  }
  for (const corner of corners) byKey.set(corner.key, corner);
  for (const edge of edges) byKey.set(edge.key, edge);
  for (const { at, port } of board.markers ?? []) {
    const spot = byKey.get(keyOf(at));
    if (port && spot?.kind === 'corner') addPort(spot, port);
  }
  return { board, hexes, corners, landCorners: corners.filter(touchesDryLand), edges, byKey };
}

function addPort(corner: Draft<CornerSpot>, kind: PortKind): void {
  corner.ports = plus(corner.ports, kind);
}

function hexSpot(tile: Tile): Draft<HexSpot> {
  const at = tile.hex;
  const spot: Draft<HexSpot> = {
    kind: 'hex',
    key: hexKey(at),
    at,
    tile,
    hexes: NONE,
    corners: NONE,
    edges: NONE,
    neighbours: NONE,
  };
  spot.hexes = [spot];
  return spot;
}

/** A hex beside another, on the board or off it. */
type Near = HexSpot | ({ readonly kind: 'off' } & Pick<HexSpot, 'key' | 'at' | 'corners' | 'edges'>);

/** For lists of six, by side. */
function onSide<Item>(list: readonly Item[], side: Side, by = 0): Item {
  return list[turn(side, by)] as Item;
}

/** Takes over the corner that a neighbour has already made, or adds a new one to `made`. */
function joinCorner(
  hex: HexSpot,
  side: Side,
  around: readonly Near[],
  closed: ReadonlySet<string>,
  made: CornerSpot[],
): CornerSpot {
  const one = onSide(around, side);
  const other = onSide(around, side, 1);
  const known: Draft<CornerSpot> | undefined = one.corners[turn(side, 2)] ?? other.corners[turn(side, 4)];
  if (known) {
    known.hexes = plus(known.hexes, hex);
    return known;
  }
  const [a, b, c] = [hex, one, other].sort((x, y) => compareHexes(x.at, y.at)) as [Near, Near, Near];
  const key = [a.key, b.key, c.key].join(' ');
  const corner: CornerSpot = {
    kind: 'corner',
    key,
    at: [a.at, b.at, c.at],
    hexes: hex.hexes,
    edges: NONE,
    neighbours: NONE,
    ports: NONE,
    closed: closed.has(key),
  };
  made.push(corner);
  return corner;
}

function joinEdge(hex: HexSpot, side: Side, around: readonly Near[], made: EdgeSpot[]): EdgeSpot {
  const across = onSide(around, side);
  const known: Draft<EdgeSpot> | undefined = across.edges[turn(side, 3)];
  if (known) {
    known.hexes = plus(known.hexes, hex);
    return known;
  }
  const [a, b] = compareHexes(hex.at, across.at) < 0 ? [hex, across] : [across, hex];
  const corners = [onSide(hex.corners, side, -1), onSide(hex.corners, side)] as const;
  const edge: EdgeSpot = {
    kind: 'edge',
    key: [a.key, b.key].join(' '),
    at: [a.at, b.at],
    hexes: hex.hexes,
    corners,
  };
  made.push(edge);
  for (const end of corners as readonly Draft<CornerSpot>[]) {
    end.edges = plus(end.edges, edge);
    end.neighbours = plus(end.neighbours, otherEnd(edge, end));
  }
  return edge;
}
