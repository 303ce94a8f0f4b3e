import * as v from 'valibot';
import { MOST_PLAYERS } from '../../core/hexes/pieces.ts';
import { PLACEMENT_IDS } from '../../core/hexes/placements.ts';
import { PROVINCE_RULE_SETS } from '../../core/provinces/rules/ruleSets.ts';
import { fromBase64 } from '../base64.ts';
import { type Schema, word } from '../hexes/schemas.ts';
import { HEX_TABS, SHADINGS } from '../hexes/session.ts';
import { InputError, messageOf } from '../InputError.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { parsePhase } from '../orders/phaseText.ts';
import type { Item } from '../saved/item.ts';
import { readItems } from '../saved/readSaved.ts';
import { type Fields, LINK_VERSION, splitAddress, WORK_LEFT_OUT } from './address.ts';

const PLACE = { file: 'The link' };

const SEATS = Array.from({ length: MOST_PLAYERS }, (_, seat) => String(seat + 1));

const text = v.nullish(v.string(), null);
const location = v.nullish(v.pipe(v.string(), v.toLowerCase()), null);
const flag = v.pipe(
  v.optional(word(['on', 'off']), 'off'),
  v.transform((value) => value === 'on'),
);

const phase = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parsePhase(dataset.value);
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

// The defaults belong to version 1 of the format, and stay as they are if the app's own change.
const ProvinceViewSchema = v.object({
  pack: text,
  packName: text,
  variant: text,
  map: text,
  phase: v.nullish(phase, null),
  rules: v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.toLowerCase().split(',').filter(Boolean)),
    v.array(v.picklist(PROVINCE_RULE_SETS.map(({ id }) => id))),
  ),
  tab: v.optional(word(['orders', 'borders', 'position', 'play', 'workshop']), 'orders'),
  labels: v.optional(word(['full', 'brief', 'none']), 'full'),
  select: location,
  target: location,
  attackedFrom: location,
  order: v.optional(v.string(), ''),
  reach: flag,
});

const HexViewSchema = v.object({
  board: v.optional(v.string(), 'base'),
  tab: v.optional(word(HEX_TABS), 'chain'),
  tool: v.optional(word([...PLACEMENT_IDS, 'remove']), 'initialSettlement'),
  player: v.pipe(v.optional(v.picklist(SEATS), '1'), v.transform(Number)),
  guided: flag,
  shading: v.optional(word(SHADINGS), 'legal'),
  select: text,
  moving: text,
});

export type ProvinceView = v.InferOutput<typeof ProvinceViewSchema>;
export type HexView = v.InferOutput<typeof HexViewSchema>;

export type Link = (
  | { readonly board: 'provinces'; readonly view: ProvinceView }
  | { readonly board: 'hexes'; readonly view: HexView }
) & {
  /** Null if the work was too large for a link. */
  readonly items: readonly Item[] | null;
};

/** Reads an address from its `#` on. Unknown fields are passed over. */
export async function readLink(hash: string): Promise<Link> {
  if (hash.length > LIMITS.linkCharacters) {
    const [length, limit] = [hash.length, LIMITS.linkCharacters].map((count) => count.toLocaleString('en'));
    throw new InputError(PLACE, `It is ${length} characters long; the limit is ${limit}.`);
  }
  const { board, fields } = splitAddress(hash);
  const version = readFields(
    v.object({ v: v.pipe(v.optional(v.string(), '1'), v.digits('This must be a number.')) }),
    fields,
  ).v;
  if (Number(version) > LINK_VERSION) {
    const reason = `A newer Rulescope made it as version ${version}; this one reads up to version ${LINK_VERSION}.`;
    throw new InputError(PLACE, reason);
  }
  const items = await unpackWork(fields.work ?? '');
  return board === 'hexes'
    ? { board, view: readFields(HexViewSchema, fields), items }
    : { board, view: readFields(ProvinceViewSchema, fields), items };
}

function readFields<Output>(schema: Schema<Output>, fields: Fields): Output {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, type, message, expected, received }] = result.issues;
  const cause = type === 'picklist' ? `${received.slice(0, 60)} is not one of ${expected}.` : message;
  throw new InputError(PLACE, `Its "${String(path?.[0].key)}" cannot be used. ${cause.slice(0, 400)}`);
}

async function unpackWork(work: string): Promise<Item[] | null> {
  if (work === WORK_LEFT_OUT) return null;
  if (work === '') return [];
  const bytes = await inflate(work);
  try {
    return readItems({ path: PLACE.file, bytes });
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
