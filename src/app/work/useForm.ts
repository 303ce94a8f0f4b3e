import { useMemo } from 'react';
import * as v from 'valibot';
import type { BoardKind } from '../../formats/links/address.ts';
import { useWork, work } from './openWork.ts';

export interface FormPlace {
  readonly board: BoardKind;
  /** It begins with the id of the pack or the board, and a slash. */
  readonly id: string;
  /** What Saved work calls it. */
  readonly title: string;
}

/** Half-finished input, kept as work. It is null until something is typed, and if what is kept does not fit the schema. */
export function useForm<Value>(
  { board, id, title }: FormPlace,
  schema: v.GenericSchema<unknown, Value>,
): [Value | null, (value: Value | null) => void] {
  const slot = { kind: 'form', id } as const;
  const kept = useWork(() => work.own(slot))?.value;
  const value = useMemo(() => (v.is(schema, kept) ? (kept as Value) : null), [schema, kept]);
  return [value, (next) => work.receive(slot, next === null ? null : { ...slot, board, title, value: next })];
}

const TextSchema = v.object({ text: v.string() });

/** A form of one field. */
export function useTextForm(place: FormPlace): [string | null, (text: string | null) => void] {
  const [typed, setTyped] = useForm(place, TextSchema);
  return [typed?.text ?? null, (text) => setTyped(text === null ? null : { text })];
}

/** The rest of the id of the latest unfinished form whose id begins so. */
export function unfinishedUnder(prefix: string): string | undefined {
  return work
    .all('form')
    .findLast(({ id }) => id.startsWith(prefix))
    ?.id.slice(prefix.length);
}
