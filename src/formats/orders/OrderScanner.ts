import { coastName } from '../../core/provinces/names.ts';
import type { UnitType } from '../../core/provinces/order.ts';
import type { Location, Province } from '../../core/provinces/ProvinceMap.ts';
import { COASTS, spellUnitType, type Coast } from '../../core/provinces/spelling.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { listOf } from '../../core/words.ts';
import { coastNames, powerNames, provinceNames } from './nameIndexes.ts';
import { didYouMean, NotationError } from './NotationError.ts';
import { type Keyword, KEYWORD_OF, unitTypeOf, FILLERS } from './vocabulary.ts';

interface Token {
  /** In lower case. Every dash and arrow is `-`. */
  readonly word: string;
  /** It follows a slash or a bracket, as a coast does. */
  readonly marked: boolean;
  readonly start: number;
  readonly end: number;
}

const LONGEST_ORDER = 500;
const LONGEST_NAME = 8;
const LONGEST_COAST = 3;

/** Walks through a typed order. Names may hold spaces and hyphens, so the map's names guide it. */
export class OrderScanner {
  private readonly text: string;
  private readonly variant: Variant;
  private readonly tokens: readonly Token[];
  private at = 0;

  constructor(text: string, variant: Variant, from = 0) {
    if (text.length > LONGEST_ORDER)
      throw new NotationError(`An order cannot be over ${LONGEST_ORDER} characters long.`);
    this.text = text;
    this.variant = variant;
    this.tokens = [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’._]*|[-–—−=>→⇒]+/gu)]
      .filter(({ index }) => index >= from)
      .map(({ 0: found, index }) => ({
        word: /^[\p{L}\p{N}]/u.test(found) ? found.toLowerCase().replaceAll('.', '') : '-',
        marked: /[/(]/.test(text.charAt(index - 1)),
        start: index,
        end: index + found.length,
      }));
  }

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  /** Steps over the next word if it is one of these keywords. */
  take(...keywords: Keyword[]): Keyword | null {
    const keyword = KEYWORD_OF.get(this.word(0));
    if (!keyword || !keywords.includes(keyword)) return null;
    this.at++;
    return keyword;
  }

  /** As `take`, where a place could come next: a province that is spelt like a keyword wins. */
  takeLeading(...keywords: Keyword[]): Keyword | null {
    return provinceNames(this.variant.map).exact(this.word(0)) ? null : this.take(...keywords);
  }

  /** Steps over a power's name or adjective, as in "French A par". It counts only before a unit, a place or a verb. */
  takePower(): string | null {
    this.skipFillers();
    for (let length = 1; length <= 3; length++) {
      const next = this.word(length);
      const verb = KEYWORD_OF.get(next);
      const leads =
        verb === 'waive' || ((verb === 'build' || verb === 'disband') && this.word(length + 1) !== '');
      const power = powerNames(this.variant).exact(this.phrase(length).replace(/['’]s$/, ''));
      if (!power || !(unitTypeOf(next) || leads || this.placeFollows(length))) continue;
      this.at += length;
      return power.name;
    }
    return null;
  }

  /** "Italian Ven", but neither "English Channel" nor "Norway Sweden". */
  private placeFollows(ahead: number): boolean {
    const names = provinceNames(this.variant.map);
    if (this.endsName(ahead) || names.exact(this.phrase(ahead))) return false;
    return this.matches(this.phrase(ahead + 1)).length === 0;
  }

  /** With `mayEnd`, no place need follow. */
  takeUnitType(mayEnd = false): UnitType | undefined {
    this.skipFillers();
    const names = provinceNames(this.variant.map);
    // "an army", "a new fleet"
    const article = ['a', 'an'].includes(this.word(0)) ? (this.word(1) === 'new' ? 2 : 1) : 0;
    const named =
      unitTypeOf(this.word(article)) && this.word(article) !== 'w' && (mayEnd || !this.endsName(article + 1));
    if (named && !names.exact(this.word(article))) this.at += article;
    const type = unitTypeOf(this.word(0));
    if (!type || this.word(1) === '-') return undefined;
    // "W Med" and "Ship Island" are places.
    const isPlace =
      type === 'wing' ? !this.variant.wings : this.word(0).length > 1 && !spellUnitType(this.word(0));
    if (
      isPlace &&
      (this.matches(this.phrase(2)).length > 0 || (names.exact(this.word(0)) && this.endsName(1)))
    ) {
      if (!names.exact(this.word(1))) return undefined;
    }
    this.at++;
    return type;
  }

  /** Reads a province, with its coast if one follows. */
  place(what: string): Location {
    this.skipFillers();
    const before = this.coastBeforeName();
    if (this.done || this.word(0) === '-') throw new NotationError(`The order does not say ${what}.`);
    const length = this.nameLength();
    const province = this.province(length);
    this.at += length;
    const found = before ?? this.coastAt(0);
    if (!found) return province.location;
    this.at += found.length;
    const berth = province.berths.find(({ coast }) => coast === found.coast);
    if (berth || province.berths.length < 2) return berth ?? province.location;
    const coasts = province.berths.flatMap(({ coast }) => (coast ? coastName(coast) : []));
    throw new NotationError(
      `${province.name} has no ${coastName(found.coast)} coast, only ${listOf(coasts)}.`,
    );
  }

  end(): void {
    const rest = this.tokens[this.at];
    if (!rest) return;
    const another = /[,;]\s*$/.test(this.text.slice(0, rest.start)) ? ' Give one order at a time.' : '';
    throw new NotationError(
      `"${this.text.slice(rest.start).trim()}" makes no sense at the end of this order.${another}`,
    );
  }

  /** Steps over "the" and "from", unless they begin a name, or are one: Thebes is `the`. */
  private skipFillers(): void {
    const names = provinceNames(this.variant.map);
    while (FILLERS.includes(this.word(0)) && this.word(1) !== '') {
      const known = this.knownLength();
      if (known > 1 || (names.exact(this.word(0)) && this.endsName(1))) return;
      this.at++;
    }
  }

  /** Steps over "north coast of". */
  private coastBeforeName(): { coast: Coast; length: number } | null {
    const found = this.word(2) === 'of' && this.knownLength() < 4 ? this.coastAt(0) : null;
    if (found?.length !== 2) return null;
    this.at += 3;
    return { coast: found.coast, length: 0 };
  }

  private word(ahead: number): string {
    return this.tokens[this.at + ahead]?.word ?? '';
  }

  private phrase(length: number): string {
    return this.text.slice(this.tokens[this.at]?.start, this.tokens[this.at + length - 1]?.end);
  }

  /** The words up to the next keyword or coast, or just the known name that they begin with if they are no name. */
  private nameLength(): number {
    const names = provinceNames(this.variant.map);
    const known = this.knownLength();
    // "Mid-Atl", whose second half is no place to move to.
    const hyphened =
      this.word(known) === '-' && !/\s/.test(this.phrase(known + 2).slice(this.phrase(known).length));
    if (
      hyphened &&
      this.word(known + 1) &&
      this.matches(this.word(known + 1)).length === 0 &&
      this.matches(this.phrase(known + 2)).length > 0
    )
      return known + 2;
    let length = known;
    while (!this.endsName(length)) length++;
    if (length === known || !names.exact(this.phrase(known))) return length;
    const typed = this.phrase(length);
    if (this.matches(typed).length > 0) return length;
    return names.exact(this.word(known)) || names.suggest(typed).length === 0 ? known : length;
  }

  private endsName(ahead: number): boolean {
    return this.word(ahead) === '' || KEYWORD_OF.has(this.word(ahead)) || this.coastAt(ahead) !== null;
  }

  /** The number of words in the longest known name here, or 1. */
  private knownLength(): number {
    const names = provinceNames(this.variant.map);
    let length = 1;
    for (let longer = 2; longer <= LONGEST_NAME && this.word(longer - 1) !== ''; longer++) {
      const last = this.word(longer - 1);
      // "lon-don" is a move, if Don is a province; and "par S" is a support, not Paris misspelt.
      const separate =
        (KEYWORD_OF.has(last) && !this.endsInOwnWord(longer)) ||
        (this.word(longer - 2) === '-' && names.exact(last) && names.exact(this.phrase(longer - 2)));
      if (!separate && names.exact(this.phrase(longer))) length = longer;
    }
    return length;
  }

  /** Whether these words are a full name whose last word stands apart in it too, as in "Last Stand". */
  private endsInOwnWord(length: number): boolean {
    const province = provinceNames(this.variant.map).exact(this.phrase(length));
    return province?.name.toLowerCase().endsWith(` ${this.word(length - 1)}`) ?? false;
  }

  private coastAt(ahead: number): { coast: Coast; length: number } | null {
    const named = this.namedCoastAt(ahead);
    if (named) return named;
    const dash = this.word(ahead) === '-' ? 1 : 0;
    const word = this.word(ahead + dash);
    const short = COASTS.find((coast) => coast === word);
    if (short && !(dash && provinceNames(this.variant.map).exact(word)))
      return { coast: short, length: dash + 1 };
    const long = COASTS.find((coast) => [coastName(coast), coast.charAt(0)].includes(word));
    if (!long || dash) return null;
    if (this.word(ahead + 1) === 'coast') return { coast: long, length: 2 };
    const token = this.tokens[this.at + ahead];
    // "spa/s" and "Spain (south)", but not "A par (S A gas)".
    const alone = token?.marked && (this.text[token.start - 1] === '/' || this.text[token.end] === ')');
    // Nor "A vie (S) A bud", where a unit follows and no verb.
    const supports =
      word === 's' &&
      this.text[token?.end ?? 0] === ')' &&
      this.word(ahead + 1) !== '' &&
      !KEYWORD_OF.has(this.word(ahead + 1));
    return alone && !supports ? { coast: long, length: 1 } : null;
  }

  /** "meo/river", "Memphis (river)" and "Memphis river coast". */
  private namedCoastAt(ahead: number): { coast: Coast; length: number } | null {
    const first = this.tokens[this.at + ahead];
    for (let length = LONGEST_COAST; first && first.word !== '-' && length > 0; length--) {
      const last = this.tokens[this.at + ahead + length - 1];
      const coast =
        last &&
        last.word !== '-' &&
        coastNames(this.variant.map).exact(this.text.slice(first.start, last.end));
      const spelt = this.word(ahead + length) === 'coast';
      if (coast && (first.marked || spelt)) return { coast, length: length + Number(spelt) };
    }
    return null;
  }

  private matches(typed: string): Province[] {
    const names = provinceNames(this.variant.map);
    const matches = names.match(typed);
    // People mix up seas and oceans: "Arctic Sea".
    const bare = typed.replace(/ (sea|ocean)$/i, '');
    return matches.length > 0 || bare === typed
      ? matches
      : names.match(bare).filter(({ kind }) => kind === 'sea');
  }

  private province(length: number): Province {
    const names = provinceNames(this.variant.map);
    const typed = this.phrase(length);
    const matches = this.matches(typed);
    const [only, second] = matches;
    if (only && !second) return only;
    const candidates = (only ? matches : names.suggest(typed)).slice(0, 8);
    const start = this.tokens[this.at]?.start ?? 0;
    const choices = candidates.map(({ id, name }) => ({
      label: name,
      text: this.text.slice(0, start) + id + this.text.slice(start + typed.length),
    }));
    const fault = only ? `"${typed}" is ambiguous.` : `There is no province "${typed}".`;
    throw new NotationError(`${fault} ${didYouMean(choices)}`.trimEnd(), choices);
  }
}
