import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkBoard, findBoardFaults } from '../../checks/hexes/checkBoard.ts';
import { textFile } from '../../formats/files.ts';
import { writeBoardJson } from '../../formats/hexes/boardJson.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { measureFairness } from '../../formats/hexes/reports.ts';
import { writePioneers } from '../../formats/hexes/writePioneers.ts';
import { corpusList, corpusPath, hasCorpus } from '../../testing/corpus.ts';
import { tokensOn } from './board.ts';
import { describeTile } from './describe.ts';
import { paint } from './editing.ts';
import { describeDraft } from './fairness.ts';
import { generateBoard } from './generate.ts';
import { cornerOf, edgeOf } from './grid.ts';
import { EXAMPLE_HOUSE_RULES, FRIENDLY_ROBBER } from './house/houseRule.ts';
import { layoutOf, spotAt } from './layout.ts';
import { rankByYield, resourceShares } from './odds.ts';
import { noPieces, PLAYER_NAMES, withPlayerCount } from './pieces.ts';
import { chainOf, placed } from './placements.ts';
import { positionOf } from './position.ts';
import { startRuleFor, withRegionRenamed, withStart } from './regions.ts';
import { createHexEngine, plainRules } from './scenario.ts';
import { scoresOf, withRoadHolder } from './score.ts';
import { bestBoard } from './search.ts';
import { snakeOrder } from './setUp.ts';
import { termsOf } from './terms.ts';

const bundled = (name: string) =>
  readBoardFile({ path: `${name}.json`, bytes: readFileSync(`public/boards/${name}.json`) });
const base = bundled('base');

/** A row of hexes from [0, 0] eastwards: `forest6 sea ?gold9`. */
function strip(words: string, extra = {}, ruleSets = ['seafarers', 'gold'], houseRules = []) {
  const tiles = words.split(' ').map((word, q) => {
    const [, hidden, terrain, token] = /(\?)?(\D+)(\d*)/.exec(word);
    const face = { terrain, ...(token && { token: Number(token) }) };
    return { hex: [q, 0], ...(hidden ? { terrain: 'unexplored', hides: face } : face) };
  });
  const board = { title: 'Strip', description: '', tiles, closedCorners: [], pioneersLines: [], ...extra };
  return { board, pieces: noPieces(['Red', 'Blue']), rules: { ...plainRules(ruleSets), houseRules } };
}

/** Puts pieces down without asking, and answers questions about them. */
function table({ board, pieces: start, rules }) {
  const engine = createHexEngine(rules);
  let pieces = start;
  const position = () => positionOf(board, pieces);
  const ask = (player, hexes, from?) => ({
    position: position(),
    player,
    spot: spotAt(position().layout, hexes),
    from: from && spotAt(position().layout, from),
  });
  return {
    position,
    put: (placement, player, hexes, from?) =>
      void (pieces = withRoadHolder(engine, board, placed(placement, ask(player, hexes, from)))),
    why: (placement, player, hexes) =>
      engine.explain(chainOf(placement), ask(player, hexes)).reason ?? 'legal',
    score: (player) =>
      scoresOf(engine, position())
        .get(player)
        .parts.map(({ points, reason }) => `${points} for ${reason}`),
  };
}

const top = (q) => cornerOf([q, 0], 1);
const foot = (q) => cornerOf([q, 0], 4);
/** Along the north shore, from the west. */
const shore = (count) => Array.from({ length: count }, (_, at) => edgeOf([at >> 1, 0], at % 2 ? 1 : 2));
const southShore = (count) => Array.from({ length: count }, (_, at) => edgeOf([at >> 1, 0], at % 2 ? 5 : 4));

describe('scores', () => {
  it('counts buildings, and new islands with the last bonus repeating', () => {
    const game = table(strip('forest6 sea field5 sea hills4 sea gold9', { islandBonus: [3, 1] }));
    for (const corner of [top(0), foot(0), top(2), foot(2), top(4), top(6)])
      game.put('settlement', 'Red', corner);
    game.put('city', 'Red', top(0));
    expect(game.score('Red')).toEqual(['5 for 5 settlements', '2 for 1 city', '5 for 3 new islands']);
  });

  it('gives the longest road from five edges, and leaves it with its holder on a tie', () => {
    const game = table(strip('forest6 field5 hills4 forest3'));
    shore(4).forEach((edge) => game.put('road', 'Red', edge));
    expect(game.score('Red')).toEqual([]);
    southShore(5).forEach((edge) => game.put('road', 'Blue', edge));
    game.put('road', 'Red', shore(5)[4]);
    expect([game.score('Red'), game.score('Blue')]).toEqual([[], ['2 for the longest road, of 5']]);
    game.put('road', 'Red', shore(6)[5]);
    expect([game.score('Red'), game.score('Blue')]).toEqual([['2 for the longest road, of 6'], []]);
  });

  it('leaves a marker and an explored hex with the ship that has moved on', () => {
    const [near, far] = [edgeOf([0, 0], 1), edgeOf([0, 0], 3)];
    const game = table(strip('sea ?gold9 ?forest4', { markers: [{ at: near, points: 2 }] }));
    const terrains = () => game.position().layout.hexes.map(({ tile }) => describeTile(tile));
    game.put('ship', 'Red', far);
    expect(terrains()).toEqual(['sea', 'unexplored', 'unexplored']);
    game.put('moveShip', 'Red', near, far);
    game.put('moveShip', 'Red', far, near);
    game.put('ship', 'Blue', near);
    expect(terrains()).toEqual(['sea', 'gold 9', 'unexplored']);
    expect([game.score('Red'), game.score('Blue')]).toEqual([['2 for 1 marker'], []]);
  });
});

it('runs out of settlements only under Limited pieces, and a city gives one back', () => {
  const [limited, free] = [['stock'], []].map((sets) =>
    table(strip('forest6 field5 hills4', { stock: { settlement: 1 } }, sets)),
  );
  for (const game of [limited, free]) game.put('settlement', 'Red', top(0));
  expect(free.why('initialSettlement', 'Red', top(2))).toBe('legal');
  expect(limited.why('initialSettlement', 'Red', top(2))).toBe(
    'Red has no settlements left: this board gives each player 1.',
  );
  limited.put('city', 'Red', top(0));
  expect(limited.why('initialSettlement', 'Red', top(2))).toBe('legal');
});

it('carries a road over a bridge, which stands only on water', () => {
  const game = table(strip('forest6 sea field5', {}, ['bridges']));
  const [road, , span, secondSpan, beyond] = [...shore(5)];
  game.put('settlement', 'Red', top(0));
  expect(game.why('bridge', 'Red', road)).toContain('A bridge crosses water');
  game.put('road', 'Red', shore(2)[1]);
  expect(game.why('bridge', 'Red', span)).toBe('legal');
  expect(game.why('road', 'Red', beyond)).not.toBe('legal');
  for (const edge of [span, secondSpan]) game.put('bridge', 'Red', edge);
  expect([game.why('road', 'Red', beyond), game.why('settlement', 'Red', cornerOf([2, 0], 2))]).toEqual([
    'legal',
    'legal',
  ]);
});

it('lets house rules test scores, opponents’ pieces and regions', () => {
  const rule = (placement, where) => ({
    name: placement,
    effect: 'restrict',
    placements: [placement],
    where,
    enabled: true,
  });
  const rules = [
    FRIENDLY_ROBBER,
    startRuleFor(['East'], false),
    rule('initialRoad', { kind: 'opposingPieces', piece: 'city', compare: 'at most', value: 0 }),
  ];
  const game = table(
    strip('forest6 field5 hills4', { regions: [{ name: 'East', hexes: [[2, 0]] }] }, [], rules),
  );
  game.put('settlement', 'Blue', top(0));
  game.put('settlement', 'Red', top(1));
  expect(game.why('robber', 'Red', [[0, 0]])).toBe(
    'The house rule “Friendly robber” forbids this: Blue has 1 point.',
  );
  expect(game.why('initialSettlement', 'Red', foot(2))).toContain('it touches the region “East”');
  expect(game.why('initialRoad', 'Red', shore(3)[2])).toBe('legal');
  game.put('city', 'Blue', top(0));
  game.put('settlement', 'Blue', foot(0));
  expect(game.why('robber', 'Red', [[0, 0]])).toBe('legal');
  expect(game.why('initialRoad', 'Red', shore(3)[2])).toContain('the opponents have 1 city');
});

it('lets a player start in either of two regions, and follows their names', () => {
  const scenario = strip(
    'forest6 field5 hills4',
    {
      regions: [
        { name: 'West', hexes: [[0, 0]] },
        { name: 'East', hexes: [[2, 0]] },
      ],
    },
    [],
  );
  const rules = withStart(withStart(scenario.rules, 'West', 'only here'), 'East', 'only here');
  const renamed = { ...scenario, ...withRegionRenamed({ ...scenario, rules }, 'East', 'Far') };
  expect([0, 1, 2].map((q) => table(renamed).why('initialSettlement', 'Red', top(q)))).toEqual([
    'legal',
    expect.stringContaining('“Start in West or Far”'),
    'legal',
  ]);
});

it('keeps a red second token away from other reds', () => {
  const tiles = base.board.tiles.map((tile) => (tile.token === 12 ? { ...tile, secondToken: 8 } : tile));
  const reds = (board) =>
    findBoardFaults({ ...base, board }).filter(({ code }) => code === 'board/adjacent-reds');
  expect(reds({ ...base.board, tiles })).not.toEqual([]);
  expect(['1', '2', '3'].flatMap((seed) => reds(generateBoard({ ...base.board, tiles }, seed)))).toEqual([]);
});

describe('fairness', () => {
  it.each([
    [[21, 22, 21, 21], 'The second seat starts one pip ahead of the rest.'],
    [[20, 22, 21, 20], 'The first and fourth seats start two pips behind.'],
  ])('names all the seats that tie at %j', (all, sentence) => {
    const seats = all.map((pips) => ({ pips, picks: [{}, {}], yields: {}, ports: [] }));
    expect(describeDraft({ seats, spread: Math.max(...all) - Math.min(...all) })).toBe(sentence);
  });

  it('plays the snake, and names the seat that is behind', () => {
    const scenario = strip('forest6 sea field2 sea hills2', {
      closedCorners: [0, 2, 3, 4, 5].map((side) => cornerOf([0, 0], side)),
    });
    expect(measureFairness(scenario)).toMatchObject({
      seats: [{ pips: 6, resources: ['lumber', expect.any(String)] }, { pips: 2 }],
      spread: 4,
      sentence: 'The second seat starts four pips behind, and without lumber.',
    });
  });

  it.each([2, 4, 8])('picks legal corners for %i seats, under the house rules', (count) => {
    const scenario = { ...base, rules: { ...base.rules, houseRules: [EXAMPLE_HOUSE_RULES[0]] } };
    const { seats } = measureFairness(scenario, count);
    const game = table({ ...scenario, pieces: withPlayerCount(base.pieces, count) });
    for (const [turn, at] of snakeOrder([...seats.keys()]).entries()) {
      const corner = seats[at].settlements[Number(turn >= count)];
      expect(game.why('initialSettlement', PLAYER_NAMES[at], corner)).toBe('legal');
      game.put('initialSettlement', PLAYER_NAMES[at], corner);
    }
    expect(Math.max(...seats.map(({ pips }) => pips))).toBeLessThanOrEqual(20);
  });

  it('counts both tokens of a hex, and a starting city twice', () => {
    const { board, ...rest } = strip('forest2 forest2 forest2', { setUp: { secondIsCity: true } });
    const tiles = board.tiles.map((tile, at) =>
      at === 1 ? { hex: tile.hex, terrain: 'sea' } : { ...tile, secondToken: 12 },
    );
    expect(measureFairness({ ...rest, board: { ...board, tiles } }).seats.map(({ pips }) => pips)).toEqual([
      6, 6,
    ]);
  });

  it('says who finds no room', () => {
    expect(measureFairness(strip('forest6')).sentence).toMatch(/only 3 of their 4 starting settlements/);
  });
});

describe('the generator', () => {
  const search = (seed, aims, scenario = base) => bestBoard({ scenario, seed, off: [], aims });
  const stockOf = ({ tiles }) =>
    [
      tiles.map(({ terrain }) => terrain),
      tiles.flatMap(tokensOn),
      tiles.flatMap(({ port }) => port?.kind ?? []),
      tiles.filter(({ blank }) => blank).map(() => 'blank'),
    ]
      .flat()
      .map(String)
      .toSorted();

  it('leaves four seats within one pip on each of 100 seeds', { timeout: 120_000 }, () => {
    for (let seed = 0; seed < 100; seed++) {
      const { scenario, misses } = search(String(seed), { fairSeats: true });
      expect([misses, measureFairness(scenario, 4).spread <= 1, findBoardFaults(scenario)]).toEqual([
        [],
        true,
        [],
      ]);
      expect(stockOf(scenario.board)).toEqual(stockOf(base.board));
    }
  });

  it('meets all four aims together, the same way each time', { timeout: 60_000 }, () => {
    const aims = { fairSeats: true, evenResources: true, richestCorner: 11, plainPorts: true };
    const { scenario, misses } = search('all', aims);
    const engine = createHexEngine(scenario.rules);
    const layout = layoutOf(scenario.board);
    expect(misses).toEqual([]);
    expect(rankByYield(engine, layout.landCorners)[0].pips).toBeLessThanOrEqual(11);
    for (const { pips, hexes } of resourceShares(engine, layout))
      expect(Math.abs(pips - (58 * hexes) / 18)).toBeLessThan(1.5);
    expect(search('all', aims).scenario).toEqual(scenario);
  });

  it('deals as it always has without aims, and keeps double and blank hexes', () => {
    expect(search('7', {}).scenario.board.tiles).toEqual(generateBoard(base.board, '7').tiles);
    const { board } = bundled('causeway');
    const loose = { ...board, tiles: board.tiles.map((tile) => ({ ...tile, pinned: false })) };
    const { scenario } = search('7', { fairSeats: true }, { ...base, board: loose });
    expect(stockOf(scenario.board)).toEqual(stockOf(board));
    expect(readBoardFile(textFile('b.json', writeBoardJson(scenario))).board).toEqual(scenario.board);
  });

  it('gives the nearest board when an aim cannot be met', { timeout: 60_000 }, () => {
    expect(search('7', { richestCorner: 4 }).misses).toEqual([
      expect.stringMatching(/^The richest corner has \d+ pips/),
    ]);
  });
});

describe('files', () => {
  it.each(['lantern-isles', 'causeway'])(
    '%s has no fault, keeps all in JSON, and names what Pioneers loses',
    (name) => {
      const opened = bundled(name);
      expect(checkBoard(opened)).toEqual([]);
      expect(writeBoardJson(opened)).toBe(readFileSync(`public/boards/${name}.json`, 'utf8'));
      const { text, losses } = writePioneers(opened);
      expect(termsOf(readBoardFile(textFile('b.game', text)).board)).toEqual(termsOf(opened.board));
      expect(losses.join(' ')).toMatch(
        name === 'causeway'
          ? /Second tokens.*Regions.*Markers.*not a city/
          : /Hidden hexes.*Regions.*Markers/,
      );
    },
  );

  it.skipIf(!hasCorpus).each(corpusList('pioneers'))(
    '%s keeps its goal, bonuses and pieces through an edit',
    (name) => {
      const bytes = readFileSync(corpusPath(`pioneers/${name}`));
      const terms = (text) =>
        text
          .match(
            /^(victory-points|island-discovery-bonus|num-(settlements|cities|roads|ships|bridges)) .*\d/gm,
          )
          ?.toSorted();
      const opened = readBoardFile({ path: name, bytes });
      const edited = {
        ...opened,
        board: paint(opened.board, opened.board.tiles[0].hex, { kind: 'terrain', terrain: 'desert' }),
      };
      const again = readBoardFile(textFile('b.json', writeBoardJson(edited)));
      expect(terms(writePioneers(again).text)).toEqual(terms(bytes.toString()));
      expect(termsOf(again.board).goal).toBe(
        Number(/victory-points (\d+)/.exec(bytes.toString())?.[1] ?? 10),
      );
    },
  );

  it.each([
    ['too-few-pieces', { stock: { settlement: 1 } }, /takes 2 settlements from each player, who has 1/],
    ['goal-out-of-reach', { goal: 40 }, /gives at most 22/],
    [
      'marker-out-of-reach',
      { markers: [{ at: edgeOf([3, 0], 1), points: 1 }] },
      /no piece of these rules can stand on sea/,
    ],
    ['no-region', { regions: [] }, /names the region “Home”, which this board lacks/],
    [
      'too-few-starts',
      { regions: [{ name: 'Home', hexes: [[0, -3]] }] },
      /room for only \d under “Start in Home”/,
    ],
  ])('finds %s', (code, extra, message) => {
    const board = {
      ...base.board,
      regions: [{ name: 'Home', hexes: base.board.tiles.map(({ hex }) => hex) }],
      ...extra,
    };
    const faults = findBoardFaults({
      ...base,
      board,
      rules: { ...plainRules(['stock']), houseRules: [startRuleFor(['Home'], true)] },
    });
    expect(faults.find((fault) => fault.code === `board/${code}`)?.message).toMatch(message);
  });
});
