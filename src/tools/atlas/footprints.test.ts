import { expect, test } from 'vitest';
import { box, collide, disc } from './footprints.ts';

const level = box({ x: 0, y: 0 }, 40, 10, 0);
const slanted = box({ x: 0, y: 0 }, 40, 10, 45);

test.each([
  ['overlapping discs', disc({ x: 0, y: 0 }, 10), disc({ x: 6, y: 6 }, 10), true],
  ['discs apart on a diagonal', disc({ x: 0, y: 0 }, 10), disc({ x: 8, y: 8 }, 10), false],
  ['a disc on the end of a box', level, disc({ x: 24, y: 0 }, 10), true],
  ['a disc off the corner of a box', level, disc({ x: 24, y: 9 }, 10), false],
  ['a disc along a slanted box', slanted, disc({ x: 14, y: 14 }, 10), true],
  ['a disc beside a slanted box', slanted, disc({ x: 14, y: -14 }, 10), false],
  ['crossed boxes', level, box({ x: 0, y: 0 }, 40, 10, 90), true],
  ['parallel slanted boxes', slanted, box({ x: 8, y: -8 }, 40, 10, 45), false],
])('%s', (_, a, b, expected) => {
  expect([collide(a, b), collide(b, a)]).toEqual([expected, expected]);
});
