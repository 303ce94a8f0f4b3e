import * as v from 'valibot';
import { InputError } from '../InputError.ts';
import type { Fields } from './address.ts';

// Defaults belong to version 1 of the format, and stay as they are if the app's own change.

export const PLACE = { file: 'The link' };

export const text = v.nullish(v.string(), null);

/** One of some lower-case words, in any letter case. The first is the default. */
export function choice<const Word extends string>(
  words: readonly [Word, ...Word[]],
): v.GenericSchema<string | undefined, Word> {
  return v.pipe(v.optional(v.string(), words[0]), v.toLowerCase(), v.picklist(words));
}

export const flag = v.pipe(
  choice(['off', 'on']),
  v.transform((value) => value === 'on'),
);

export function readFields<Output>(schema: v.GenericSchema<unknown, Output>, fields: Fields): Output {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, type, message, expected, received }] = result.issues;
  const cause = type === 'picklist' ? `${received.slice(0, 60)} is not one of ${expected}.` : message;
  throw new InputError(PLACE, `Its "${String(path?.[0].key)}" cannot be used. ${cause.slice(0, 400)}`);
}
