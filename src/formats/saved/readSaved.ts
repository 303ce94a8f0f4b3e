import * as v from 'valibot';
import type { InputFile } from '../files.ts';
import { type JsonFile, type JsonPath, readJson, validate } from '../hexes/json.ts';
import { checkPieces } from '../hexes/positionFile.ts';
import { whole } from '../hexes/schemas.ts';
import { InputError } from '../InputError.ts';
import { type Item, ITEM_VERSION, type SavedRecord } from './item.ts';
import { migrate } from './migrations.ts';
import { ItemSchema } from './schemas.ts';

const LATEST_DATE = 8.64e15;

function versionOf(json: JsonFile): number {
  const { version } = validate(json, v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) }));
  if (version <= ITEM_VERSION) return version;
  throw json.faultAt(
    ['version'],
    `A newer Rulescope wrote this as version ${version}; this one reads up to version ${ITEM_VERSION}.`,
  );
}

function readItem(whole: JsonFile, root: JsonPath, value: unknown): Item {
  const json: JsonFile = { ...whole, value, faultAt: (path, why) => whole.faultAt([...root, ...path], why) };
  const item = validate(json, ItemSchema);
  if (item.kind === 'board')
    checkPieces(item.scenario.pieces, item.scenario.board, json, ['scenario', 'pieces']);
  return item;
}

/** Reads `{ version, items }`: a work file, or the work in a link. */
export function readItems(file: InputFile): Item[] {
  const json = readJson(file);
  const version = versionOf(json);
  const { items } = validate(json, v.object({ items: v.array(v.unknown()) }));
  return items.map((item, index) => readItem(json, ['items', index], migrate(item, version)));
}

/** Reads what the browser's database holds under a key. */
export function readRecord(key: string, value: unknown): SavedRecord {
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
  const version = versionOf(json);
  const record = validate(
    json,
    v.object({ revision: v.string(), savedAt: whole(0, LATEST_DATE), aside: v.boolean(), item: v.unknown() }),
  );
  return { ...record, version: ITEM_VERSION, item: readItem(json, ['item'], migrate(record.item, version)) };
}
