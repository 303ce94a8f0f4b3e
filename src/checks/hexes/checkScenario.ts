import { describeMarker, describeSpot } from '../../core/hexes/describe.ts';
import { faceUp } from '../../core/hexes/exploring.ts';
import type { Hex } from '../../core/hexes/grid.ts';
import { islandsOf } from '../../core/hexes/house/surroundings.ts';
import { layoutOf, spotAt } from '../../core/hexes/layout.ts';
import { noPieces } from '../../core/hexes/pieces.ts';
import { isOffered } from '../../core/hexes/placements.ts';
import { positionOf } from '../../core/hexes/position.ts';
import { regionsNamedBy } from '../../core/hexes/regions.ts';
import { stock } from '../../core/hexes/rules/stock.ts';
import type { Scenario } from '../../core/hexes/scenario.ts';
import { islandPoints, ROAD_POINTS } from '../../core/hexes/score.ts';
import { whyStranded } from '../../core/hexes/stranded.ts';
import { piecePlural, termsOf } from '../../core/hexes/terms.ts';
import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { counted } from '../../core/words.ts';
import type { BoardFault } from './checkBoard.ts';

/** The largest army and the five cards that score, which the board does not show. */
const IN_CARDS = 7;

function fault(
  severity: BoardFault['severity'],
  code: string,
  message: string,
  hexes: readonly Hex[] = [],
): BoardFault {
  return { severity, code: `board/${code}`, message, hexes };
}

/** Whether the box holds the pieces of the set-up. */
export function stockFaults({ board }: Scenario, engine: RuleEngine): BoardFault[] {
  if (!engine.ruleSets.includes(stock)) return [];
  const have = termsOf(board).stock;
  const cities = board.setUp?.secondIsCity ? 1 : 0;
  const needs = [
    ['settlement', 2 - cities, have.settlement],
    ['city', cities, have.city],
    ['road', 2, have.road + (isOffered(engine, 'ship') ? have.ship : 0)],
  ] as const;
  return needs.flatMap(([kind, needed, there]) =>
    there < needed
      ? fault(
          'error',
          'too-few-pieces',
          `The set-up takes ${counted(needed, kind, piecePlural(kind))} from each player, who has ${there}. Give them more.`,
        )
      : [],
  );
}

function goalFaults({ board }: Scenario, engine: RuleEngine): BoardFault[] {
  const { goal, stock: have, islandBonus } = termsOf(board);
  const layout = layoutOf(faceUp(board));
  const isLimited = engine.ruleSets.includes(stock);
  const cities = Math.min(isLimited ? have.city : Infinity, layout.landCorners.length);
  const settlements = Math.min(isLimited ? have.settlement : Infinity, layout.landCorners.length - cities);
  const islands = Math.min(new Set(islandsOf(layout).of.values()).size - 1, cities + settlements);
  const markers = board.markers?.reduce((sum, { points = 0 }) => sum + points, 0) ?? 0;
  const most =
    settlements +
    2 * cities +
    ROAD_POINTS +
    markers +
    Math.max(islandPoints(islandBonus, Math.max(islands, 0)), 0) +
    IN_CARDS;
  const atStart = board.setUp?.secondIsCity ? 3 : 2;
  if (goal <= atStart)
    return [
      fault(
        'error',
        'goal-at-start',
        `Every player has the goal of ${counted(goal, 'point')} after the set-up. Raise it.`,
      ),
    ];
  if (goal <= most || (board.goal === undefined && !isLimited)) return [];
  return [
    fault(
      'error',
      'goal-out-of-reach',
      `Nobody can reach the goal of ${goal} points: every piece, bonus and card together gives at most ${most}. Lower the goal, or give out more pieces.`,
    ),
  ];
}

function markerFaults({ board }: Scenario, engine: RuleEngine): BoardFault[] {
  if (!board.markers) return [];
  const layout = layoutOf(faceUp(board));
  const position = { ...positionOf(board, noPieces([])), layout };
  return board.markers.flatMap((marker) => {
    const spot = spotAt(layout, marker.at);
    const kinds = spot?.kind === 'corner' ? (['settlement'] as const) : (['road', 'ship', 'bridge'] as const);
    if (
      spot &&
      kinds.some(
        (kind) => isOffered(engine, kind) && !whyStranded(engine, position, { kind, spot, player: '' }),
      )
    )
      return [];
    const why = spot ? `no piece of these rules can stand on ${describeSpot(spot)}` : 'it is off the board';
    return fault(
      'warning',
      'marker-out-of-reach',
      `Nobody can take the marker for ${describeMarker(marker)} at ${JSON.stringify(marker.at)}: ${why}. Move it.`,
      spot?.hexes.map(({ at }) => at),
    );
  });
}

function regionFaults({ board: { regions = [] }, rules }: Scenario): BoardFault[] {
  return rules.houseRules
    .filter(({ enabled }) => enabled)
    .flatMap((rule) =>
      [...new Set(regionsNamedBy(rule))].flatMap((name) => {
        const region = regions.find((each) => each.name === name);
        if (region?.hexes.length) return [];
        return fault(
          'warning',
          'no-region',
          `The house rule “${rule.name}” names the region “${name}”, which ${region ? 'has no hexes. Paint some' : 'this board lacks. Add it, or change the rule'}.`,
        );
      }),
    );
}

/** What would keep a scenario from being played as it is meant. */
export function scenarioFaults(scenario: Scenario, engine: RuleEngine): BoardFault[] {
  return [...goalFaults(scenario, engine), ...markerFaults(scenario, engine), ...regionFaults(scenario)];
}
