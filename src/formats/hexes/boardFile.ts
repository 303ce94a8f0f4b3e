import type { Hex } from '../../core/hexes/grid.ts';
import type { Scenario } from '../../core/hexes/scenario.ts';
import type { Problem } from '../problem.ts';

/** A scenario, and where its parts stand in the file that it was read from. */
export interface BoardFile extends Scenario {
  readonly file: string;
  /** The line of a hex; without one, the line where the map begins. */
  readonly lineOf: (hex?: Hex) => number;
  /** What reading it passed over. */
  readonly warnings?: readonly Problem[];
}

export function scenarioOf({ board, pieces, rules }: Scenario): Scenario {
  return { board, pieces, rules };
}
