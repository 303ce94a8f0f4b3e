import { memoWeak } from '../../core/memo.ts';
import type { Border } from '../../core/provinces/Border.ts';
import {
  blockedCrossings,
  borderExtents,
  modifiedCrossings,
  type BlockedCrossing,
  type Crossing,
  type ModifiedCrossing,
} from '../../core/provinces/crossings.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { unitTypesOf, type Variant } from '../../core/provinces/variant.ts';

export type BorderState = 'blocked' | 'modified' | 'open';

export const NO_MOVES = 'No moves in this phase';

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

/** Under built-in rules these are the same in every phase, and are kept for as long as the variant is. */
function perMap(
  find: (situation: Situation) => ModifiedCrossing[],
): (situation: Situation) => ModifiedCrossing[] {
  const known = new WeakMap<Variant | Situation, ModifiedCrossing[]>();
  return (situation) => {
    const key = situation.leeway.builtIn ? situation.variant : situation;
    const rows = known.get(key) ?? find(situation).filter((row) => inPlay(situation.variant, row));
    known.set(key, rows);
    return rows;
  };
}

const extentsOf = perMap(borderExtents);
const modifiedIn = perMap(modifiedCrossings);

/** What the borders block for the variant's kinds of unit. */
export const blockedIn = memoWeak((situation: Situation) =>
  blockedCrossings(situation).filter((row) => inPlay(situation.variant, row)),
);

export const frontiersOf = memoWeak((situation: Situation): ReadonlyMap<string, Frontier> => {
  const frontiers = new Map<number, Draft>();
  const at = ({ from, to, border }: ModifiedCrossing): Draft => {
    const [near, far] =
      from.province.id < to.province.id ? [from.province, to.province] : [to.province, from.province];
    const pair = near.index * situation.map.provinces.length + far.index;
    let frontier = frontiers.get(pair);
    if (!frontier)
      frontiers.set(
        pair,
        (frontier = {
          key: `${near.id} ${far.id}`,
          a: near.id,
          b: far.id,
          borders: [],
          blocked: [],
          modified: [],
        }),
      );
    if (!frontier.borders.includes(border)) frontier.borders.push(border);
    return frontier;
  };
  extentsOf(situation).forEach(at);
  for (const row of modifiedIn(situation)) at(row).modified.push(row);
  const blocked = blockedIn(situation);
  const shut = new Set(blocked.filter(({ from, to }) => from !== to).map(({ border }) => border));
  // A hold is shown only where no crossing already shows its border as shut.
  for (const row of blocked) if (row.from !== row.to || !shut.has(row.border)) at(row).blocked.push(row);
  // In the order they are drawn, so that the first, which draws the line, covers no other's badge.
  const rank = new Map(situation.map.borders.map((border, index) => [border, index]));
  for (const { borders } of frontiers.values())
    borders.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
  return new Map([...frontiers.values()].map((frontier) => [frontier.key, frontier]));
});

export function stateOf(
  border: Border,
  { blocked, modified }: Pick<Frontier, 'blocked' | 'modified'>,
): BorderState {
  if (blocked.some((row) => row.border === border)) return 'blocked';
  return modified.some((row) => row.border === border) ? 'modified' : 'open';
}

const statesIn = memoWeak((situation: Situation) => {
  const states = new Map<Border, BorderState>();
  for (const { border } of modifiedIn(situation)) states.set(border, 'modified');
  for (const { border } of blockedIn(situation)) states.set(border, 'blocked');
  return states;
});

/** A border's state on the whole map. */
export function stateIn(situation: Situation, border: Border): BorderState {
  return statesIn(situation).get(border) ?? 'open';
}
