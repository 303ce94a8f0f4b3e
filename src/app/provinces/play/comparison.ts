import { memoLast } from '../../../core/memo.ts';
import { lineThrough, sharedTurns, type Line } from '../../../core/provinces/gameTree.ts';
import { powerOf } from '../../../core/provinces/order.ts';
import { samePhase } from '../../../core/provinces/phase.ts';
import { formatOrder, formatUnit } from '../../../formats/orders/formatOrder.ts';
import { useDerived } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { currentPlay, replay, turnAt, type Play, type Turn } from './replay.ts';
import { asideOn } from './Results.tsx';

/** What one power, or one of its units, has on either side. */
export interface Contrast {
  readonly power: string;
  readonly here: string;
  readonly there: string;
}

/** The line on screen beside another, in the phase on screen. */
export interface Comparison {
  readonly line: Line;
  /** The first turn in which they differ, on this side. */
  readonly fork: Turn;
  /** The other line's turn in this phase. Null if it has none. */
  readonly other: Turn | null;
  readonly otherEnd: Turn;
}

const comparisonOf = memoLast(({ game, turns, turn }: Play, cursor: number | null): Comparison | null => {
  if (!game.turns.some(({ id }) => id === cursor)) return null;
  const line = lineThrough(game, cursor);
  const shown = turns.map(({ written }) => written);
  const fork = turns[sharedTurns(shown, line)];
  const others = replay(game, line);
  const nearest = turnAt(others, turn.situation.phase);
  const other = samePhase(nearest.situation.phase, turn.situation.phase) ? nearest : null;
  return fork ? { line, fork, other, otherEnd: others.at(-1) ?? nearest } : null;
});

export function useComparison(): Comparison | null {
  return useDerived(() => comparisonOf(currentPlay(), useProvinces.getState().compared));
}

/** For each power, the entries that only one side has. */
function contrast(
  here: Turn,
  there: Turn,
  entriesOf: (turn: Turn) => readonly (readonly [power: string, text: string])[],
): Contrast[] {
  const sides = [here, there].map(entriesOf);
  return here.situation.variant.powers.flatMap(({ name: power }) => {
    const [ours = [], theirs = []] = sides.map((side) =>
      side.flatMap(([owner, text]) => (owner === power ? text : [])),
    );
    const only = (a: string[], b: string[]): string =>
      a
        .filter((text) => !b.includes(text))
        .toSorted()
        .join('\n');
    const row = { power, here: only(ours, theirs), there: only(theirs, ours) };
    return row.here === row.there ? [] : row;
  });
}

/** An order counts as another if it comes out another way. */
export function contrastOrders(here: Turn, there: Turn): Contrast[] {
  return contrast(here, there, ({ adjudication, situation }) =>
    adjudication.results
      .filter(({ given }) => given)
      .map((result) => [powerOf(result.order), formatOrder(result.order, situation) + asideOn(result)]),
  );
}

export function contrastUnits(here: Turn, there: Turn): Contrast[] {
  return contrast(here, there, ({ adjudication: { position } }) => [
    ...position.units.map((unit) => [unit.power, formatUnit(unit)] as const),
    ...position.dislodged.map((unit) => [unit.power, `${formatUnit(unit)} (dislodged)`] as const),
  ]);
}

export function contrastCentres(here: Turn, there: Turn): Contrast[] {
  return contrast(here, there, ({ adjudication, situation }) =>
    Object.entries(adjudication.position.owners).map(([id, power]) => [
      power,
      situation.map.province(id).name,
    ]),
  );
}
