import { adjudicate } from '../adjudication/adjudicate.ts';
import type { Game } from '../gameTree.ts';
import type { Order, Unit } from '../order.ts';
import type { Situation } from '../Situation.ts';

function factsOf({ phase, position: { units, dislodged, owners } }: Situation): string {
  const unitsOf = (list: readonly Unit[]): string[] =>
    list.map(({ power, type, at }) => `${power} ${type} ${at}`);
  const lists = [unitsOf(units), unitsOf(dislodged), Object.entries(owners).map(String)];
  return JSON.stringify([phase.year, phase.season, phase.phase, ...lists.map((list) => list.toSorted())]);
}

/** For each turn of a record, its position if the turn before would lead to another. */
export function startsOf(
  turns: readonly { readonly situation: Situation; readonly orders: readonly Order[] }[],
): (Game['start'] | undefined)[] {
  let expected = turns[0]?.situation;
  return turns.map(({ situation, orders }) => {
    const follows = expected && factsOf(expected) === factsOf(situation);
    const { phase, position } = adjudicate(situation, orders);
    expected = situation.with({ phase, position });
    return follows ? undefined : { phase: situation.phase, position: situation.position };
  });
}
