import type { Border } from '../../core/provinces/Border.ts';
import {
  type BlockedCrossing,
  blockedCrossings,
  borderCrossings,
  type Crossing,
  type ModifiedCrossing,
  modifiedCrossings,
} from '../../core/provinces/crossings.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { unitTypesOf, type Variant } from '../../core/provinces/variant.ts';
import { memoWeak } from '../../core/memo.ts';

export type BorderState = 'blocked' | 'modified' | 'open';

/** The line between two provinces, and what the borders do there in one phase. */
export interface Frontier {
  readonly key: string;
  /** Province ids. They are the same for a province where only builds are blocked. */
  readonly a: string;
  readonly b: string;
  readonly borders: readonly Border[];
  readonly blocked: readonly BlockedCrossing[];
  readonly modified: readonly ModifiedCrossing[];
}

type Draft = Frontier & { borders: Border[]; blocked: BlockedCrossing[]; modified: ModifiedCrossing[] };

const inPlay = (variant: Variant, { unit }: Crossing): boolean => unitTypesOf(variant).includes(unit);

/** Where each border lies, whatever the phase. */
const extentsOf = memoWeak((variant: Variant) =>
  borderCrossings(variant.map)
    .filter((crossing) => inPlay(variant, crossing))
    .flatMap((crossing) => {
      const leaving = crossing.from.province.borders.filter(
        (border) => border.canBlock && !crossing.overseas,
      );
      return [...leaving, ...crossing.to.province.borders]
        .filter((border) => border.appliesFrom(crossing.from.id))
        .filter(
          ({ conditions: { unitTypes } }) => unitTypes.length === 0 || unitTypes.includes(crossing.unit),
        )
        .filter((border) => !crossing.overseas || border.conditions.from.length > 0)
        .map((border) => ({ ...crossing, border }));
    }),
);

/** What the borders block for the variant's kinds of unit. */
export const blockedIn = memoWeak((situation: Situation) =>
  blockedCrossings(situation).filter((row) => inPlay(situation.variant, row)),
);

export const modifiedIn = memoWeak((variant: Variant) =>
  modifiedCrossings(variant.map).filter((row) => inPlay(variant, row)),
);

export const frontiersOf = memoWeak((situation: Situation): ReadonlyMap<string, Frontier> => {
  const frontiers = new Map<string, Draft>();
  const at = ({ from, to, border }: ModifiedCrossing): Draft => {
    const [a = '', b = ''] = [from.province.id, to.province.id].toSorted();
    const key = `${a} ${b}`;
    const frontier = frontiers.get(key) ?? { key, a, b, borders: [], blocked: [], modified: [] };
    frontiers.set(key, frontier);
    if (!frontier.borders.includes(border)) frontier.borders.push(border);
    return frontier;
  };
  extentsOf(situation.variant).forEach(at);
  for (const row of modifiedIn(situation.variant)) at(row).modified.push(row);
  const blocked = blockedIn(situation);
  const shut = new Set(blocked.filter(({ from, to }) => from !== to).map(({ border }) => border));
  // A hold is shown only where no crossing already shows its border as shut.
  for (const row of blocked) if (row.from !== row.to || !shut.has(row.border)) at(row).blocked.push(row);
  // In the order they are drawn, so that the first, which draws the line, covers no other's badge.
  const rank = new Map(situation.map.borders.map((border, index) => [border, index]));
  for (const { borders } of frontiers.values())
    borders.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
  return frontiers;
});

export function stateOf(
  border: Border,
  { blocked, modified }: Pick<Frontier, 'blocked' | 'modified'>,
): BorderState {
  if (blocked.some((row) => row.border === border)) return 'blocked';
  return modified.some((row) => row.border === border) ? 'modified' : 'open';
}

/** A border's state on the whole map. */
export function stateIn(situation: Situation, border: Border): BorderState {
  return stateOf(border, { blocked: blockedIn(situation), modified: modifiedIn(situation.variant) });
}
