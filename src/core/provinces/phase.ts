import { capitalise } from '../words.ts';

export const SEASONS = ['spring', 'fall'] as const;
export const PHASE_TYPES = ['movement', 'retreat', 'adjustment'] as const;

export type Season = (typeof SEASONS)[number];
export type PhaseType = (typeof PHASE_TYPES)[number];

/** There is no year 0, and BC years are negative. */
export interface Phase {
  readonly year: number;
  readonly season: Season;
  readonly phase: PhaseType;
}

/** A year's phases in game order. */
export const YEAR_OF_PLAY = [
  { season: 'spring', phase: 'movement' },
  { season: 'spring', phase: 'retreat' },
  { season: 'fall', phase: 'movement' },
  { season: 'fall', phase: 'retreat' },
  { season: 'fall', phase: 'adjustment' },
] as const;

/** Years on an unbroken scale, on which 1 BC is 0. */
export function yearIndex(year: number): number {
  return year < 0 ? year + 1 : year;
}

export function yearAt(index: number): number {
  return index <= 0 ? index - 1 : index;
}

export function addYears(year: number, years: number): number {
  return yearAt(yearIndex(year) + years);
}

/** Phases on an unbroken scale, in game order. */
export function phaseIndex({ year, season, phase }: Phase): number {
  const step = YEAR_OF_PLAY.findIndex(
    (at) => at.phase === phase && (at.season === season || phase === 'adjustment'),
  );
  return yearIndex(year) * YEAR_OF_PLAY.length + step;
}

export function stepPhase(from: Phase, steps = 1): Phase {
  const index = phaseIndex(from) + steps;
  const years = Math.floor(index / YEAR_OF_PLAY.length);
  return { year: yearAt(years), ...(YEAR_OF_PLAY[index - years * YEAR_OF_PLAY.length] ?? YEAR_OF_PLAY[0]) };
}

export function samePhase(a: Phase, b: Phase): boolean {
  return a.year === b.year && a.season === b.season && a.phase === b.phase;
}

export function formatYear(year: number): string {
  return year < 0 ? `${-year} BC` : `${year}`;
}

/** "Fall 1901, Movement". */
export function formatPhase({ year, season, phase }: Phase): string {
  return `${capitalise(season)} ${formatYear(year)}, ${capitalise(phase)}`;
}
