import { mentionedYears } from '../../../core/provinces/borderYears.ts';
import { addYears } from '../../../core/provinces/phase.ts';
import type { Variant } from '../../../core/provinces/variant.ts';

const YEARS_OF_A_GAME = 12;

/** Years this close are joined up, so that an ordinary variant's slider has no gaps. */
const WIDEST_GAP = 40;

/** The years that the slider stops at: the game's own, and those around every year that a border mentions. */
export function yearStops(
  { map, start }: Pick<Variant, 'map' | 'start'>,
  also: readonly number[] = [],
): number[] {
  const around = mentionedYears(map).flatMap((year) => [
    year === start.year ? year : addYears(year, -1),
    addYears(year, 1),
  ]);
  const marks = [
    ...new Set([start.year, addYears(start.year, YEARS_OF_A_GAME), ...around, ...also]),
  ].toSorted((a, b) => a - b);
  return marks.flatMap((year, index) => {
    const gap = (marks[index + 1] ?? Infinity) - year;
    return Array.from({ length: gap <= WIDEST_GAP ? gap : 1 }, (_, step) => year + step).filter(
      (stop) => stop !== 0,
    );
  });
}
