import * as v from 'valibot';
import { gameSchema, positionSchema } from '../cases/game.ts';
import { ScenarioSchema, type Schema } from '../hexes/schemas.ts';
import { LIMITS } from '../limits.ts';
import type { Item } from './item.ts';

const id = v.pipe(v.string(), v.nonEmpty('An id cannot be empty.'));
const TextFileSchema = v.object({ path: v.string(), text: v.string() });
const base64 = v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]*={0,2}$/, 'This is not base64.'));

const files = v.pipe(
  v.array(v.union([TextFileSchema, v.object({ path: v.string(), base64 })])),
  v.maxLength(LIMITS.entries, `A pack can hold ${LIMITS.entries} files at most.`),
);

/** The present version. Earlier ones are brought up to it by migrations.ts. */
export const ItemSchema: Schema<Item> = v.variant('kind', [
  v.object({ kind: v.literal('pack'), id, name: v.string(), folder: v.string(), files }),
  v.object({ kind: v.literal('edits'), id, files, drafts: v.array(TextFileSchema) }),
  v.object({ kind: v.literal('position'), id, position: positionSchema }),
  v.object({ kind: v.literal('game'), id, game: gameSchema }),
  v.object({ kind: v.literal('board'), id, scenario: ScenarioSchema }),
]);
