import * as v from 'valibot';
import type { InputFile } from '../files.ts';
import { checkPieces } from '../hexes/positionFile.ts';
import { InputError } from '../InputError.ts';
import { readJson, readVersion, validate, type JsonFile, type JsonPath } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { whole } from '../schemas.ts';
import { ITEM_VERSION, slotKey, type Item, type SavedRecord } from './item.ts';
import { migrate } from './migrations.ts';
import { ItemSchema } from './schemas.ts';
import type { WorkFile } from './workFile.ts';

const date = whole(0, 8.64e15);

function readItem(outer: JsonFile, root: JsonPath, value: unknown): Item {
  const json: JsonFile = { ...outer, value, faultAt: (path, why) => outer.faultAt([...root, ...path], why) };
  const item = validate(json, ItemSchema);
  if (item.kind === 'board')
    checkPieces(item.scenario.pieces, item.scenario.board, json, ['scenario', 'pieces']);
  return item;
}

/** Reads `{ version, items }`: a work file, or the work in a link. `ruleSets` are for `migrate`. */
export function readWork(file: InputFile, ruleSets: readonly string[] = []): WorkFile {
  const json = readJson(file, LIMITS.workFileBytes);
  const version = readVersion(json, ITEM_VERSION, 'wrote this');
  const { items } = validate(
    json,
    v.object({ items: v.array(v.looseObject({ asideAt: v.optional(date) })) }),
  );
  const all = items.map((item, index) => ({
    item: readItem(json, ['items', index], migrate(item, version, ruleSets)),
    savedAt: item.asideAt,
  }));
  const inUse = new Map(
    all.flatMap(({ item, savedAt }) => (savedAt === undefined ? [[slotKey(item), item]] : [])),
  );
  return {
    items: [...inUse.values()],
    aside: all.flatMap(({ item, savedAt = Date.now() }) =>
      inUse.get(slotKey(item)) === item ? [] : { item, savedAt },
    ),
  };
}

/** Reads what the browser's database holds under a key. */
export function readRecord(key: string, value: unknown, ruleSets: readonly string[] = []): SavedRecord {
  const json: JsonFile = {
    value,
    lineOf: () => 1,
    faultAt: (path, reason) => {
      const damaged = path.length > 0 && path[0] !== 'version';
      return new InputError(
        { file: key },
        damaged ? `It is damaged at ${path.join('.')}. ${reason}` : reason,
      );
    },
  };
  const version = readVersion(json, ITEM_VERSION, 'wrote this');
  const record = validate(
    json,
    v.object({ revision: v.string(), savedAt: date, aside: v.boolean(), item: v.unknown() }),
  );
  return {
    ...record,
    version: ITEM_VERSION,
    item: readItem(json, ['item'], migrate(record.item, version, ruleSets)),
  };
}

const JournalNoteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    key: v.string(),
    base: v.nullable(v.string()),
    record: v.object({ version: whole(1, ITEM_VERSION), revision: v.string(), savedAt: date }),
  }),
);

/** Whether a text is a write that a closing page left for the next. Its item is checked like any record's. */
export function isJournalNote(text: string): boolean {
  return v.is(JournalNoteSchema, text);
}
