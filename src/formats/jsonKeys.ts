import type * as v from 'valibot';
import { NameIndex } from '../core/closest.ts';
import { memoWeak } from '../core/memo.ts';
import { type JsonFile, type JsonPath, describePath } from './json.ts';
import type { Problem } from './problem.ts';

/** Every field name that a schema knows, at any depth, by its lower case. */
const keysOf = memoWeak((root: object): ReadonlyMap<string, string> => {
  const keys = new Map<string, string>();
  const parts = new Set<unknown>([root]);
  for (const part of parts) {
    if (typeof part !== 'object' || part === null) continue;
    if ('entries' in part && isRecord(part.entries))
      for (const key of Object.keys(part.entries)) keys.set(key.toLowerCase(), key);
    for (const inner of Object.values(part)) parts.add(inner);
  }
  return keys;
});

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The file with the fields that a schema knows spelt in the schema's letter case. */
export function respelt(json: JsonFile, schema: v.GenericSchema): JsonFile {
  const keys = keysOf(schema);
  const respell = (value: unknown): void => {
    if (Array.isArray(value)) for (const item of value) respell(item);
    if (!isRecord(value)) return;
    for (const key in value) {
      respell(value[key]);
      const meant = keys.get(key.toLowerCase()) ?? key;
      if (meant in value) continue;
      value[meant] = value[key];
      Reflect.deleteProperty(value, key);
    }
  };
  respell(json.value);
  return json;
}

const MOST_WARNINGS = 20;

/** A warning for each field of a file that is not in what was `read` from it. One that recurs is named once. */
export function unknownKeys(json: JsonFile, file: string, read: unknown, schema: v.GenericSchema): Problem[] {
  const found = new Map<string, JsonPath>();
  const compare = (written: unknown, kept: unknown, path: JsonPath): void => {
    if (Array.isArray(written) && Array.isArray(kept)) {
      if (isRecord(written[0])) written.forEach((item, at) => compare(item, kept[at], [...path, at]));
    } else if (isRecord(written) && isRecord(kept)) {
      for (const key in written) {
        if (Object.hasOwn(kept, key)) compare(written[key], kept[key], [...path, key]);
        else if (!found.has(key) && found.size < MOST_WARNINGS) found.set(key, [...path, key]);
      }
    }
  };
  compare(json.value, read, []);
  return [...found].map(([key, path]) => {
    const [meant] = new NameIndex([...keysOf(schema)].filter(([, name]) => name !== key)).suggest(key);
    const message = `"${describePath(path).slice(0, 120)}" is no field here, and is passed over.${meant ? ` Did you mean "${meant}"?` : ''}`;
    return {
      severity: 'warning',
      code: 'file/unknown-field',
      message,
      file,
      line: json.lineOf(path),
      provinces: [],
    };
  });
}
