import type { InputFile } from '../files.ts';
import { asAscii } from '../text.ts';

/** Room for the longest opening comment. */
const HEAD_BYTES = 64 * 1024;

/** Whether a file looks like a jDip case file. */
export function isCaseFile({ path, bytes }: InputFile): boolean {
  if (/\.(xml|svg|html?|json|md|zip|jar|png|jpe?g|gif|game)$/i.test(path)) return false;
  const head = asAscii(bytes.subarray(0, HEAD_BYTES));
  return (
    /^[ \t]*(VARIANT_ALL[ \t:]|PRESTATE)/im.test(head) ||
    (/^[ \t]*CASE\b/im.test(head) && /^[ \t]*ORDERS\b/im.test(head))
  );
}
