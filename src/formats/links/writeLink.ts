import { toBase64 } from '../base64.ts';
import { LIMITS } from '../limits.ts';
import { ITEM_VERSION, type Item } from '../saved/item.ts';
import { toJson } from '../saved/savedFile.ts';
import { joinAddress, WORK_LEFT_OUT, type Address } from './address.ts';

/** The `work` field: JSON, deflated with a checksum, in URL-safe base64. Empty without any items. */
export async function packWork(items: readonly Item[]): Promise<string> {
  if (items.length === 0) return '';
  // A board holds no file, and looking for one in each of its hexes would take most of the time.
  const write = items.every(({ kind }) => kind === 'board') ? JSON.stringify : toJson;
  const json = new Blob([write({ version: ITEM_VERSION, items })]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** An address with its work, or with word that the work would not fit. */
export function writeLink({ board, fields }: Address, work: string): string {
  const link = joinAddress({ board, fields: { ...fields, work } });
  if (link.length <= LIMITS.linkCharacters) return link;
  return joinAddress({ board, fields: { ...fields, work: WORK_LEFT_OUT } });
}
