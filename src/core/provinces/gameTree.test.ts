import { expect, it } from 'vitest';
import {
  endingAt,
  linesOf,
  lineThrough,
  sharedTurns,
  turnsInLine,
  withLine,
  withoutLine,
  withTurnText,
} from './gameTree.ts';

const game = { turns: turnsInLine(['a', 'b', 'c', '']) };
const texts = (tree) => linesOf(tree).map((line) => line.map(({ text }) => text).join());
const write = (tree, id, text) =>
  withTurnText(
    tree,
    tree.turns.find((turn) => turn.id === id),
    { text },
    (other) => other.trim() === text.trim(),
  );

it('other orders for an old turn start a new line, and keep the old one', () => {
  const { game: branched, cursor } = write(game, 2, 'x');
  expect(texts(branched)).toEqual(['a,b,c,', 'a,x']);
  expect(texts(write(branched, cursor, 'xy').game)).toEqual(['a,b,c,', 'a,xy']);
  expect(sharedTurns(...linesOf(branched))).toBe(1);
  expect([
    lineThrough(branched, null).length,
    lineThrough(branched, 1).length,
    lineThrough(branched, cursor).length,
  ]).toEqual([4, 4, 2]);
});

it('text that changes no order starts no line, and the old orders lead back to the old one', () => {
  expect(texts(write(game, 1, 'a\n').game)).toEqual(['a\n,b,c,']);
  const { game: branched, cursor } = write(game, 2, 'x');
  expect(write(branched, cursor, 'b')).toEqual({ game, cursor: 2 });
});

it('a line goes without the turns that it shares, and a game can end at any turn', () => {
  const { game: branched } = write(game, 2, 'x');
  expect(texts(withoutLine(branched, linesOf(branched)[0]))).toEqual(['a,x']);
  expect(withoutLine(game, linesOf(game)[0])).toBe(game);
  const [oldest] = linesOf(branched);
  expect(withLine(withoutLine(branched, oldest), oldest).game).toEqual(branched);
  // A newer line has taken the place of the one that was dropped.
  const [, newest] = linesOf(branched);
  const { game: rewritten } = write(withoutLine(branched, newest), 2, 'y');
  expect(texts(withLine(rewritten, newest).game)).toEqual(['a,b,c,', 'a,y', 'a,x']);
  expect(texts(endingAt(branched, branched.turns[1]))).toEqual(['a,b']);
});
