import { isVerdict } from './wordings.ts';

/** Mail quotes, bullets and numbering. */
const LEAD = /^(?:[\s>•·]|[*+-](?=\s)|\d{1,3}[.)](?=\s))+/;
const FORUM_CODE = /\[\/?(?:[biu*]|quote|code|list|colou?r|size|font|cent(?:er|re))(?:=[^\]]{0,60})?\]/gi;
/** Text copied from a page may have no-break spaces, or several in a row. */
const WEB_SPACES = /\p{Zs}+/gu;
const LONGEST_LINE = 2000;

/** A row of a spreadsheet or a forum's table: a power, an order and a verdict. */
function untabled(line: string): string {
  const cells = line
    .split(/[\t|]/)
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (cells.length < 2) return line;
  // What follows the verdict is its reason.
  const at = cells.findIndex((cell, index) => index > 0 && isVerdict(cell));
  const verdict = at > 0 ? ` (${cells.splice(at)[0]})` : '';
  const power =
    /^\p{L}[\p{L} -]{3,}$/u.test(cells[0] ?? '') &&
    /^(?:[AF]|army|fleet|build|disband|remove)\b/i.test(cells[1] ?? '')
      ? `${cells.shift()}: `
      : '';
  return power + cells.join(' ') + verdict;
}

/** A line without its markup, and how many lines it takes: a judge wraps a long order, and ends each with a full stop. */
export function plainLineAt(lines: readonly string[], at: number): [text: string, count: number] {
  const lineAt = (index: number): string =>
    (lines[index] ?? '')
      .slice(0, LONGEST_LINE)
      .replace(WEB_SPACES, ' ')
      .replace(FORUM_CODE, '')
      .replace(LEAD, '')
      .trim();
  const first = untabled(lineAt(at));
  if (!/^[^:]{1,40}:\s+(?:Army|Fleet|Builds|Removes|Defaults)\b/.test(first)) return [first, 1];
  let text = first;
  for (let count = 1; count <= 3; count++) {
    const next = lineAt(at + count);
    const ended = /(?:(?<!\bSt)\.|\*\))$/.test(text);
    if (ended && !next.startsWith('(*')) return [text, count];
    if (!next || next.includes(':')) break;
    text += ` ${next}`;
  }
  return [first, 1];
}
