import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { FOR_EVER } from '../../../core/provinces/borderWords.ts';
import { mentionedYears } from '../../../core/provinces/borderYears.ts';
import { addYears, calendarOf, fitPhase } from '../../../core/provinces/phase.ts';
import type { Variant } from '../../../core/provinces/variant.ts';

const ROUNDS_OF_A_GAME = 12;

/** Years this close are joined up, so that an ordinary variant's slider has no gaps. */
const WIDEST_GAP = 40;

/** The years that the slider stops at: the game's own, and those around every year that a border or a rule mentions. */
export function yearStops(variant: Variant, also: readonly number[], engine: RuleEngine): number[] {
  const { map, start } = variant;
  const { years } = calendarOf(variant);
  const onCalendar = (year: number): number => fitPhase({ ...start, year }, variant, 'year').year;
  const around = mentionedYears(map, engine)
    .filter((year) => Math.abs(year) !== FOR_EVER)
    .flatMap((year) => [
      year >= start.year ? Math.max(addYears(year, -years), start.year) : addYears(year, -years),
      addYears(year, years),
    ]);
  const marks = [
    ...new Set([
      start.year,
      addYears(start.year, ROUNDS_OF_A_GAME * years),
      ...around.map(onCalendar),
      ...also,
    ]),
  ].toSorted((a, b) => a - b);
  return marks.flatMap((year, index) => {
    const gap = (marks[index + 1] ?? Infinity) - year;
    return Array.from({ length: gap <= WIDEST_GAP * years ? gap : 1 }, (_, step) => year + step).filter(
      (stop) => stop !== 0 && onCalendar(stop) === stop,
    );
  });
}
