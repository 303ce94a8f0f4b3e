import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { faceUp } from '../../core/hexes/exploring.ts';
import { bundledBoard, pioneersText, textFile } from '../../testing/hexes.ts';
import { InputError } from '../InputError.ts';
import { scenarioOf } from './boardFile.ts';
import { writeBoardJson } from './boardJson.ts';
import { BUNDLED_BOARDS } from './bundledBoards.ts';
import { isBoardFile } from './isBoardFile.ts';
import { readPositionFile } from './positionFile.ts';
import { readBoardFile } from './readBoardFile.ts';
import { inspectBoard, listSpots } from './reports.ts';
import { writePioneers } from './writePioneers.ts';

const SAMPLE = readFileSync(new URL('samples/version-1.json', import.meta.url), 'utf8');
const GAME = 'title Île\nnum-ships 5\nchits 4,9,6\nmap\n-,sRo5,t7+\n d2 p0,s3 f9,\n.\nnosetup 2 0 1\n';
const game = (text: string) => scenarioOf(readBoardFile(textFile('t.game', text)));
const json = (text: string) => scenarioOf(readBoardFile(textFile('t.json', text)));
const base = bundledBoard('base');
const position = (text: string) => readPositionFile(textFile('p.json', text), base.board);

describe('a Pioneers board', () => {
  it('deals chits by sequence, past deserts, with one lost to a numbered sea cell', () => {
    const { board, pieces, rules } = game(GAME);
    expect(board.tiles.map(({ hex, terrain, token }) => [...hex, terrain, token])).toEqual([
      [1, 0, 'sea', undefined],
      [2, 0, 'forest', 6],
      [0, 1, 'desert', undefined],
      [1, 1, 'pasture', 4],
      [2, 1, 'sea', undefined],
      [3, 1, 'field', 4],
    ]);
    expect(board.tiles[0].port).toEqual({ kind: 'ore', facing: 5 });
    expect(JSON.stringify(board.closedCorners)).toBe('[[[2,-1],[2,0],[3,-1]]]');
    expect(pieces).toMatchObject({ robber: [0, 1], pirate: [1, 0] });
    expect(rules.ruleSets).toContain('seafarers');
  });

  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${GAME}`)],
    ['UTF-16', Buffer.from(`\ufeff${GAME}`, 'utf16le')],
    ['Windows-1252', Buffer.from(GAME, 'latin1')],
    ['old line ends', Buffer.from(GAME.replaceAll('\n', '\r'))],
    [
      'blank lines and tabs',
      Buffer.from(GAME.replaceAll('\n', '\t\r\n').replace(/^(chits|map)/gm, '\r\n$1')),
    ],
    ['capitals', Buffer.from(GAME.toUpperCase().replace('ÎLE', 'Île'))],
    ['a missing comma', Buffer.from(GAME.replace('p0,s3', 'p0s3'))],
  ])('reads the same with %s, whatever its name', (_, bytes) => {
    expect(isBoardFile({ path: 'board.txt', bytes })).toBe(true);
    expect(scenarioOf(readBoardFile({ path: 'board.txt', bytes }))).toEqual(game(GAME));
  });

  it.each([
    [`colour red\n${GAME}`, 't.game:1: "colour" is not a keyword'],
    [pioneersText('t0,x1'), 't.game:4:4: "x1" is not a map cell'],
    [pioneersText('t0,p'), 't.game:4:4: The land cell "p" has no sequence number'],
    [pioneersText('t0,so7'), 'must face a side from 0 to 5'],
    [pioneersText('t0\np0'), 't.game:5:1: The sequence number 0 is already used on line 4'],
    [pioneersText('t0,d1', '', '5,6'), 't.game:2: There are 2 chits'],
    [pioneersText('t0', '', '13'), 'The chit "13"'],
    [pioneersText('t0', 'nosetup 0 0 6'), 't.game:6: nosetup needs'],
    [pioneersText(`${'s,'.repeat(200)}\n`.repeat(101)), 'more than 20,000 hexes'],
    ['title T\nchits 5\nmap\nt0', 'no closing line'],
    ['chits 5\nmap\nt0\n.', 'no "title" line'],
    ['', 't.game:1: There is no map'],
  ])('refuses faulty text %# with its place and cause', (text, message) => {
    expect(() => game(text)).toThrow(message);
  });

  it('survives open, save, open', () => {
    expect(game(writePioneers(game(GAME)).text)).toEqual(game(GAME));
  });

  it.each(BUNDLED_BOARDS)('holds the land, ports and start area of $name', ({ name }) => {
    const facts = (scenario: ReturnType<typeof game>) => [
      faceUp(scenario.board)
        .tiles.filter(({ token, port, blank }) => token ?? port ?? blank)
        .map(({ terrain, token, port, blank }) => [terrain, blank ? 2 : token, port]),
      inspectBoard({ board: faceUp(scenario.board) }).board.landCorners,
      listSpots(scenario).initialSettlements.length,
      listSpots(scenario).ruleSets.includes('seafarers') && !scenario.rules.ruleSets.includes('no-ships'),
    ];
    expect(facts(game(writePioneers(bundledBoard(name)).text))).toEqual(facts(bundledBoard(name)));
  });

  it('says what it cannot hold', () => {
    expect(writePioneers(base).losses).toEqual([]);
    expect(writePioneers(json(SAMPLE)).losses.join('\n')).toMatch(
      /Unexplored.*\n.*4 pieces.*\n.*robber.*\n.*knights.*\n.*Shore.*\n.*switched off/,
    );
  });
});

describe('a Rulescope board', () => {
  it('of version 1 is read in full, and written back the same', () => {
    const { format: _, version: __, ...content } = JSON.parse(SAMPLE);
    expect(json(SAMPLE)).toEqual(content);
    expect(json(writeBoardJson(json(SAMPLE)))).toEqual(content);
  });

  it('is told from other JSON, in any encoding', () => {
    expect(isBoardFile({ path: 'A.JSON', bytes: Buffer.from(`\ufeff${SAMPLE}`, 'utf16le') })).toBe(true);
    expect(isBoardFile(textFile('a.json', `// mine\n${SAMPLE}`))).toBe(true);
    expect(isBoardFile(textFile('a.json', '{"players": []}'))).toBe(false);
    expect(isBoardFile(textFile('a.json', `{"format": "other", "boards": [${SAMPLE}]}`))).toBe(false);
  });

  it('is called empty when it is', () => {
    expect(isBoardFile(textFile('a.json', ' \n'))).toBe(true);
    expect(() => json(' \n')).toThrow('t.json:1: The file is empty.');
  });

  it.each([
    ['"token": 9', '"token": 9, "pinned": []', 'pinned: Expected true or false, but found a list.'],
    ['"forest"', '"jungle"', '"sea" or "unexplored", but found "jungle".'],
    ['"version": 1', '"version": 2', 't.json:3: version: A newer Rulescope saved this board'],
    ['"forest"', '"jungle"', 't.json:8: board.tiles[0].terrain: Expected'],
    ['"token": 9', '"token": 13', 't.json:9: board.tiles[1].token: This must be a whole number from 2 to 12'],
    ['"hex": [1, 1]', '"hex": [0, 0]', 't.json:11: board.tiles[3]: The hex 0,0 is listed twice'],
    ['"title":', 'title:', 't.json:5: This is not valid JSON'],
    ['"robber": [1, 0]', '"robber": [9, 9]', 'pieces.robber: [9,9] is not on the board'],
    ['"standard",', '"bridges", "open-country",', 'exclude each other'],
    ['"board": {', `"deep": ${'['.repeat(5000)}`, 't.json:4: The JSON nests deeper'],
  ])('is refused when %s is spoilt', (from, to, message) => {
    expect(() => json(SAMPLE.replace(from, to))).toThrow(message);
  });
});

describe('a position file', () => {
  const ROAD = '{"edge": [[1, 0], [0, 0]], "player": "Ann"}';

  it('matches players in any letter case', () => {
    expect(position(`{"players": ["ANN"], "roads": [${ROAD}]}`).roads[0].player).toBe('ANN');
  });

  it('may leave out any list, and brings in the rule sets that its pieces need', () => {
    const text =
      '{"buildings": [{"corner": [[3,-1],[2,0],[2,-1]], "player": "Ann"}], "ships": [{"edge": [[3,-1],[2,0]], "player": "Ann"}]}';
    const { players, initialSettlements } = listSpots(base, { position: position(text) });
    expect(initialSettlements).toHaveLength(50);
    expect(players.Ann).toMatchObject({
      cities: [
        [
          [2, -1],
          [2, 0],
          [3, -1],
        ],
      ],
      longestRoad: 1,
    });
    expect([players.Ann.roads.length, players.Ann.ships.length]).toEqual([2, 3]);
    expect(listSpots(base, { position: position('{}') }).players).toEqual({});
  });

  it.each([
    [`{"players": ["Bo"],\n"roads": [${ROAD}]}`, 'p.json:2: roads[0]: "Ann" is not one of the players: Bo.'],
    [`{"roads": [${ROAD}],\n"ships": [${ROAD}]}`, 'p.json:2: ships[0]: Another piece already stands'],
    [`{"roads": [${ROAD.replace('[1, 0]', '[2, 0]')}]}`, 'do not share an edge'],
    [`{"players": ["Ann"], "Road": [${ROAD}]}`, 'Road: A position has only these fields'],
    ['[]', 'one object'],
    ['{"players": ["Ann",]}', 'a comma too many'],
  ])('refuses %s', (text, message) => {
    expect(() => position(text)).toThrow(message);
  });
});

it.each([
  ['Pioneers', GAME, (text: string) => listSpots(game(writePioneers(game(text)).text))],
  ['board JSON', SAMPLE, (text: string) => listSpots(json(text))],
  [
    'position',
    JSON.stringify(JSON.parse(SAMPLE).pieces),
    (text: string) => listSpots(base, { position: position(text) }),
  ],
])('damaged %s text gives a value or a located error', (_, sample, read) => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('', '\n', '-', '9', 's', 'null', '[', '"', ','),
  );
  const damage = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(6), scraps), { minLength: 1, maxLength: 3 });
  const property = fc.property(damage, (cuts) => {
    const text = cuts.reduce(
      (so, [at, length, put]) => so.slice(0, at) + put + so.slice(at + length),
      sample,
    );
    try {
      return read(text) !== undefined;
    } catch (error) {
      return error instanceof InputError && error.place.line !== undefined;
    }
  });
  expect(fc.check(property, { seed: 8, numRuns: 1500 }).counterexample).toBeNull();
});

it('takes a player’s name in any letter case, wherever a position has one', () => {
  const edge = '[[0, 0], [1, 0]]';
  const text = `{"players": ["Red"], "longestRoad": "RED", "visited": [{"edge": ${edge}, "player": "red"}]}`;
  expect(position(text)).toMatchObject({ longestRoad: 'Red', visited: [{ player: 'Red' }] });
});
