import { describe, expect, it } from 'vitest';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { bundledBoard, pioneersText, tableOf, textFile } from '../../testing/hexes.ts';
import { LogicBooleanMixin } from '../logic/LogicBooleanMixin.ts';
import { cornerOf, edgeOf, type Hex, type Side, SIDES } from './grid.ts';
import { longestRoad } from './longestRoad.ts';
import { LogicPlaceInitialSettlement } from './rules/standard.ts';
import { createHexEngine, plainRules } from './scenario.ts';
import { setUpTurn } from './setUp.ts';

const base = (...ruleSets: string[]) => tableOf(bundledBoard('base'), { ruleSets });
const pioneers = (rows: string, more = '') => readBoardFile(textFile('t.game', pioneersText(rows, more)));

// Around one hex, edge k runs from corner k - 1 to corner k.
const MIDDLE: Hex = [0, 0];
const corner = (side: Side, hex = MIDDLE) => cornerOf(hex, side);
const edge = (side: Side, hex = MIDDLE) => edgeOf(hex, side);
/** Sea, with the island on its sides 3 and 4. */
const BAY: Hex = [3, -1];

describe('settlements and cities', () => {
  it('start from a default-true chain', () => {
    const chain = createHexEngine().find('LogicPlaceInitialSettlement');
    expect(chain).toBeInstanceOf(LogicPlaceInitialSettlement);
    expect(chain).toBeInstanceOf(LogicBooleanMixin);
    expect(new LogicPlaceInitialSettlement().defaultValue).toBe(true);
  });

  it('have 54 corners on the empty base board, and 50 after an inland one', () => {
    const table = base();
    expect(table.legal('initialSettlement')).toHaveLength(54);
    table.put('settlement', 'Blue', corner(0));
    expect(table.legal('initialSettlement')).toHaveLength(50);
    expect(table.refusal('initialSettlement', corner(0))).toBe("Blue's settlement is already here.");
    expect(table.refusal('initialSettlement', corner(1))).toBe("Blue's settlement is only one corner away.");
  });

  it('need an own road in play, and a city needs an own settlement', () => {
    const table = base();
    table.put('settlement', 'Red', corner(0));
    table.put('road', 'Red', edge(1), edge(2));
    expect(table.legal('settlement')).toEqual([table.spot(corner(2))]);
    expect(table.refusal('settlement', corner(2), 'Blue')).toBe("No road of Blue's ends here.");
    expect(table.legal('city')).toEqual([table.spot(corner(0))]);
    expect(table.refusal('city', corner(0), 'Blue')).toMatch(/this is Red's settlement/);
    table.put('city', 'Red', corner(0));
    expect(table.legal('city')).toEqual([]);
  });
});

describe('roads', () => {
  it("do not pass through an opponent's settlement", () => {
    const table = base();
    table.put('road', 'Red', edge(1));
    expect(table.refusal('road', edge(2))).toBeNull();
    table.put('settlement', 'Blue', corner(1));
    expect(table.refusal('road', edge(2))).toMatch(/Blue's settlement stands in the way of Red's road/);
    expect(table.refusal('road', edge(0))).toBeNull();
  });

  it("may run along a desert's coast, but not out to sea", () => {
    const table = tableOf(pioneers('s,s,s\ns,d0,s\ns,s,s,t1'));
    table.put('settlement', 'Red', corner(0, [1, 1]));
    expect(table.legal('road')).toEqual(
      expect.arrayContaining([0, 1].map((side) => table.spot(edge(side as Side, [1, 1])))),
    );
    expect(table.legal('road')).toHaveLength(2);
  });

  it('attach in the set-up to the second settlement, not the first', () => {
    const table = base();
    expect(table.refusal('initialRoad', edge(0))).toBe('Red has not placed a settlement yet.');
    table.put('settlement', 'Red', corner(0));
    table.put('road', 'Red', edge(0));
    table.put('settlement', 'Red', corner(3));
    table.put('city', 'Red', corner(0));
    expect(table.refusal('initialRoad', edge(1))).toMatch(/settlement that Red placed last/);
    expect(table.refusal('initialRoad', edge(3))).toBeNull();
    expect(table.legal('initialRoad')).toHaveLength(3);
  });
});

describe('the longest road', () => {
  it("is cut by an opponent's settlement, and counts the edge that reaches it", () => {
    const table = base();
    table.put('road', 'Red', edge(0), edge(1), edge(2), edge(3), edge(4));
    table.put('settlement', 'Red', corner(0));
    expect(table.longest()).toBe(5);
    table.put('settlement', 'Blue', corner(2));
    expect(table.longest()).toBe(3);
  });

  it('goes round a loop and on, but repeats no edge', () => {
    const table = base();
    table.put('road', 'Red', ...SIDES.map((side) => edge(side)));
    expect(table.longest()).toBe(6);
    table.put('road', 'Red', edge(2, [1, 0]));
    expect(table.longest()).toBe(7);
  });

  it('joins road and ship only at an own building', () => {
    const table = base('seafarers');
    table.put('road', 'Red', edge(3, BAY));
    table.put('ship', 'Red', edge(4, BAY), edge(5, BAY));
    expect(table.longest()).toBe(2);
    table.put('settlement', 'Red', corner(3, BAY));
    expect(table.longest()).toBe(3);
  });

  it('says so when a paved board has too many routes to try', () => {
    const table = base();
    table.put('road', 'Red', ...table.position().layout.edges.map(({ at }) => at));
    const route = longestRoad(table.engine, table.position(), 'Red');
    expect(route.exact).toBe(false);
    expect(new Set(route.edges).size).toBe(route.edges.length);
  });
});

describe('Seafarers', () => {
  const atSea = () => {
    const table = base('seafarers');
    table.put('settlement', 'Red', corner(2, BAY));
    table.put('ship', 'Red', edge(3, BAY), edge(4, BAY));
    return table;
  };

  it('has no ships until it is on', () => {
    const table = base();
    table.put('settlement', 'Red', corner(2, BAY));
    expect(table.legal('ship')).toEqual([]);
  });

  it('connects ships to ships and settlements, never to roads', () => {
    const table = atSea();
    expect(table.refusal('ship', edge(5, BAY))).toBeNull();
    expect(table.refusal('settlement', corner(4, BAY))).toBeNull();
    expect(table.refusal('road', edge(0, [2, 0]))).toMatch(/No road of Red's leads here/);
    expect(table.refusal('ship', edge(0))).toMatch(/Nothing here counts as sea/);
  });

  it("keeps ships off the pirate's hex, and initial ships off the rim", () => {
    const table = atSea();
    expect(table.refusal('initialShip', edge(0, BAY))).toMatch(/rim/);
    table.put('pirate', '', [BAY]);
    expect(table.refusal('ship', edge(5, BAY))).toBe('The pirate holds this water.');
    expect(table.legal('liftShip')).toEqual([]);
    expect(table.legal('pirate')).toHaveLength(17);
  });

  it('moves only the last ship of a line, to where it could go once lifted', () => {
    const table = atSea();
    expect(table.legal('liftShip')).toEqual([table.spot(edge(4, BAY))]);
    expect(table.refusal('moveShip', edge(2, BAY), 'Red', edge(4, BAY))).toBeNull();
    expect(table.refusal('moveShip', edge(5, BAY), 'Red', edge(4, BAY))).toMatch(
      /No ship of Red's leads here/,
    );
    expect(table.refusal('moveShip', edge(2, BAY), 'Red', edge(3, BAY))).toMatch(/at both ends/);
    expect(table.refusal('moveShip', edge(4, BAY), 'Red', edge(4, BAY))).toBe('The ship is already here.');
  });

  it('keeps the set-up to the start area, and treats unexplored hexes as neither land nor sea', () => {
    const fog = bundledBoard('fog-bank');
    const table = tableOf(fog);
    const hexOf = (terrain: string) => fog.board.tiles.find((tile) => tile.terrain === terrain)!.hex;
    expect(table.refusal('initialSettlement', corner(0, hexOf('gold')))).toMatch(/outside the start area/);
    expect(table.refusal('robber', [hexOf('unexplored')])).toMatch(/counts as land/);
    expect(table.refusal('pirate', [hexOf('unexplored')])).toMatch(/counts as sea/);
  });
});

describe('the other rule sets', () => {
  it('Knights stand on own roads, block routes, and ignore the distance rule both ways', () => {
    const table = base('knights');
    table.put('road', 'Red', edge(0), edge(1), edge(2));
    table.put('settlement', 'Red', corner(5));
    expect(table.refusal('knight', corner(0))).toBeNull();
    expect(table.refusal('knight', corner(3))).toBe("No road of Red's ends here.");
    table.put('knight', 'Blue', corner(2));
    expect(table.refusal('road', edge(3))).toMatch(/Blue's knight stands in the way/);
    expect(table.refusal('settlement', corner(1))).toBeNull();
    table.put('knight', 'Blue', corner(1));
    expect(table.longest()).toBe(2);
  });

  it('Knights may stand on ships once Seafarers is on too', () => {
    const table = base('knights', 'seafarers');
    table.put('ship', 'Red', edge(5, BAY));
    expect(table.legal('knight')).toHaveLength(2);
  });

  it('Gold makes gold fields land', () => {
    const board = pioneers('g0');
    expect(tableOf(board).legal('initialSettlement')).toHaveLength(6);
    expect(tableOf(board, { ruleSets: [] }).legal('initialSettlement')).toHaveLength(0);
  });

  it('Bridges lets buildings face each other across water', () => {
    const rows = 's,s,s\nt0,s,s\ns,s,s\n';
    const refusal = (more: string) => {
      const table = tableOf(pioneers(rows.replace('s,s,s', 's,s,t1'), more));
      table.put('settlement', 'Blue', corner(0, [0, 1]));
      return table.refusal('initialSettlement', corner(3, [2, 0]));
    };
    expect(refusal('')).toMatch(/one corner away/);
    expect(refusal('num-bridges 2')).toBeNull();
  });

  it('Open country replaces the distance rule in every chain, and excludes Bridges', () => {
    const table = base('open-country');
    table.put('settlement', 'Red', corner(0));
    expect(table.legal('initialSettlement')).toHaveLength(44);
    expect(table.refusal('settlement', corner(2))).toMatch(/two corners away/);
    expect(() => createHexEngine(plainRules(['bridges', 'open-country']))).toThrow(
      /cannot be used with Bridges/,
    );
  });

  it('the robber goes to any other land hex, and in Pioneers never to a desert', () => {
    const [usual, strict] = [base(), base('pioneers')];
    expect(usual.refusal('robber', [MIDDLE])).toMatch(/must move/);
    for (const table of [usual, strict]) table.put('robber', '', [[1, 0]]);
    expect([usual.legal('robber').length, strict.legal('robber').length]).toEqual([18, 17]);
  });
});

it('guides the set-up in snake order', () => {
  const table = tableOf(bundledBoard('duel'));
  const turns = [];
  for (let turn; (turn = setUpTurn(table.position().pieces));) {
    turns.push(`${turn.player} ${turn.places}`);
    const [spot] = table.legal(turn.places === 'route' ? 'initialRoad' : 'initialSettlement', turn.player);
    table.put(turn.places === 'route' ? 'road' : 'settlement', turn.player, spot.at as Hex[]);
  }
  expect(turns).toEqual(
    ['Red', 'Blue', 'Blue', 'Red'].flatMap((name) => [`${name} settlement`, `${name} route`]),
  );
});

it('an unknown placement is an error, and one that the rule sets lack has no spots', () => {
  const table = tableOf(bundledBoard('base'));
  expect(() => table.legal('settlment')).toThrow('There is no placement "settlment"');
  expect(table.legal('ship')).toEqual([]);
});
