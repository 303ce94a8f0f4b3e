import { expect, it } from 'vitest';
import { paint } from '../../core/hexes/editing.ts';
import { writeBoardJson } from '../../formats/hexes/boardJson.ts';
import { BUNDLED_BOARDS } from '../../formats/hexes/bundledBoards.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { bundledBoard, pioneersText, textFile } from '../../testing/hexes.ts';
import { checkBoard } from './checkBoard.ts';

const check = (rows: string, more = '', chits = '5') =>
  checkBoard(readBoardFile(textFile('t.game', pioneersText(rows, `num-players 2\n${more}`, chits))));

it.each(BUNDLED_BOARDS)('finds nothing on $name', ({ name }) => {
  expect(checkBoard(bundledBoard(name))).toEqual([]);
});

it('finds a port facing no land and adjacent reds at once, each on its line', () => {
  expect(check('so3,t0,p1\nf2,h3', '', '5,9,6,8')).toMatchObject([
    {
      code: 'board/port-faces-no-land',
      file: 't.game',
      line: 4,
      message: expect.stringMatching(/east \(side 0\) or south-east \(side 5\)/),
    },
    {
      code: 'board/adjacent-reds',
      severity: 'warning',
      line: 5,
      message: expect.stringMatching(/field 6.*hills 8/),
    },
  ]);
});

it('finds a producing hex without a token, on its line of a JSON board', () => {
  const base = bundledBoard('base');
  const text = writeBoardJson({ ...base, board: paint(base.board, [1, 0], { kind: 'token', token: null }) });
  const [problem, ...others] = checkBoard(readBoardFile(textFile('b.json', text)));
  expect([problem.code, others]).toEqual(['board/no-token', []]);
  expect(text.split('\n')[problem.line - 1]).toContain('"hex":[1,0]');
});

it('counts the starting spots that fit together, not the legal corners', () => {
  expect(check('t0')).toMatchObject([
    { severity: 'error', code: 'board/too-few-starts', message: expect.stringMatching(/need 4 .* only 3/) },
  ]);
  expect(check('t0,p1')).toEqual([]);
  expect(check('t0,p1', 'num-players 3')[0].message).toMatch(/need 6 .* only 5/);
  expect(check('t0,p1', [1, 2, 3, 4].map((corner) => `nosetup 0 0 ${corner}`).join('\n'))).toHaveLength(1);
});
