import { squash } from '../../core/closest.ts';
import {
  calendarOf,
  fitPhase,
  formatPhase,
  samePhase,
  seasonsOf,
  USUAL_CALENDAR,
  type Dated,
  type Phase,
  type Season,
} from '../../core/provinces/phase.ts';
import { spellPhaseType, spellSeason } from '../../core/provinces/spelling.ts';
import { NotationError } from './NotationError.ts';

/** Reads `1901`, `-217`, `217 BC` or `AD 9`. Null if it is no year; there is no year 0. */
export function parseYear(text: string): number | null {
  const [, minus, digits, era] =
    /^(?:ad ?)?([-−+]?)(\d{1,9}) ?(bce?|ad|ce)?$/.exec(text.trim().toLowerCase().replaceAll('.', '')) ?? [];
  if (!digits || Number(digits) === 0 || /\d\.\d/.test(text)) return null;
  return (minus && minus !== '+') || era?.startsWith('b') ? -Number(digits) : Number(digits);
}

/** Reads `Fall 1901, Movement`, jDip's other spellings, and `F1901M`. */
export function parsePhase(text: string, variant?: Dated): Phase {
  const calendar = calendarOf(variant);
  const example =
    calendar === USUAL_CALENDAR
      ? { year: 1901, season: 'fall', phase: 'movement' as const }
      : { ...calendar.phases[0], year: calendar.origin };
  const refuse = (cause: string): never => {
    throw new NotationError(
      `"${text.trim()}" is not a phase: ${cause}. Write it like "${formatPhase(example)}" or ${shortPhase(example, variant)}.`,
    );
  };
  const [found] = /-?\d+(?:\s?(?:b\.?c\.?e?|a\.?d\.?)(?![a-z]{2}))?/i.exec(text) ?? refuse('it has no year');
  const year =
    parseYear(found) ?? refuse(Number(found) === 0 ? 'there is no year 0' : `${found} is not a year`);
  // A season of several words is one word here.
  const rest = seasonsOf(variant).reduce(
    (left, name) => left.replace(name, name.replace(/[^\p{L}\d]/gu, '_')),
    text.toLowerCase().replace(found.toLowerCase(), ' '),
  );
  const words = rest.match(/[\p{L}\d_]+/gu) ?? [];
  const seasonIn = (word: string): Season | undefined =>
    seasonsOf(variant).find((name) => squash(name) === squash(word)) ?? spellSeason(word, variant)?.value;
  const seasonAt = words.findIndex(seasonIn);
  const seasonWord = words[seasonAt] ?? refuse('it names no season');
  const season = seasonIn(seasonWord) ?? seasonWord;
  const [phaseWord, extra] = words.toSpliced(seasonAt, 1);
  if (extra !== undefined) refuse(`"${extra}" is one word too many`);
  const moves = calendar.phases.some((at) => at.season === season && at.phase === 'movement');
  const unnamed = !moves || (season === 'fall' && seasonWord.startsWith('w')) ? 'adjustment' : 'movement';
  const phase =
    phaseWord === undefined
      ? unnamed
      : (spellPhaseType(phaseWord)?.value ?? refuse(`"${phaseWord}" is not Movement, Retreat or Adjustment`));
  const nearest = fitPhase({ year, season, phase }, variant);
  if (samePhase(nearest, { year, season, phase })) return nearest;
  return refuse(
    calendar === USUAL_CALENDAR
      ? 'adjustments come only after the fall'
      : `the calendar has no such phase, and the nearest is ${formatPhase(nearest)}`,
  );
}

/** `F1901M`. A season whose first letter could mean another is spelt out. */
export function shortPhase({ year, season, phase }: Phase, variant?: Dated): string {
  const short = spellSeason(season.charAt(0), variant)?.value === season ? season.charAt(0) : season;
  return `${short}${year}${phase.charAt(0)}`.toUpperCase();
}
