import { boxAround, distance, type Box, type Point } from '../../../core/geometry/points.ts';
import { fillPatch, patchesOf, type Patch, type Raster } from '../../../core/geometry/raster/Raster.ts';
import { swollen } from './ink.ts';

/** Ink that hangs together. */
interface Mark {
  readonly patch: Patch;
  readonly box: Box;
  /** Where each of its rows of ink begins and ends. */
  readonly ends: readonly Point[];
}

/** A ring as small and as round as this marks a centre. */
function isRing({ box, ends }: Mark, side: number): boolean {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return (
    box.width < side / 32 &&
    Math.abs(box.width - box.height) <= 2 &&
    ends.every((end) => distance(end, middle) < box.width / 2 + 1.5)
  );
}

/** Letters too large to be told by themselves: three or more close together on one base line. */
function inRows(marks: readonly Mark[], side: number): Mark[] {
  const letters = marks
    .filter(({ box }) => box.height > side / 90 && box.height < side / 9 && box.width < 3 * box.height)
    .toSorted((a, b) => a.box.x - b.box.x);
  const rows: Mark[][] = [];
  for (const letter of letters) {
    const { x, y, height } = letter.box;
    const follows = ({ box }: Mark): boolean => {
      const tall = Math.max(height, box.height);
      const offLine = Math.min(Math.abs(y + height - box.y - box.height), Math.abs(y - box.y));
      return (
        Math.min(height, box.height) > tall / 2 &&
        offLine < tall / 12 + 1 &&
        Math.abs(x - box.x - box.width) < tall * 0.4
      );
    };
    const row = rows.find((each) => each.slice(-2).some(follows));
    if (row) row.push(letter);
    else rows.push([letter]);
  }
  return rows
    .filter((row) => row.length > 2 || row.some(({ box }) => box.width > 1.6 * box.height && row.length > 1))
    .flat();
}

/** Rubs out letters, specks and the marks of centres. A dash of a broken line is none of them. */
export function withoutLettering(ink: Raster<Uint8Array>): Raster<Uint8Array> {
  const { width, height } = ink;
  const side = Math.max(width, height);
  const cells = ink.cells.slice();
  const marks = [...patchesOf({ width, height, cells: swollen(cells, width, 1) })].map((patch): Mark => {
    const ends = patch.runs.flatMap(([from, to]) =>
      [from, to - 1].map((pixel) => ({ x: pixel % width, y: Math.floor(pixel / width) })),
    );
    return { patch, ends, box: boxAround(ends, 0.5) };
  });
  const isLitter = (mark: Mark): boolean => {
    const {
      box,
      patch: { runs, size },
    } = mark;
    const length = Math.hypot(box.width, box.height);
    const isDash = length > 10 && size / length < Math.min(length / 2.6, side / 130);
    const strokes = (): number =>
      runs.reduce(
        (sum, [from, to]) =>
          sum + cells.subarray(from, to).filter((cell, at, row) => cell && !row[at - 1]).length,
        0,
      );
    const isWord =
      box.height < side / 28 &&
      box.width < side / 4 &&
      size > box.width * box.height * 0.35 &&
      strokes() > 2.2 * box.height;
    return (length < side / 45 && !isDash) || isWord || isRing(mark, side);
  };
  for (const { patch } of [...marks.filter(isLitter), ...inRows(marks, side)]) fillPatch(cells, patch, 0);
  return { width, height, cells };
}
