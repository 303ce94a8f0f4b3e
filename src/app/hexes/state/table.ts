import type { Spot } from '../../../core/hexes/layout.ts';
import type { Route } from '../../../core/hexes/longestRoad.ts';
import { isOffered, legalSpots, type Asker, type PlacementId } from '../../../core/hexes/placements.ts';
import { latestPosition, type HexPosition } from '../../../core/hexes/position.ts';
import { createHexEngine, type Scenario } from '../../../core/hexes/scenario.ts';
import { routesOf } from '../../../core/hexes/score.ts';
import { setUpTurn, type SetUpTurn } from '../../../core/hexes/setUp.ts';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { memoLast } from '../../../core/memo.ts';
import { currentScenario } from './boards.ts';
import { useHexes, type HexTool } from './store.ts';

/** What the rules make of the user's choices. */
export interface Table {
  readonly scenario: Scenario;
  readonly engine: RuleEngine;
  readonly position: HexPosition;
  readonly tool: HexTool;
  /** The chain in use. While removing pieces, the inspector keeps to initial settlements. */
  readonly placement: PlacementId;
  readonly asker: Asker;
  readonly turn: SetUpTurn | null;
  readonly legal: ReadonlySet<Spot>;
}

const engineOf = memoLast(createHexEngine);

function toolInUse(engine: RuleEngine, chosen: HexTool, turn: SetUpTurn | null): HexTool {
  const offered = chosen === 'remove' || isOffered(engine, chosen);
  if (turn?.places === 'route') return offered && chosen === 'initialShip' ? chosen : 'initialRoad';
  if (turn || !offered) return 'initialSettlement';
  return chosen === 'moveShip' ? 'liftShip' : chosen;
}

const tableFor = memoLast(
  (scenario: Scenario, chosen: HexTool, seat: number, guided: boolean, movingFrom: string | null): Table => {
    const { board, pieces, rules } = scenario;
    const engine = engineOf(rules);
    const position = latestPosition(board, pieces);
    const turn = guided ? setUpTurn(pieces) : null;
    const tool = toolInUse(engine, chosen, turn);
    const lifted = tool === 'liftShip' ? position.layout.byKey.get(movingFrom ?? '') : undefined;
    const from = lifted?.kind === 'edge' ? lifted : undefined;
    const placement = from ? 'moveShip' : tool === 'remove' ? 'initialSettlement' : tool;
    const player = turn?.player ?? pieces.players[seat] ?? pieces.players[0] ?? '';
    const asker = { position, player, from };
    const legal = new Set(legalSpots(engine, placement, asker));
    return { scenario, engine, position, tool, placement, asker, turn, legal };
  },
);

export function currentTable(): Table | undefined {
  const scenario = currentScenario();
  const { tool, player, guided, movingFrom } = useHexes.getState().choices;
  return scenario && tableFor(scenario, tool, player, guided, movingFrom);
}

export function longestRoads({ engine, position }: Table): ReadonlyMap<string, Route> {
  return routesOf(engine, position);
}
