import { findBoardFaults } from '../../../checks/hexes/checkBoard.ts';
import type { HouseRule } from '../../../core/hexes/house/houseRule.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { rankByYield, CARDS } from '../../../core/hexes/odds.ts';
import {
  chainOf,
  isOffered,
  legalSpots,
  spotsAnswering,
  spotsFor,
  PLACEMENTS,
} from '../../../core/hexes/placements.ts';
import { createHexEngine, type Scenario } from '../../../core/hexes/scenario.ts';
import type { Explanation } from '../../../core/logic/explanation.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { previousScenario } from './boards.ts';
import { usePointer } from './pointer.ts';
import { useDerived } from './store.ts';
import type { Table } from './table.ts';

/** The spots on which a member goes against its chain's default. */
export interface RuleSpots {
  readonly title: string;
  /** True for a member of a default-false chain. */
  readonly allows: boolean;
  readonly spots: readonly Spot[];
}

export interface SpotChange {
  readonly added: readonly Spot[];
  readonly removed: readonly Spot[];
}

export const faultsOf = memoWeak(findBoardFaults);

export const outlineOf = memoWeak(({ engine, placement }: Table) => engine.outline(chainOf(placement)));

/** Whether a member of the active chain, or of one inside it, is switched off. */
export function isOff(chain: Explanation, name: string): boolean {
  return chain.members.some(
    (member) => (member.name === name && member.outcome === 'off') || isOff(member, name),
  );
}

/** By member name, for the active chain and the chains inside it. Members that are switched off are asked too. */
export const spotsByRule = memoWeak((table: Table): ReadonlyMap<string, RuleSpots> => {
  const { engine, asker, position, placement } = table;
  const spots = spotsFor(position.layout, placement);
  const within = (chain: Explanation): [string, RuleSpots][] =>
    chain.members.flatMap((member) => {
      const allows = chain.default === false;
      const reach = {
        title: member.title,
        allows,
        spots: spotsAnswering(allows, engine, member.name, asker, spots),
      };
      return [[member.name, reach], ...within(member)];
    });
  return new Map(within(outlineOf(table)));
});

/** The refused spots, each under the member that is asked first among those that refuse it. */
export const decidersOf = memoLast((table: Table): RuleSpots[] => {
  const decided = new Set<Spot>();
  return outlineOf(table)
    .members.filter(({ outcome }) => outcome !== 'off')
    .map(({ name, title }) => {
      const spots =
        spotsByRule(table)
          .get(name)
          ?.spots.filter((spot) => !decided.has(spot)) ?? [];
      for (const spot of spots) decided.add(spot);
      return { title, allows: false, spots };
    });
});

export const yieldsOf = memoLast((table: Table) =>
  cardsOf(table) > 0 ? rankByYield(table.engine, [...table.legal]) : [],
);

/** How many cards the piece in hand is worth for each hex that pays. */
export function cardsOf({ placement }: Table): number {
  return CARDS[PLACEMENTS[placement].piece] ?? 0;
}

/** What the last step did to the legal spots, if that step changed the rules alone. */
export const spotChangeOf = memoLast((table: Table, previous: Scenario | undefined): SpotChange | null => {
  const { scenario, placement, asker, legal } = table;
  if (!previous || previous.rules === scenario.rules || previous.board !== scenario.board) return null;
  const engine = createHexEngine(previous.rules);
  if (!isOffered(engine, placement)) return null;
  return changeBetween(new Set(legalSpots(engine, placement, asker)), legal);
});

const draftedChangeOf = memoLast(
  ({ scenario, placement, asker, legal }: Table, houseRules: readonly HouseRule[]) =>
    changeBetween(
      legal,
      new Set(legalSpots(createHexEngine({ ...scenario.rules, houseRules }), placement, asker)),
    ),
);

function changeBetween(before: ReadonlySet<Spot>, after: ReadonlySet<Spot>): SpotChange {
  return {
    added: [...after].filter((spot) => !before.has(spot)),
    removed: [...before].filter((spot) => !after.has(spot)),
  };
}

/** The change that the board marks: what the rule in the form would do, or else what the last step did. */
export function useMarkedChange(table: Table): SpotChange | null {
  const drafted = usePointer((state) => state.drafted);
  const previous = useDerived(previousScenario);
  return drafted ? draftedChangeOf(table, drafted) : spotChangeOf(table, previous);
}
