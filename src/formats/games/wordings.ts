import type { Mark } from '../../core/provinces/review/record.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { provinceNames } from '../orders/nameIndexes.ts';

/** An order as a source wrote it, apart from the verdict that came with it. */
export interface Worded {
  /** As `parseOrder` reads it. */
  readonly notation: string;
  /** Null where the line has no verdict. */
  readonly marks: Mark[] | null;
  /** A program wrote its verdict, and so leaves only successes bare. */
  readonly isJudged: boolean;
  /** It is in the words of a site, which lists every unit and marks only failures. */
  readonly fromSite: boolean;
}

const FAILURE = 'fail(?:s|ed|ure)?|bounce[ds]?|cut|no convoy|disrupted|illegal|invalid|destroyed';
const VERDICT = `(?:${FAILURE}|void|dislodged|disband|ok|succe(?:eds|eded|ss)|resolved)`;
/** `(*cut, dislodged*)`, `(fail)`, `[bounced]`, `*bounce*` and `- FAILS`. */
const MARKED = new RegExp(
  `\\(\\*[^*]{0,60}\\*\\)|[([*]${VERDICT}(?:,? ${VERDICT})?[)\\]*]|\\s(?:[-–=]+>?\\s*)?(?:fails|failed|bounces|bounced|succeeds|succeeded|resolved|dislodged)[.!]?\\s*$`,
  'gi',
);

/** How jDip's sentences, and game masters' remarks, begin. */
export const SENTENCE =
  /^(?:Bounce[ds]?|Dislodged|Fail(?:s|ed)|Cut|Invalid|Illegal|Void|Ignored|Cannot|Destroyed|Support (?:cut|failed|not|is)|Supported|Convoy (?:path|disrupted|failed)|Convoyed|Corresponding|Move (?:failed|fails)|No (?:convoy|valid|matching|path|order)|Order (?:does|not|was|is)|Unit (?:cannot|destroyed|was|has|is|disbanded)|The (?:supported|convoyed|unit))\b/;

export function marksIn(words: string): Mark[] {
  const failed = new RegExp(`\\b(?:${FAILURE}|cannot|ignored|no (?:valid|path))\\b`, 'i').test(words);
  const unmatched = /\bvoid\b|\bmatch|\bcorresponding\b|^supported/i.test(words);
  return [
    ...(unmatched ? (['void'] as const) : failed ? (['failed'] as const) : []),
    ...(/(?<!be )\bdislodged\b/i.test(words) ? (['dislodged'] as const) : []),
  ];
}

/** webDiplomacy names the destination before the origin. */
const SITE_WORDINGS: readonly [RegExp, string][] = [
  [/^the (army|fleet) at (.+?) support move to (.+) from (.+)/i, '$1 $2 S $4 - $3'],
  [/^the (army|fleet) at (.+?) support hold to (.+)/i, '$1 $2 S $3'],
  [/^the (army|fleet) at (.+?) convoy to (.+) from (.+)/i, '$1 $2 C $4 - $3'],
  [/^the (army|fleet) at (.+)/i, '$1 $2'],
  [/^destroy the unit at (.+)/i, 'disband $1'],
  [/^build (army|fleet) at (.+)/i, 'build $1 $2'],
  [/^do not use build order/i, 'waive'],
  [/^defaults, removing (.+)/i, 'disband $1'],
  [/^((?:army|fleet) .+), no order processed/i, '$1 H'],
];

export function wordedAs(text: string): Worded {
  const gap = [...text.matchAll(/\s+(?=[A-Z])/g)].find(
    ({ 0: space, index }) => index > 4 && SENTENCE.test(text.slice(index + space.length)),
  );
  const [order, sentence] = gap
    ? [text.slice(0, gap.index).replace(/\s[-–=]+>?$/, ''), text.slice(gap.index).trim()]
    : [text, ''];
  const verdicts = [...(order.match(MARKED) ?? []), ...(sentence ? [sentence] : [])];
  // Postal zines write A(Vie) and Std.
  const bare = order
    .replace(MARKED, '')
    .trim()
    .replace(/\.$/, '')
    .replace(/\b([AF]) ?\((\p{L}[^()]{1,30})\)/gu, '$1 $2')
    .replace(/\sstd$/i, ' H');
  const site = SITE_WORDINGS.find(([wording]) => wording.test(bare));
  const fromJudge =
    /^(?:Army|Fleet) .*(?:->|HOLD|SUPPORT|CONVOY|DISBAND).*\.\s*(?:\(\*.*)?$|^(?:Builds|Removes) .*\.\s*(?:\(\*.*)?$/.test(
      text,
    );
  // The Python package marks a retreat that fails only by what becomes of the unit.
  const disbanded = verdicts.some((verdict) => /disband/i.test(verdict)) && / R | retreats? |->/.test(bare);
  return {
    notation: site ? bare.replace(...site) : bare,
    marks:
      verdicts.length > 0
        ? [...new Set([...verdicts.flatMap(marksIn), ...(disbanded ? (['failed'] as const) : [])])]
        : null,
    fromSite: site !== undefined || fromJudge,
    isJudged: sentence !== '' || /\(\*/.test(text),
  };
}

const VERB = /\s(?:[SCHR]|holds?|supports?|convoys?|to|moves?|retreats?|disbands?)(?:[\s.]|$)|[-–—→]|=>/i;

/** Whether a line is meant as an order, however badly. */
export function looksLikeOrder(notation: string, variant: Variant, underPower: boolean): boolean {
  const names = provinceNames(variant.map);
  if (/^(?:army|fleet|wing)\s+\S/i.test(notation))
    return underPower || VERB.test(notation) || names.match(notation.replace(/^\S+\s+/, '')).length > 0;
  if (
    /^(?:builds?|disbands?|removes?|destroys?):?\s+(?:an? |the )?(?:new )?(?:army|fleet|wing|[AFW])\s|^(?:(?:\d|one) )?(?:builds? )?waive[sd]?(?: \S+){0,2}$/i.test(
      notation,
    )
  )
    return true;
  const [, unit, rest = ''] =
    /^(?:(?:builds?|disbands?|removes?|destroys?):?\s+)?(?:([AFW])[\s.]+|(?=\S))(.*)/i.exec(notation) ?? [];
  const words = rest.split(/[\s/(–—→-]+/).slice(0, 12);
  const named = [1, 2, 3, 4].some((length) => names.exact(words.slice(0, length).join(' ')));
  const acts = VERB.test(rest) || /^(?:build|disband|remove|destroy)|\s[BD]$/i.test(notation);
  if (named) return unit ? acts || words.length <= 4 : acts && words.length <= (underPower ? 10 : 6);
  return (
    unit !== undefined &&
    words.length <= 10 &&
    (/\s[SCH](?:\s|$)|\s?[-–—→]>?\s?\S/.test(rest) || (underPower && acts && /^[A-Z]/.test(rest)))
  );
}

export function isVerdict(text: string): boolean {
  return new RegExp(`^${VERDICT}(?:,? ${VERDICT})?$`, 'i').test(text);
}

/** Among a power's orders, a few words may be an order with every name misspelt. Chat has more, or a sentence's shape. */
export function mayBeOrder(notation: string, variant: Variant): boolean {
  const words = notation.split(/[\s/–—→-]+/).filter(Boolean);
  if (words.length < 2 || words.length > 6 || /[!?:@\d]|www|http/.test(notation)) return false;
  const isPlace = (word: string): boolean =>
    word.length > 2 && provinceNames(variant.map).match(word).length > 0;
  const places = words.filter(isPlace).length;
  return (
    places > 1 ||
    (isPlace(words[0] ?? '') && words.length < 4) ||
    (words.length < 4 && /\p{L}\s*(?:->?|[–→])\s*\p{Lu}|\sholds?$/u.test(notation))
  );
}

/** "F rum H (dislodged, retreats to sev)" is two orders. */
export function withRetreatApart(text: string): string[] {
  const [, order = '', unit = '', to] =
    /^(((?:[AF]|army|fleet) \S+) .*?)\s*[([](?:\w+[,;] )?(?:retreats? (?:to )?([^()[\]]{2,40})|disband(?:s|ed)|destroyed|annihilated)[)\]]$/i.exec(
      text,
    ) ?? [];
  return order ? [`${order} (dislodged)`, to ? `${unit} retreats to ${to}` : `${unit} disband`] : [text];
}
