import type { Unread } from '../../core/provinces/gameTree.ts';
import { splitLines } from '../text.ts';
import { plainLineAt } from './plainLines.ts';

/** A pasted game's text with an unread order replaced. Every line keeps its number. */
export function withLineMended(text: string, { line, text: old }: Unread, mended: string): string {
  const lines = splitLines(text);
  const own = lines[line - 1] ?? '';
  const [whole, count] = own.includes(old) ? [own, 1] : plainLineAt(lines, line - 1);
  lines[line - 1] = whole.includes(old) ? whole.replace(old, () => mended) : mended;
  return lines.fill('', line, line - 1 + count).join('\n');
}
