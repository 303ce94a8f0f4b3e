import * as v from 'valibot';
import { UNIT_TYPES } from '../../core/provinces/order.ts';
import type { Position } from '../../core/provinces/variant.ts';
import { gameSchema } from '../cases/game.ts';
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

const unit = { power: v.string(), type: v.picklist(UNIT_TYPES), at: v.string() };

const PositionSchema: Schema<Position> = v.object({
  units: v.pipe(v.array(v.object(unit)), v.maxLength(LIMITS.provinces, 'There are too many units.')),
  owners: v.record(v.string(), v.string()),
  dislodged: v.array(v.object({ ...unit, attackedFrom: v.nullable(v.string()) })),
  contested: v.array(v.string()),
});

/** The present version. Earlier ones are brought up to it by migrations.ts. */
export const ItemSchema: Schema<Item> = v.variant('kind', [
  v.object({ kind: v.literal('pack'), id, name: v.string(), folder: v.string(), files }),
  v.object({ kind: v.literal('edits'), id, files, drafts: v.array(TextFileSchema) }),
  v.object({ kind: v.literal('position'), id, position: PositionSchema }),
  v.object({ kind: v.literal('game'), id, game: gameSchema }),
  v.object({ kind: v.literal('board'), id, scenario: ScenarioSchema }),
]);
