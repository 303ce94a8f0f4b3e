import { listOf } from '../words.ts';
import { addYears, formatYear, type Phase, SEASONS } from './phase.ts';

/**
 * Says when something holds: "in the fall of even years", or nothing for always.
 * `years` are the years asked about, in order; each stands for those of its kind up to the next.
 */
export function whenPhrase(
  phases: readonly Pick<Phase, 'year' | 'season'>[],
  years: readonly number[],
  anySeason = false,
): string {
  const [spring = null, fall = null] = SEASONS.map((season) => {
    const held = new Set(phases.filter((phase) => phase.season === season).map(({ year }) => year));
    return held.size > 0 ? yearsPhrase(held, years) : null;
  });
  if (spring === fall || anySeason) return fall ?? spring ?? '';
  const of = (season: string, phrase: string | null): string[] =>
    phrase === null ? [] : [`in the ${season} ${phrase.replace(/^in /, 'of ')}`.trim()];
  return listOf([...of('spring', spring), ...of('fall', fall)]);
}

function yearsPhrase(held: ReadonlySet<number>, years: readonly number[]): string {
  if (!alternates(held, years)) return spans(held, years, 1);
  const halves = ['even', 'odd'].flatMap((name, remainder) => {
    const own = years.filter((year) => Math.abs(year % 2) === remainder);
    return own.some((year) => held.has(year)) ? `in ${name} years ${spans(held, own, 2)}`.trim() : [];
  });
  return listOf(halves);
}

/** The two years before a gap stand for the years in it: if they differ, so do its odd and even years. */
function alternates(held: ReadonlySet<number>, years: readonly number[]): boolean {
  return years.some(
    (year, at) => years[at + 1] !== addYears(year, 1) && held.has(year) !== held.has(years[at - 1] ?? year),
  );
}

function spans(held: ReadonlySet<number>, years: readonly number[], step: number): string {
  const phrases = years.flatMap((first, at) => {
    if (!held.has(first) || held.has(years[at - 1] ?? 0)) return [];
    const next = years.find((year) => year > first && !held.has(year));
    if (next === undefined) return at === 0 ? '' : `from ${formatYear(first)} on`;
    const last = addYears(next, -step);
    return last <= first ? `in ${formatYear(first)}` : `from ${formatYear(first)} to ${formatYear(last)}`;
  });
  return listOf(phrases);
}
