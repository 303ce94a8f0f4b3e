import { RESOURCES, isDry, type PortKind, type Resource } from '../../core/hexes/board.ts';
import { describeDraft, playDraft, type Seat } from '../../core/hexes/fairness.ts';
import { compareHexes, type Corner, type Edge, type Hex } from '../../core/hexes/grid.ts';
import { layoutOf } from '../../core/hexes/layout.ts';
import { withPlayerCount, type Pieces } from '../../core/hexes/pieces.ts';
import { legalSpots, type PlacementId } from '../../core/hexes/placements.ts';
import { positionOf } from '../../core/hexes/position.ts';
import { createHexEngine, ruleSetsForPieces, type Scenario } from '../../core/hexes/scenario.ts';
import { routesOf, scoresOf, type Score } from '../../core/hexes/score.ts';
import { termsOf, type Terms } from '../../core/hexes/terms.ts';
import { withRuleSets } from '../../core/logic/rules.ts';

export interface BoardReport {
  readonly board: {
    readonly title: string;
    readonly landHexes: number;
    /** Ports included. */
    readonly seaHexes: number;
    readonly unexploredHexes: number;
    readonly ports: number;
    readonly landCorners: number;
  };
  /** The goal, each player's stock, and the bonuses for new islands. */
  readonly terms: Terms;
}

export interface PlayerSpots {
  readonly settlements: readonly Corner[];
  readonly cities: readonly Corner[];
  readonly roads: readonly Edge[];
  readonly ships: readonly Edge[];
  readonly knights: readonly Corner[];
  readonly bridges: readonly Edge[];
  readonly score: Score;
  readonly longestRoad: number;
  /** False if there were too many loops to try every route; `longestRoad` is then a lower bound. */
  readonly longestRoadExact: boolean;
}

export interface SpotsReport {
  readonly ruleSets: readonly string[];
  readonly initialSettlements: readonly Corner[];
  readonly players: Readonly<Record<string, PlayerSpots>>;
}

export interface SpotsOptions {
  /** Takes the place of the scenario's pieces. The robber and the pirate stay unless it moves them. */
  readonly position?: Pieces;
  /** Rule sets to switch on beside those of the board. */
  readonly rules?: readonly string[];
}

export function inspectBoard({ board }: Pick<Scenario, 'board'>): BoardReport {
  const { title, tiles } = board;
  return {
    board: {
      title,
      landHexes: tiles.filter(isDry).length,
      seaHexes: tiles.filter(({ terrain }) => terrain === 'sea').length,
      unexploredHexes: tiles.filter(({ terrain }) => terrain === 'unexplored').length,
      ports: tiles.filter(({ port }) => port).length,
      landCorners: layoutOf(board).landCorners.length,
    },
    terms: termsOf(board),
  };
}

export function listSpots(
  scenario: Scenario,
  { position: given, rules = [] }: SpotsOptions = {},
): SpotsReport {
  const { robber, pirate } = scenario.pieces;
  const pieces = given
    ? { ...given, robber: given.robber ?? robber, pirate: given.pirate ?? pirate }
    : scenario.pieces;
  const engine = createHexEngine(withRuleSets(scenario.rules, [...ruleSetsForPieces(pieces), ...rules]));
  const position = positionOf(scenario.board, pieces);
  const legal = (placement: PlacementId, player: string): ReturnType<typeof legalSpots> =>
    legalSpots(engine, placement, { position, player });
  const corners = (placement: PlacementId, player: string): Corner[] =>
    legal(placement, player)
      .flatMap((spot) => (spot.kind === 'corner' ? [spot.at] : []))
      .sort(compareSpots);
  const edges = (placement: PlacementId, player: string): Edge[] =>
    legal(placement, player)
      .flatMap((spot) => (spot.kind === 'edge' ? [spot.at] : []))
      .sort(compareSpots);
  const spotsOf = (player: string): PlayerSpots => {
    const route = routesOf(engine, position).get(player) ?? { edges: [], exact: true };
    return {
      settlements: corners('settlement', player),
      cities: corners('city', player),
      roads: edges('road', player),
      ships: edges('ship', player),
      knights: corners('knight', player),
      bridges: edges('bridge', player),
      score: scoresOf(engine, position).get(player) ?? { points: 0, parts: [] },
      longestRoad: route.edges.length,
      longestRoadExact: route.exact,
    };
  };
  return {
    ruleSets: engine.ruleSets.map(({ id }) => id).filter((id) => id !== 'house'),
    // Asked for a newcomer, since a house rule may look at the player's own pieces.
    initialSettlements: corners('initialSettlement', ''),
    players: Object.fromEntries(pieces.players.map((player) => [player, spotsOf(player)])),
  };
}

export interface FairnessReport {
  readonly seats: readonly {
    readonly settlements: readonly Corner[];
    readonly pips: number;
    readonly resources: readonly Resource[];
    readonly pipsByResource: Seat['yields'];
    readonly ports: readonly PortKind[];
  }[];
  /** The most pips less the fewest. */
  readonly spread: number;
  readonly sentence: string;
}

/** Plays the snake draft for the scenario's players, or for as many as are given. */
export function measureFairness(
  { board, pieces, rules }: Scenario,
  seats = pieces.players.length,
): FairnessReport {
  const draft = playDraft(createHexEngine(rules), board, withPlayerCount(pieces, seats).players);
  return {
    seats: draft.seats.map(({ picks, pips, yields, ports }) => ({
      settlements: picks.map(({ at }) => at),
      pips,
      resources: RESOURCES.filter((resource) => yields[resource]),
      pipsByResource: yields,
      ports,
    })),
    spread: draft.spread,
    sentence: describeDraft(draft),
  };
}

function compareSpots(a: readonly Hex[], b: readonly Hex[]): number {
  return a.reduce((order, hex, index) => order || compareHexes(hex, b[index] ?? hex), 0);
}
