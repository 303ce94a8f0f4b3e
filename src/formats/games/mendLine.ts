import type { Unread } from '../../core/provinces/gameTree.ts';
import { splitLines } from '../text.ts';

/** A pasted game's text with an unread order replaced. Every line keeps its number. */
export function withLineMended(text: string, { line, text: old }: Unread, mended: string): string {
  const lines = splitLines(text);
  const own = lines[line - 1] ?? '';
  if (own.includes(old))
    return lines
      .with(
        line - 1,
        own.replace(old, () => mended),
      )
      .join('\n');
  // A judge has wrapped the order over several lines.
  let end = line;
  while (lines[end]?.trim() && old.includes(lines[end]?.replace(/^[\s>]+/, '').trim() ?? ''))
    lines[end++] = '';
  return lines.with(line - 1, mended).join('\n');
}
