import type { InputFile } from '../files.ts';
import { orNull } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { decodeText } from '../text.ts';

const ORDER =
  /^[\s>*•-]*(?:[^:\n]{1,40}:\s*)?(?:the (?:army|fleet) at |(?:army |fleet |[AF][ (])\S.{1,60}?(?:-|–|→|\s(?:to|[SCH]|holds?|supports?|convoys?)\b)|builds? (?:an? )?(?:army|fleet|[AF]) )|^\s*\p{L}{3}\s*(?:-|->|–|→)\s*\p{L}{3}\b|^.{3,40} MOVE .{3,40}->/gimu;

/** How many lines of a text look like orders, in any variant. A saved game or a page's source counts as many. */
export function ordersSeenIn(text: string): number {
  if (/^\s*\{/.test(text))
    return /"phases"\s*:\s*\[\s*\{/.test(text) && /"orders"\s*:/.test(text) ? Infinity : 0;
  return /\bvar\s+unitsByPlayer\b/.test(text) ? Infinity : (text.match(ORDER)?.length ?? 0);
}

/** Whether a text comes from a site or a judge, and so is meant for no field that it is pasted into. */
export function isFromSite(text: string): boolean {
  return (
    ordersSeenIn(text) === Infinity ||
    /^\s*the (?:army|fleet) at .+\n\s*the (?:army|fleet) at |\bresults for \w+ of \d+\./im.test(text)
  );
}

/** What stands for a file's name when the text was pasted. */
export const PASTED = 'The pasted text';

/** `least` is how many orders make a game. */
export function isGameFile({ path, bytes }: InputFile, least: number): boolean {
  if (/\.(xml|svg|php|png|jpe?g|gif|game|map|js|css)$/i.test(path)) return false;
  return (
    ordersSeenIn(orNull(() => decodeText(bytes.subarray(0, LIMITS.gameBytes), path))?.text ?? '') >= least
  );
}
