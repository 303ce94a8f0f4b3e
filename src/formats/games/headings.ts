import { NameIndex } from '../../core/closest.ts';
import {
  addYears,
  formatYear,
  fitPhase,
  samePhase,
  seasonsOf,
  stepPhase,
  type Phase,
  type PhaseType,
  type Season,
} from '../../core/provinces/phase.ts';
import { spellPhaseType, spellSeason } from '../../core/provinces/spelling.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { parseYear } from '../orders/phaseText.ts';

/** What a heading says of the time. A kind of phase may be left to the orders. */
export interface Dating {
  readonly year: number;
  readonly season: Season;
  readonly kind: PhaseType | null;
}

const KINDS: readonly [RegExp, PhaseType][] = [
  [/\bretreats?\b/i, 'retreat'],
  [/\b(?:adjustments?|builds?|unit.placement|removals?)\b/i, 'adjustment'],
  [/\b(?:movements?|moves|diplomacy)\b/i, 'movement'],
];

const kindIn = (text: string): PhaseType | null => KINDS.find(([words]) => words.test(text))?.[1] ?? null;

/** "Retreats", "== Builds ==", "Unit-placement". */
export function kindHeadingIn(text: string): PhaseType | null {
  return /^[\W_]*(?:retreats?|adjustments?|builds?|unit.placement|removals?|movements?|moves|diplomacy)(?: (?:phase|orders|results|(?:and|&) \w+))?[\W_]*$/i.test(
    text,
  )
    ? kindIn(text)
    : null;
}

/** The season and the year of a heading, as it writes them. Only the short form, `F1901M`, has a `letter`. */
function dateWordsIn(text: string, variant: Variant): Partial<Record<'word' | 'year' | 'letter', string>> {
  const seasons = [
    ...seasonsOf(variant).map((season) => season.replace(/[^\p{L} ]/gu, '.')),
    'spring',
    'summer',
    'fall',
    'autumn',
    'winter',
  ];
  const season = `(?<word>${seasons.join('|')})`;
  const found =
    /^[\W_]*(?<word>\p{L})(?<year>-?\d{4}|\d\d)(?<letter>[MRAB]?)[\W_]*$/iu.exec(text) ??
    new RegExp(
      `(?<!\\p{L})${season}(?:[\\s,:]+(?:of|moves|orders|retreats?|builds|adjustments))*[\\s,:]*['’]?(?<year>-?\\d{1,6}(?: ?BC)?)(?!\\d)`,
      'iu',
    ).exec(text) ??
    new RegExp(`(?<year>\\d{3,4}(?: ?BC)?)[\\s,:-]+${season}(?!\\p{L})`, 'iu').exec(text);
  if (found?.groups) return found.groups;
  const [, misspelt, year] = /^[\W_]*(\p{L}{3,8})[\s,]+(\d{4})[\W_]*$/u.exec(text) ?? [];
  return { year, word: misspelt && new NameIndex(seasons.map((name) => [name, name])).match(misspelt)[0] };
}

/** Two digits are a year of the start's century. */
function yearOf(digits: string, { start }: Variant): number | null {
  if (/^\d\d$/.test(digits) && start.year > 1000) return start.year - (start.year % 100) + Number(digits);
  return digits === '0' ? -1 : parseYear(digits);
}

/** The kind of phase that a season stands for, where the variant has no season of that name. */
function kindImplied(word: string, autumnRetreats: boolean): PhaseType | null {
  if (word.startsWith('w')) return 'adjustment';
  return word === 'summer' || (word === 'autumn' && autumnRetreats) ? 'retreat' : null;
}

/** `autumnRetreats`: the text has both falls and autumns, and so calls the fall's retreats autumn. */
export function datingIn(text: string, variant: Variant, autumnRetreats: boolean): Dating | null {
  if (text.length > 120 || !/\d/.test(text)) return null;
  const written = dateWordsIn(text, variant);
  const word = written.word?.toLowerCase() ?? '';
  const season = seasonsOf(variant).find((own) => own === word) ?? spellSeason(word, variant)?.value;
  const year = yearOf(written.year ?? '', variant);
  if (!season || year === null) return null;
  const named = written.letter === undefined ? kindIn(text) : spellPhaseType(written.letter)?.value;
  return { year, season, kind: named ?? (word === season ? null : kindImplied(word, autumnRetreats)) };
}

/** A heading with a season and no year means the next such season. */
export function datingAfter(
  before: Dating | null,
  text: string,
  variant: Variant,
  autumnRetreats: boolean,
): Dating | null {
  if (
    !/^[\W_]*\p{L}+(?: (?:moves|movement|orders|results|retreats?|builds|adjustments))?[\W_]*$/iu.test(
      text,
    ) ||
    text.length > 40
  )
    return null;
  const dating = datingIn(
    `${text.replace(/^[\W_]+|[\W_]+$/g, '')} ${formatYear(before?.year ?? variant.start.year)}`,
    variant,
    autumnRetreats,
  );
  const isSeason =
    dating &&
    new RegExp(`\\b(?:${dating.season.replace(/\W/g, '.')}|summer|autumn|winter)\\b`, 'i').test(text);
  if (!dating || !isSeason) return null;
  const seasons = seasonsOf(variant);
  return before && seasons.indexOf(dating.season) < seasons.indexOf(before.season)
    ? { ...dating, year: addYears(dating.year, 1) }
    : dating;
}

/** The site dates the builds that open a game with its first spring. */
export function phaseOf({ year, season }: Omit<Dating, 'kind'>, phase: PhaseType, variant: Variant): Phase {
  const wanted = { year, season, phase };
  const movement = fitPhase({ ...wanted, phase: 'movement' }, variant);
  if (samePhase(fitPhase(wanted, variant), wanted)) return wanted;
  return phase === 'adjustment'
    ? fitPhase(stepPhase(movement, -1, variant), variant)
    : { ...movement, phase };
}
