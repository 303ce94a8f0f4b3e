import type { Phase } from '../../core/provinces/phase.ts';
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
export function parsePhase(text: string): Phase {
  const refuse = (cause: string): never => {
    throw new NotationError(
      `"${text.trim()}" is not a phase: ${cause}. Write it like "Fall 1901, Movement" or F1901M.`,
    );
  };
  const [found] = /-?\d+(?:\s?(?:b\.?c\.?e?|a\.?d\.?)(?![a-z]{2}))?/i.exec(text) ?? refuse('it has no year');
  const year =
    parseYear(found) ?? refuse(Number(found) === 0 ? 'there is no year 0' : `${found} is not a year`);
  const words = text.replace(found, ' ').match(/[\p{L}\d]+/gu) ?? [];
  const seasonAt = words.findIndex((word) => spellSeason(word));
  const seasonWord = words[seasonAt]?.toLowerCase() ?? refuse('it names no season');
  const [phaseWord, extra] = words.toSpliced(seasonAt, 1);
  if (extra !== undefined) refuse(`"${extra}" is one word too many`);
  const unnamed = seasonWord.startsWith('w') ? 'adjustment' : 'movement';
  const phase =
    phaseWord === undefined
      ? unnamed
      : (spellPhaseType(phaseWord)?.value ?? refuse(`"${phaseWord}" is not Movement, Retreat or Adjustment`));
  const season = spellSeason(seasonWord)?.value ?? 'spring';
  if (phase === 'adjustment' && season === 'spring') refuse('adjustments come only after the fall');
  return { year, season, phase };
}

/** `F1901M`. */
export function shortPhase({ year, season, phase }: Phase): string {
  return `${season.charAt(0)}${year}${phase.charAt(0)}`.toUpperCase();
}
