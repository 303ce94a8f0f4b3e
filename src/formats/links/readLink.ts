import * as v from 'valibot';
import { fromBase64 } from '../base64.ts';
import { InputError } from '../InputError.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { isOverlong, TOO_MANY_ORDERS } from '../orders/turnLimit.ts';
import type { Item } from '../saved/item.ts';
import {
  LINK_VERSION,
  ruleSetsIn,
  splitAddress,
  WORK_LEFT_OUT,
  type Address,
  type Fields,
} from './address.ts';
import { PLACE, readFields } from './fields.ts';

export interface Link extends Address {
  /** Null if the work was too large for a link. */
  readonly items: readonly Item[] | null;
}

/** Reads an address from its `#` on. Each board reads its own fields, and passes over the others. */
export async function readLink(hash: string): Promise<Link> {
  if (hash.length > LIMITS.linkCharacters) {
    const [length, limit] = [hash.length, LIMITS.linkCharacters].map((count) => count.toLocaleString('en'));
    throw new InputError(PLACE, `It is ${length} characters long; the limit is ${limit}.`);
  }
  // Mail and chat programs take the end of a sentence into a link. No field needs such a mark at its end.
  const { board, fields } = splitAddress(hash.replace(/(?:[.,;:!?)\]>"']|%22|%3E){1,8}$/i, ''));
  const version = readFields(
    v.object({ v: v.pipe(v.optional(v.string(), '1'), v.digits('This must be a number.')) }),
    fields,
  ).v;
  if (Number(version) > LINK_VERSION) {
    const reason = `A newer Rulescope made it as version ${version}; this one reads up to version ${LINK_VERSION}.`;
    throw new InputError(PLACE, reason);
  }
  return { board, fields, items: await unpackWork(fields) };
}

async function unpackWork(fields: Fields): Promise<readonly Item[] | null> {
  const { work = '' } = fields;
  if (work === WORK_LEFT_OUT) return null;
  if (work === '') return [];
  const [bytes, { readWork }] = await Promise.all([inflate(work), import('../saved/readSaved.ts')]);
  try {
    const { items } = readWork({ path: PLACE.file, bytes }, ruleSetsIn(fields));
    const turns = items.flatMap((item) => (item.kind === 'game' ? item.game.turns : []));
    if (turns.some(({ text }) => isOverlong(text))) throw new InputError(PLACE, TOO_MANY_ORDERS);
    return items;
  } catch (error) {
    throw error instanceof InputError ? new InputError(PLACE, error.reason) : error;
  }
}

async function inflate(work: string): Promise<Uint8Array> {
  let size = 0;
  const withinLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LIMITS.linkBytes) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64(work.replaceAll('-', '+').replaceAll('_', '/'))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(withinLimit);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    const reason =
      size > LIMITS.linkBytes
        ? `It unpacks past the limit of ${megabytes(LIMITS.linkBytes)}.`
        : 'It is damaged, or was cut short on its way. Ask for the whole link again.';
    throw new InputError(PLACE, reason);
  }
}
