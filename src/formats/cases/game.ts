import * as v from 'valibot';
import { UNIT_TYPES } from '../../core/provinces/order.ts';
import { type Phase, PHASE_TYPES, SEASONS } from '../../core/provinces/phase.ts';
import type { Position } from '../../core/provinces/variant.ts';
import { LIMITS } from '../limits.ts';

/** A game in the sandbox: where it began and what was written. Every later position follows from these. */
export interface Game {
  readonly start: { readonly phase: Phase; readonly position: Position };
  /** Each turn's orders as text, unreadable lines included. The last turn is not yet resolved. */
  readonly turns: readonly string[];
}

const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(LIMITS.provinces));

const unit = { power: v.string(), type: v.picklist(UNIT_TYPES), at: v.string() };

export const positionSchema: v.GenericSchema<unknown, Position> = v.object({
  units: listOf(v.object(unit)),
  owners: v.record(v.string(), v.string()),
  dislodged: listOf(v.object({ ...unit, attackedFrom: v.nullable(v.string()) })),
  contested: listOf(v.string()),
});

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
  start: v.object({
    phase: v.object({
      year: v.pipe(v.number(), v.safeInteger(), v.notValue(0)),
      season: v.picklist(SEASONS),
      phase: v.picklist(PHASE_TYPES),
    }),
    position: positionSchema,
  }),
  turns: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(LIMITS.turns)),
});
