import { capitalise } from '../words.ts';

export const PHASE_TYPES = ['movement', 'retreat', 'adjustment'] as const;

/** In lower case. A variant's calendar may have others. */
export type Season = 'spring' | 'fall' | (string & {});
export type PhaseType = (typeof PHASE_TYPES)[number];

/** There is no year 0, and BC years are negative. */
export interface Phase {
  readonly year: number;
  readonly season: Season;
  readonly phase: PhaseType;
}

/** The phases of a game, which come round for ever. A retreat phase follows each movement phase. */
export interface Calendar {
  /** One round, in game order. Here `year` counts the years since the round began. */
  readonly phases: readonly [Phase, ...Phase[]];
  /** How many years a round takes. */
  readonly years: number;
  /** Any year in which a round begins. */
  readonly origin: number;
}

export const USUAL_CALENDAR: Calendar = {
  phases: [
    { year: 0, season: 'spring', phase: 'movement' },
    { year: 0, season: 'spring', phase: 'retreat' },
    { year: 0, season: 'fall', phase: 'movement' },
    { year: 0, season: 'fall', phase: 'retreat' },
    { year: 0, season: 'fall', phase: 'adjustment' },
  ],
  years: 1,
  origin: 1,
};

/** A variant, or anything else that may have a calendar of its own. */
export interface Dated {
  readonly calendar?: Calendar;
}

export function calendarOf(dated?: Dated): Calendar {
  return dated?.calendar ?? USUAL_CALENDAR;
}

export function seasonsOf(dated?: Dated): Season[] {
  return [...new Set(calendarOf(dated).phases.map(({ season }) => season))];
}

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

/** Phases on an unbroken scale, in game order. One that the calendar lacks counts as the nearest that has its `keep`. */
export function phaseIndex(wanted: Phase, dated?: Dated, keep: keyof Phase = 'phase'): number {
  const { phases, years, origin } = calendarOf(dated);
  const since = yearIndex(wanted.year) - yearIndex(origin);
  const round = Math.floor(since / years);
  const year = since - round * years;
  const exact = phases.findIndex(
    (at) => at.year === year && at.season === wanted.season && at.phase === wanted.phase,
  );
  if (exact >= 0) return round * phases.length + exact;
  const misfit = (at: Phase): number =>
    (keep !== 'year' && at[keep] !== wanted[keep] ? 4 * years + 4 : 0) +
    4 * Math.abs(at.year - year) +
    (at.phase === wanted.phase ? 0 : 2) +
    (at.season === wanted.season ? 0 : 1);
  return round * phases.length + phases.indexOf(phases.reduce((a, b) => (misfit(b) < misfit(a) ? b : a)));
}

export function phaseAt(index: number, dated?: Dated): Phase {
  const { phases, years, origin } = calendarOf(dated);
  const round = Math.floor(index / phases.length);
  const { year, season, phase } = phases[index - round * phases.length] ?? phases[0];
  return { year: addYears(origin, round * years + year), season, phase };
}

export function stepPhase(from: Phase, steps = 1, variant?: Dated): Phase {
  return phaseAt(phaseIndex(from, variant) + steps, variant);
}

/** The calendar's phase that is nearest to the one wanted. */
export function fitPhase(wanted: Phase, dated?: Dated, keep?: keyof Phase): Phase {
  return phaseAt(phaseIndex(wanted, dated, keep), dated);
}

/** Every phase of some rounds, from the round that holds the year. */
export function roundsFrom(year: number, rounds: number, dated?: Dated): Phase[] {
  const { phases } = calendarOf(dated);
  const first = Math.floor(phaseIndex({ ...phases[0], year }, dated) / phases.length) * phases.length;
  return Array.from({ length: rounds * phases.length }, (_, step) => phaseAt(first + step, dated));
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
