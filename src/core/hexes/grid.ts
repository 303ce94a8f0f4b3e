/** Axial coordinates on a grid of pointy-top hexes. */
export type Hex = readonly [q: number, r: number];
/** The three hexes that meet there, sorted. They need not be on the board. */
export type Corner = readonly [Hex, Hex, Hex];
/** The two hexes that share it, sorted. */
export type Edge = readonly [Hex, Hex];

/** Anticlockwise from the east. Corner k of a hex lies between its sides k and k + 1. */
export const SIDES = [0, 1, 2, 3, 4, 5] as const;
export type Side = (typeof SIDES)[number];

const STEPS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
] as const;

export function turn(side: Side, by: number): Side {
  return SIDES[(side + (by % 6) + 6) % 6] ?? side;
}

export function neighbour([q, r]: Hex, side: Side): Hex {
  return [q + STEPS[side][0], r + STEPS[side][1]];
}

export function compareHexes(a: Hex, b: Hex): number {
  return a[0] - b[0] || a[1] - b[1];
}

export function sortHexes<Hexes extends readonly Hex[]>(hexes: Hexes): Hexes {
  const sorted = hexes.every((hex, index) => compareHexes(hexes[index - 1] ?? hex, hex) <= 0);
  return sorted ? hexes : (hexes.toSorted(compareHexes) as readonly Hex[] as Hexes);
}

export function cornerOf(hex: Hex, side: Side): Corner {
  return sortHexes<Corner>([hex, neighbour(hex, side), neighbour(hex, turn(side, 1))]);
}

export function edgeOf(hex: Hex, side: Side): Edge {
  return sortHexes<Edge>([hex, neighbour(hex, side)]);
}

export function hexKey(hex: Hex): string {
  return `${hex[0]},${hex[1]}`;
}

/** Names a hex, an edge or a corner, whatever the order of its hexes: "0,0 0,1 1,0". */
export function keyOf(hexes: readonly Hex[]): string {
  return sortHexes(hexes).map(hexKey).join(' ');
}

export function hexDistance([q, r]: Hex, [toQ, toR]: Hex = [0, 0]): number {
  return Math.max(Math.abs(q - toQ), Math.abs(r - toR), Math.abs(q + r - toQ - toR));
}

/** The hexes that lead from one to another in a line of neighbours, without the first. */
export function hexesLeadingTo(to: Hex, from: Hex): Hex[] {
  const length = hexDistance(from, to);
  const line: Hex[] = [];
  for (let step = 1, last = from; step <= length; step++) {
    const ideal: Hex = [
      from[0] + ((to[0] - from[0]) * step) / length,
      from[1] + ((to[1] - from[1]) * step) / length,
    ];
    const around = SIDES.map((side) => neighbour(last, side));
    last = around.reduce((best, next) => (hexDistance(next, ideal) < hexDistance(best, ideal) ? next : best));
    line.push(last);
  }
  return line;
}

/** Every hex within a distance of the origin, row by row. */
export function hexesWithin(radius: number): Hex[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((r) => span.map((q): Hex => [q, r])).filter((hex) => hexDistance(hex) <= radius);
}

/** The hexes that touch the given ones without being among them. */
export function hexesAround(hexes: readonly Hex[]): Hex[] {
  const inside = new Set(hexes.map(hexKey));
  const around = new Map<string, Hex>();
  for (const next of hexes.flatMap((hex) => SIDES.map((side) => neighbour(hex, side)))) {
    if (!inside.has(hexKey(next))) around.set(hexKey(next), next);
  }
  return [...around.values()];
}

/** Columns and rows, with the odd rows shifted right. */
export function fromOffset(column: number, row: number): Hex {
  return [column - Math.floor(row / 2), row];
}

export function columnOf([q, r]: Hex): number {
  return q + Math.floor(r / 2);
}
