import type { Location } from './ProvinceMap.ts';
import type { OrderType } from './order.ts';
import type { Piece } from './piece.ts';
import { type Change, NO_CHANGES, changesBy, sumOf } from './rules/grants.ts';
import { orderQuestion, STRENGTH, CUTS } from './rules/question.ts';
import type { Situation } from './Situation.ts';

/** What rules make of one order's strength. Borders are counted apart. */
export interface Weighing {
  readonly changes: readonly Change[];
  readonly by: number;
  /** False for an attack that cuts support only if it dislodges. */
  readonly cuts: boolean;
}

export const UNCHANGED: Weighing = { changes: NO_CHANGES, by: 0, cuts: true };

/** `carrier` is the fleet that puts a convoyed army ashore. */
export function weigh(
  situation: Situation,
  order: OrderType,
  piece: Piece,
  to: Location,
  carrier?: Piece,
): Weighing {
  if (situation.leeway.builtIn) return UNCHANGED;
  const question = {
    ...orderQuestion(situation, order, piece, to),
    route: carrier ? [carrier.province] : null,
  };
  const changes = changesBy(STRENGTH, question);
  return { changes, by: sumOf(changes), cuts: order !== 'move' || situation.engine.decide(CUTS, question) };
}
