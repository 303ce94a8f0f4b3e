import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { explainResult } from '../../core/provinces/adjudication/describe.ts';
import type { Status } from '../../core/provinces/adjudication/results.ts';
import type { Unread } from '../../core/provinces/gameTree.ts';
import { powerOf, type Unit } from '../../core/provinces/order.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import {
  describeDisagreement,
  disagreementsIn,
  marksFor,
  recordedStatus,
} from '../../core/provinces/review/record.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { InputFile } from '../files.ts';
import { formatOrder } from '../orders/formatOrder.ts';
import { findVariant } from '../variants/chooseVariant.ts';
import { recognise } from './recognise.ts';
import { gameTextOf } from './savedGames.ts';
import { variantNamedIn } from './splitGame.ts';

/** The JSON of `rulescope review`. Its fields are a promise to users: add to them, but change none. */
export interface ReviewReport {
  readonly variant: string;
  readonly turns: readonly {
    readonly phase: string;
    readonly orders: readonly {
      readonly power: string;
      readonly order: string;
      readonly status: Status;
      readonly reason: string;
      readonly recorded: 'succeeded' | 'failed' | null;
      /** How the source differs, if it does. */
      readonly disagreement: string | null;
    }[];
    readonly units: readonly Unit[];
    readonly guesses: readonly string[];
  }[];
  readonly unread: readonly Unread[];
  readonly disagreements: number;
}

/** Reads a game on the one of these starts that fits it best, and judges every order. */
export function reviewGame(file: InputFile, starts: readonly Situation[]): ReviewReport {
  const source = gameTextOf(file);
  const name = variantNamedIn(source);
  const named = name === undefined ? undefined : findVariant(starts, name);
  const { candidate, game } = recognise(
    source,
    [...new Set([named ?? [], starts].flat())].map((start) => ({ start })),
  );
  const turns = game.turns.map(({ situation, orders, record, after }) => {
    const adjudication = adjudicate(situation, orders);
    const differences = disagreementsIn(situation, orders, adjudication, record);
    return {
      phase: formatPhase(situation.phase),
      orders: adjudication.results
        .filter(({ given }) => given)
        .map((result) => {
          const { order, status } = result;
          const difference = differences.find((each) => each.result === result);
          return {
            power: powerOf(order),
            order: formatOrder(order, situation),
            status,
            reason: explainResult(situation, result, adjudication),
            recorded: recordedStatus(marksFor(record, order)),
            disagreement: difference ? describeDisagreement(difference) : null,
          };
        }),
      units: after.position.units,
      guesses: record.guesses,
    };
  });
  return {
    variant: candidate.start.variant.name,
    turns,
    unread: game.unread.map((each) => ({ ...each, line: source.lineInFile(each.line) })),
    disagreements: turns.flatMap(({ orders }) => orders).filter(({ disagreement }) => disagreement).length,
  };
}
