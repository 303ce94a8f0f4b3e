import { listOf } from '../../words.ts';
import { theUnit } from '../names.ts';
import type { Order } from '../order.ts';
import { type RulebookChoice, RULEBOOK_CHOICES, otherWay } from '../rules/choices.ts';
import type { Situation } from '../Situation.ts';
import { adjudicate } from './adjudicate.ts';
import { describeResult } from './describe.ts';
import type { OrderResult, Adjudication } from './results.ts';

/** How a turn would come out with one rulebook choice made the other way. */
export interface OtherOutcome {
  readonly choice: RulebookChoice;
  /** The other way, in words. */
  readonly answer: string;
  /** For each result that would differ, what would happen instead. */
  readonly instead: ReadonlyMap<OrderResult, string>;
}

function fateOf(result: OrderResult): string {
  return `${result.status} ${result.dislodged !== null}`;
}

/** The choices that some result of the turn hangs on. */
export function otherOutcomes(
  situation: Situation,
  orders: readonly Order[],
  { results }: Adjudication,
): OtherOutcome[] {
  return RULEBOOK_CHOICES.flatMap((choice) => {
    const { situation: other, answer } = otherWay(situation, choice);
    const outcome = adjudicate(other, orders);
    const keyOf = ({ order, given }: OrderResult, at: number): string =>
      given || order.type === 'waive' ? `${at}` : order.unit.at;
    const theirs = new Map(outcome.results.map((result, at) => [keyOf(result, at), result]));
    const ours = new Set(results.map(keyOf));
    const instead = new Map<OrderResult, string>();
    results.forEach((result, at) => {
      const { order } = result;
      const counterpart = theirs.get(keyOf(result, at));
      if (counterpart && fateOf(counterpart) !== fateOf(result))
        instead.set(result, describeResult(other, counterpart, outcome));
      if (counterpart || order.type === 'waive') return;
      const removed = [...theirs].flatMap(([key, { order: forced }]) =>
        !ours.has(key) && forced.type === 'disband' && forced.unit.power === order.unit.power
          ? theUnit(other.pieceFor(forced.unit))
          : [],
      );
      instead.set(result, `It stays, and ${listOf(removed)} ${removed.length > 1 ? 'are' : 'is'} removed.`);
    });
    return instead.size > 0 ? { choice, answer, instead } : [];
  });
}

/** What to add to the explanation of one result. */
export function hangsOn(result: OrderResult, others: readonly OtherOutcome[]): string[] {
  return others.flatMap(({ choice, answer, instead }) =>
    instead.has(result)
      ? `This hangs on a rulebook choice (${choice.topic}). The other ruling, “${answer}”, gives this instead. ${instead.get(result)}`
      : [],
  );
}
