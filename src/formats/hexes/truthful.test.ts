import { describe, expect, it } from 'vitest';
import { checkBoard, findBoardFaults } from '../../checks/hexes/checkBoard.ts';
import { paint } from '../../core/hexes/editing.ts';
import { generateBoard } from '../../core/hexes/generate.ts';
import { SIDES, edgeOf, cornerOf } from '../../core/hexes/grid.ts';
import { pipsAt } from '../../core/hexes/odds.ts';
import { noPieces } from '../../core/hexes/pieces.ts';
import { isOffered } from '../../core/hexes/placements.ts';
import { createHexEngine, plainRules } from '../../core/hexes/scenario.ts';
import { archipelago, roundIsland } from '../../core/hexes/shapes.ts';
import { textFile, pioneersText, bundledBoard, tableOf } from '../../testing/hexes.ts';
import { hasPioneers, pioneersLoads } from '../../testing/programs.ts';
import { BUNDLED_BOARDS } from './bundledBoards.ts';
import { readBoardFile } from './readBoardFile.ts';
import { writePioneers } from './writePioneers.ts';

const ROWS = 's,s,s,s\ns,t0,d1,s\ns,g2,f3,s\ns,s,s,s';
const game = (more = '', rows = ROWS) => readBoardFile(textFile('a.game', pioneersText(rows, more, '5,6,9')));
const painted = (scenario, brush) => ({ ...scenario, board: paint(scenario.board, [1, 1], brush) });

describe('a Pioneers board', () => {
  it.each([
    ['num-ships 15\nuse-pirate', ['ship', 'pirate']],
    ['num-ships 15', ['ship']],
    ['num-ships 0\nuse-pirate', ['pirate']],
    ['num-ships 0\nnosetup 1 1 0', []],
  ])('with %j offers just its own pieces, and is saved so', (settings, offered) => {
    const offers = (scenario) =>
      ['ship', 'pirate'].filter((id) => isOffered(createHexEngine(scenario.rules), id));
    expect(offers(game(settings))).toEqual(offered);
    expect(offers(readBoardFile(textFile('b.game', writePioneers(game(settings)).text)))).toEqual(offered);
  });

  it('counts a blank line in the map as a row', () => {
    expect(game('', 't0,s\n\nf1,h2').board.tiles.map(({ hex }) => hex[1])).toEqual([0, 0, 2, 2]);
  });

  it('is no longer shuffled once it is painted', () => {
    expect(writePioneers(game('random-terrain')).text).toContain('random-terrain');
    expect(
      writePioneers(painted(game('random-terrain'), { kind: 'terrain', terrain: 'hills' })).text,
    ).not.toContain('random-terrain');
  });

  it('lists a painted start area and a missing robber as losses', () => {
    const plain = game();
    expect(writePioneers(plain).losses).toEqual([]);
    expect(writePioneers(painted(plain, { kind: 'start', inside: false })).losses.join()).toContain(
      'start area',
    );
    expect(writePioneers({ ...plain, pieces: { ...plain.pieces, robber: null } }).losses.join()).toContain(
      'robber comes back',
    );
  });
});

describe.skipIf(!hasPioneers)('the Pioneers server', () => {
  const island = (board) => ({ board, pieces: noPieces(['Red', 'Blue']), rules: plainRules() });

  it.each([
    ...BUNDLED_BOARDS.map(({ name }) => [name, bundledBoard(name)]),
    ['a generated archipelago', island(generateBoard(archipelago(5, '1'), '1'))],
    [
      'an untitled board with a start area',
      painted(island({ ...game().board, title: '' }), { kind: 'start', inside: false }),
    ],
  ])('loads the export of %s', (_, scenario) =>
    expect(pioneersLoads(writePioneers(scenario).text)).toBe(true),
  );

  it('refuses the board that the export says it would', () => {
    const { text, losses } = writePioneers(island(roundIsland(17)));
    expect(losses.join()).toContain('no map larger');
    expect(pioneersLoads(text)).toBe(false);
  });
});

describe('board JSON', () => {
  const rule = {
    name: 'None',
    effect: 'restrict',
    placements: ['initialSettlement'],
    where: { kind: 'pips', compare: 'at least', value: 99 },
  };
  const json = (rules, tile = {}) =>
    readBoardFile(
      textFile(
        'a.json',
        JSON.stringify(
          {
            format: 'rulescope-board',
            version: 1,
            board: { title: 'T', tiles: [{ hex: [0, 0], terrain: 'forest', ...tile }] },
            rules,
          },
          null,
          1,
        ),
      ),
    );

  it('reads a field in another letter case as meant', () => {
    const board = json({ houserules: [rule] }, { Token: 6 });
    expect([board.rules.houseRules.length, board.board.tiles[0].token, board.warnings]).toEqual([1, 6, []]);
  });

  it('warns of any other field, by name and line', () => {
    const [problem] = checkBoard(json({ houseRulez: [rule] })).filter(
      ({ code }) => code === 'file/unknown-field',
    );
    expect(problem).toMatchObject({
      severity: 'warning',
      line: 17,
      message: expect.stringMatching(/"rules.houseRulez".*"houseRules"/),
    });
  });

  it('has nothing to warn of in the bundled boards', () => {
    expect(BUNDLED_BOARDS.flatMap(({ name }) => bundledBoard(name).warnings)).toEqual([]);
  });
});

describe('ships', () => {
  const sea = () =>
    tableOf(game('num-ships 15', 's,s,s,s\ns,t0,s,s\ns,s,s,s\nt1,t2,s,s'), {
      ruleSets: ['seafarers', 'knights'],
    });
  const ring = SIDES.map((side) => edgeOf([2, 1], side));
  const movable = (table) => ring.map((edge) => table.refusal('liftShip', edge) === null);

  it('in a ring are open beside its one building, everywhere without one, and nowhere between two', () => {
    const table = sea();
    table.put('ship', 'Red', ...ring);
    expect(movable(table)).toEqual([true, true, true, true, true, true]);
    table.put('settlement', 'Red', cornerOf([2, 1], 2));
    expect(movable(table)).toEqual([false, false, true, true, false, false]);
    table.put('knight', 'Red', cornerOf([2, 1], 5));
    expect(movable(table)).not.toContain(true);
  });

  it('do not sail from under a knight', () => {
    const table = sea();
    table.put('ship', 'Red', ring[0]);
    table.put('knight', 'Red', cornerOf([2, 1], 0));
    expect(table.refusal('liftShip', ring[0])).toContain('knight');
    table.put('ship', 'Red', ring[1]);
    expect(table.refusal('liftShip', ring[0])).toBeNull();
  });
});

it('a settlement with sea painted under it is a problem', () => {
  const scenario = game();
  const pieces = {
    ...scenario.pieces,
    buildings: [{ corner: cornerOf([1, 1], 2), player: 'Red', kind: 'settlement' }],
  };
  const stranded = (each) =>
    findBoardFaults({ ...each, pieces }).filter(({ code }) => code === 'board/stranded-piece');
  expect(stranded(scenario)).toEqual([]);
  expect(stranded(painted(scenario, { kind: 'terrain', terrain: 'sea' }))).toHaveLength(1);
});

it('gold has pips only while Gold is on', () => {
  const pips = (ruleSets) => {
    const table = tableOf(game(), { ruleSets });
    return pipsAt(table.engine, table.spot([[0, 2]]));
  };
  expect([pips(['gold']), pips([])]).toEqual([5, 0]);
});
