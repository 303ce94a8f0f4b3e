import { listOf } from '../words.ts';
import { addYears, formatYear, type Phase } from './phase.ts';

/**
 * Says when something holds: "in the fall of even years", or nothing for always.
 * `asked` are the phases asked about; each year stands for those of its kind up to the next.
 */
export function whenPhrase(
  phases: readonly Pick<Phase, 'year' | 'season'>[],
  asked: readonly Phase[],
  anySeason = false,
): string {
  const years = [...new Set(asked.map(({ year }) => year))].toSorted((a, b) => a - b);
  const seasons = [
    ...new Set(asked.flatMap(({ season, phase }) => (anySeason || phase === 'movement' ? season : []))),
  ];
  const phrases = seasons.map((season) => {
    const held = new Set(phases.filter((phase) => phase.season === season).map(({ year }) => year));
    return held.size > 0 ? yearsPhrase(held, years) : null;
  });
  if (new Set(phrases).size === 1 || anySeason) return phrases.findLast((phrase) => phrase !== null) ?? '';
  return listOf(
    phrases.flatMap((phrase, at) =>
      phrase === null ? [] : `in the ${seasons[at]} ${phrase.replace(/^in /, 'of ')}`.trim(),
    ),
  );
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
