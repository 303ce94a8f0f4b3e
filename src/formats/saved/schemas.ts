import * as v from 'valibot';
import type { Game, GameTurn } from '../../core/provinces/gameTree.ts';
import { MARKS, type TurnRecord } from '../../core/provinces/review/record.ts';
import type { Position } from '../../core/provinces/variant.ts';
import { fromBase64 } from '../base64.ts';
import { type InputFile, textFile } from '../files.ts';
import { ScenarioSchema } from '../hexes/schemas.ts';
import { LIMITS } from '../limits.ts';
import { BOARD_KINDS } from '../links/address.ts';
import { atMost, base64, whole, type Schema } from '../schemas.ts';
import { ProvinceRulesSchema } from '../variants/ruleSchemas.ts';
import { PhaseSchema, UnitSchema } from '../variants/rulescope/schemas.ts';
import type { Item } from './item.ts';

const id = v.pipe(v.string(), v.nonEmpty('An id cannot be empty.'));

const TextFileSchema = v.object({ path: v.string(), text: v.string() });

const FileSchema: Schema<InputFile> = v.pipe(
  v.union([
    TextFileSchema,
    v.object({ path: v.string(), base64 }),
    v.object({ path: v.string(), bytes: v.instance(Uint8Array) }),
  ]),
  v.transform((file) => {
    if ('bytes' in file) return file;
    return 'text' in file
      ? textFile(file.path, file.text)
      : { path: file.path, bytes: fromBase64(file.base64) };
  }),
);
const files = atMost(FileSchema, LIMITS.entries, 'files');

const unit = UnitSchema.entries;
const PositionSchema: Schema<Position> = v.object({
  units: atMost(v.object(unit), LIMITS.provinces, 'units'),
  owners: v.record(v.string(), v.string()),
  dislodged: atMost(v.object({ ...unit, attackedFrom: v.nullable(v.string()) }), LIMITS.provinces, 'units'),
  contested: atMost(v.string(), LIMITS.provinces, 'provinces'),
});

function isTree(turns: readonly GameTurn[]): boolean {
  const earlier = new Set<number | null>([null]);
  let last = 0;
  for (const turn of turns) {
    if (turn.id <= last || !earlier.has(turn.parent)) return false;
    earlier.add(turn.id);
    last = turn.id;
  }
  return turns.length > 0;
}

const turnId = whole(1, Number.MAX_SAFE_INTEGER);
const start = v.object({ phase: PhaseSchema, position: PositionSchema });
const record: Schema<TurnRecord> = v.object({
  verdicts: v.record(v.string(), v.array(v.picklist(MARKS))),
  guesses: v.array(v.string()),
  guessedOwners: v.optional(v.array(v.string())),
});
const unread = v.object({ line: v.number(), text: v.string(), problem: v.string() });
const GameSchema: Schema<Game> = v.object({
  start,
  pasted: v.optional(v.object({ text: v.string(), unread: v.array(unread) })),
  rules: ProvinceRulesSchema,
  turns: v.pipe(
    atMost(
      v.object({
        id: turnId,
        parent: v.nullable(turnId),
        text: v.string(),
        phase: v.optional(PhaseSchema),
        start: v.optional(start),
        record: v.optional(record),
      }),
      LIMITS.turns,
      'turns',
    ),
    v.check(isTree, 'A game needs a turn. Ids must rise, and each turn must come after its parent.'),
  ),
});

/** The present version. Earlier ones are brought up to it by migrations.ts. */
export const ItemSchema: Schema<Item> = v.variant('kind', [
  v.object({ kind: v.literal('pack'), id, name: v.string(), folder: v.string(), files }),
  v.object({ kind: v.literal('edits'), id, files, drafts: v.array(TextFileSchema) }),
  v.object({ kind: v.literal('rules'), id, rules: ProvinceRulesSchema }),
  v.object({ kind: v.literal('position'), id, position: PositionSchema }),
  v.object({ kind: v.literal('game'), id, game: GameSchema }),
  v.object({ kind: v.literal('cases'), id, text: v.string(), games: v.record(v.string(), GameSchema) }),
  v.object({ kind: v.literal('board'), id, scenario: ScenarioSchema }),
  v.object({
    kind: v.literal('form'),
    id,
    board: v.picklist(BOARD_KINDS),
    title: v.string(),
    value: v.unknown(),
  }),
]);
