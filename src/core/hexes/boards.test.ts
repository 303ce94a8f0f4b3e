import { describe, expect, it } from 'vitest';
import { bundledBoard, tableOf } from '../../testing/hexes.ts';
import { type Board, isDry, isRed } from './board.ts';
import { grow, paint, paintAll, shrink } from './editing.ts';
import { createDealer, generateBoard } from './generate.ts';
import { hexDistance, hexesLeadingTo, hexesWithin } from './grid.ts';
import { layoutOf, touchesDryLand } from './layout.ts';
import { rankByYield, resourceShares } from './odds.ts';
import { fittedTo, noPieces } from './pieces.ts';
import { archipelago, roundIsland } from './shapes.ts';

const base = bundledBoard('base').board;
const stock = ({ tiles }: Board) =>
  tiles
    .flatMap(({ terrain, token, port }) => [terrain, token, port?.kind])
    .map(String)
    .sort();
const tileAt = (board: Board, key: string) => board.tiles.find(({ hex }) => String(hex) === key);

it('the base board has the usual hexes, corners, edges and ports', () => {
  const { landCorners, edges } = layoutOf(base);
  expect(base.tiles.filter(isDry).map(({ hex }) => hex)).toEqual(hexesWithin(2));
  expect([landCorners.length, edges.filter(touchesDryLand).length]).toEqual([54, 72]);
  expect(stock(base)).toEqual(stock(roundIsland(2)));
});

describe('the generator', () => {
  it('gives the same board for a seed, and another for another', () => {
    expect(generateBoard(base, 'a')).toEqual(generateBoard(base, 'a'));
    expect(generateBoard(base, 'a')).not.toEqual(generateBoard(base, 'b'));
  });

  it.each([base, roundIsland(8), archipelago(5, 'x')])(
    'meets every constraint on $title, with the same stock',
    (shape) => {
      for (const seed of 'abcdefgh') {
        const board = generateBoard(shape, seed);
        const pairs = layoutOf(board).hexes.flatMap((hex) =>
          hex.neighbours.map(({ tile }) => [hex.tile, tile]),
        );
        const clashes = pairs.filter(
          ([a, b]) =>
            a.token && (a.token === b.token || a.terrain === b.terrain || (isRed(a.token) && isRed(b.token))),
        );
        expect(clashes).toEqual([]);
        expect(stock(board)).toEqual(stock(shape));
      }
    },
  );

  it('leaves pinned hexes alone', () => {
    const { board } = bundledBoard('outer-isles');
    const pinned = ({ tiles }: Board) => tiles.filter((tile) => tile.pinned);
    expect(pinned(board)).toHaveLength(4);
    expect(pinned(generateBoard(board, 'a'))).toEqual(pinned(board));
  });

  it('names the constraint that it cannot meet, and goes on once that is off', () => {
    const woods = {
      ...base,
      tiles: base.tiles.map((tile) => (tile.token ? { ...tile, terrain: 'forest' as const } : tile)),
    };
    expect(() => generateBoard(woods, 'a')).toThrow(/No way was found to meet “No clumps/);
    expect(stock(generateBoard(woods, 'a', createDealer(['LogicNoClumps'])))).toEqual(stock(woods));
  });
});

describe('the editor', () => {
  it('drops what the new terrain cannot hold, and returns the same board for no change', () => {
    const flooded = paint(base, [1, 0], { kind: 'terrain', terrain: 'sea' });
    expect(tileAt(flooded, '1,0')).toEqual({ hex: [1, 0], terrain: 'sea' });
    expect(paint(flooded, [1, 0], { kind: 'terrain', terrain: 'sea' })).toBe(flooded);
    expect(() => paint(flooded, [1, 0], { kind: 'token', token: 6 })).toThrow(/this one is sea/);
  });

  it('faces a port to land, and turns it to the next shore', () => {
    const brush = { kind: 'port', port: 'ore' } as const;
    const once = paint(base, [3, -1], brush);
    const twice = paint(once, [3, -1], brush);
    const facings = [once, twice, paint(twice, [3, -1], brush)].map(
      (board) => tileAt(board, '3,-1')?.port?.facing,
    );
    expect(facings).toEqual([3, 4, 3]);
    expect(() => paint(grow(base), [4, 0], brush)).toThrow(/touches none/);
  });

  it('joins any two hexes of a stroke by a shortest line of neighbours', () => {
    for (const to of hexesWithin(7)) {
      const line = hexesLeadingTo(to, [2, -1]);
      const steps = line.map((hex, index) => hexDistance(hex, line[index - 1] ?? [2, -1]));
      expect(steps).toEqual(Array(hexDistance(to, [2, -1])).fill(1));
      expect(line.at(-1) ?? [2, -1]).toEqual(to);
    }
  });

  it('passes over hexes that a brush does not suit, and objects only if it changed nothing', () => {
    const brush = { kind: 'token', token: 2 } as const;
    const after = paintAll(base, hexesLeadingTo([3, 0], [-1, 0]), brush);
    expect(['0,0', '1,0', '2,0', '3,0'].map((key) => tileAt(after, key)?.token)).toEqual([
      undefined,
      2,
      2,
      undefined,
    ]);
    expect(() => paintAll(after, hexesLeadingTo([3, 0], [-1, 0]), brush)).toThrow(/this one is desert/);
  });

  it('takes the robber off a flooded hex and the pirate off a dried one', () => {
    const pieces = { ...noPieces(['Red']), robber: [0, 0], pirate: [3, 0] } as const;
    const after = (terrain: 'sea' | 'forest') => {
      const board = paintAll(base, [pieces.robber, pieces.pirate], { kind: 'terrain', terrain });
      return fittedTo(pieces, layoutOf(base), layoutOf(board));
    };
    expect(after('sea')).toMatchObject({ robber: null, pirate: [3, 0] });
    expect(after('forest')).toMatchObject({ robber: [0, 0], pirate: null });
  });

  it('grows and shrinks by a ring, but never to nothing', () => {
    expect(grow(base).tiles).toHaveLength(61);
    expect(shrink(grow(base))).toEqual(base);
    expect(() => shrink(shrink(shrink(shrink(base))))).toThrow(/at least one hex/);
  });
});

it('ranks spots by pips, and shares out the 58 pips of the base board', () => {
  const table = tableOf(bundledBoard('base'));
  const pips = rankByYield(table.engine, table.legal('initialSettlement')).map((entry) => entry.pips);
  expect(pips).toEqual(pips.toSorted((a, b) => b - a));
  expect(pips.reduce((sum, each) => sum + each)).toBe(58 * 6);
  const shares = resourceShares(table.engine, table.position().layout);
  expect(shares.map(({ resource, pips: total }) => `${resource} ${total}`)).toEqual([
    'lumber 16',
    'wool 12',
    'grain 13',
    'brick 10',
    'ore 7',
  ]);
  expect(shares[0].share).toBe(16 / 58);
});
