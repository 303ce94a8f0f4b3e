import type { Board, PortKind, Terrain, Tile } from './board.ts';
import { type Hex, hexDistance, hexesWithin, hexKey, neighbour, SIDES } from './grid.ts';
import { seededRandom, shuffled } from './random.ts';

/** The mix of the base board, in an order that keeps any first few of them balanced. */
const TERRAIN_MIX: readonly Terrain[] = [
  ...(['forest', 'pasture', 'field', 'hills', 'mountains', 'forest', 'desert'] as const),
  ...(['pasture', 'field', 'hills', 'mountains', 'forest', 'pasture', 'field'] as const),
  ...(['hills', 'mountains', 'forest', 'pasture', 'field'] as const),
];
const TOKEN_MIX = [5, 9, 4, 10, 6, 3, 8, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11];
const PORT_MIX: readonly PortKind[] = ['any', 'wool', 'any', 'ore', 'grain', 'any', 'brick', 'lumber', 'any'];

/** One round island in a ring of sea, ready to be dealt. Radius 2 has the hexes of the base board. */
export function roundIsland(radius: number): Board {
  return shapeOf('Round island', radius, hexesWithin(radius));
}

/** Islands of a few hexes each, scattered within a radius, ready to be dealt. */
export function archipelago(radius: number, seed: string): Board {
  const random = seededRandom(seed);
  const islandOf = new Map<string, number>();
  const room = shuffled(hexesWithin(radius), random);
  for (const [island, start] of room.entries()) {
    const fits = (hex: Hex): boolean =>
      hexDistance(hex) <= radius &&
      !islandOf.has(hexKey(hex)) &&
      SIDES.every((side) => (islandOf.get(hexKey(neighbour(hex, side))) ?? island) === island);
    const shore = [start];
    for (let wanted = 4 + random(3 * Math.min(radius, 6)); wanted > 0 && shore.length > 0;) {
      const [hex] = shore.splice(random(shore.length), 1);
      if (!hex || !fits(hex)) continue;
      islandOf.set(hexKey(hex), island);
      shore.push(...SIDES.map((side) => neighbour(hex, side)));
      wanted--;
    }
  }
  return shapeOf(
    'Archipelago',
    radius,
    room.filter((hex) => islandOf.has(hexKey(hex))),
  );
}

function shapeOf(title: string, radius: number, land: readonly Hex[]): Board {
  const isLand = new Set(land.map(hexKey));
  let tokens = 0;
  const tiles = land.map((hex, index): Tile => {
    const terrain = TERRAIN_MIX[index % TERRAIN_MIX.length] ?? 'desert';
    return terrain === 'desert'
      ? { hex, terrain }
      : { hex, terrain, token: TOKEN_MIX[tokens++ % TOKEN_MIX.length] };
  });
  const bearing = ([q, r]: Hex): number => Math.atan2(r * 1.5, (q + r / 2) * Math.sqrt(3));
  const sea = hexesWithin(radius + 1)
    .filter((hex) => !isLand.has(hexKey(hex)))
    .sort((a, b) => hexDistance(b) - hexDistance(a) || bearing(a) - bearing(b));
  const ports = new Set<string>();
  for (const hex of sea) {
    const facing = SIDES.find((side) => isLand.has(hexKey(neighbour(hex, side))));
    const crowded = SIDES.some((side) => ports.has(hexKey(neighbour(hex, side))));
    const kind = PORT_MIX[ports.size % PORT_MIX.length];
    const port = kind && facing !== undefined && !crowded && hexDistance(hex) > radius && { kind, facing };
    if (port) ports.add(hexKey(hex));
    tiles.push({ hex, terrain: 'sea', ...(port && { port }) });
  }
  return { title, description: '', tiles, closedCorners: [], pioneersLines: [] };
}
