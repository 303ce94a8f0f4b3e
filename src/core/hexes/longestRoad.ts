import type { Decider } from '../logic/logic.ts';
import { otherEnd, type CornerSpot, type EdgeSpot } from './layout.ts';
import type { HexPosition } from './position.ts';
import { HEX_CHAINS } from './rules/chains.ts';

export interface Route {
  readonly edges: readonly EdgeSpot[];
  /** False if the network has so many loops that the search was cut short; a longer route may exist. */
  readonly exact: boolean;
}

/** One edge walked one way, and the ways that may follow it. */
interface Step {
  readonly edge: EdgeSpot;
  readonly to: CornerSpot;
  readonly next: Step[];
  /** Shared by both ways along the edge. */
  readonly mark: { walked: boolean };
}

/** The search is exponential in the number of loops. A paved base board needs more; a real game far fewer. */
const MOST_STEPS = 3_000_000;

/** The longest route that repeats no edge. An opposing piece ends it, but the edge that reaches one counts. */
export function longestRoad(engine: Decider, position: HexPosition, player: string): Route {
  const starts = stepsOf(engine, position, player);
  let best: readonly Step[] = [];
  let budget = MOST_STEPS;
  for (const start of starts) {
    if (budget <= 0) break;
    const path: Step[] = [];
    // For each step of the path and the place before it, how many of its continuations have been tried.
    const tried = [0];
    let grew = false;
    while (tried.length > 0 && budget-- > 0) {
      const index = tried.pop() ?? 0;
      const step = (path.at(-1)?.next ?? [start])[index];
      if (!step) {
        // A copy costs as much as the steps in it.
        if (grew && path.length > best.length) budget -= (best = [...path]).length >> 3;
        grew = false;
        const left = path.pop();
        if (left) left.mark.walked = false;
      } else if (step.mark.walked) {
        tried.push(index + 1);
      } else {
        tried.push(index + 1, 0);
        path.push(step);
        step.mark.walked = grew = true;
      }
    }
  }
  return { edges: best.map(({ edge }) => edge), exact: budget > 0 };
}

function stepsOf(engine: Decider, position: HexPosition, player: string): Step[] {
  const ways = new Map<EdgeSpot, Step[]>();
  for (const spot of position.pieceAt.keys()) {
    if (spot.kind !== 'edge' || !engine.decide(HEX_CHAINS.edgeIsRoute, { position, player, spot })) continue;
    const mark = { walked: false };
    ways.set(
      spot,
      spot.corners.map((to) => ({ edge: spot, to, next: [], mark })),
    );
  }
  const steps = [...ways.values()].flat();
  for (const { edge, to, next } of steps) {
    for (const onward of to.edges) {
      const step = onward !== edge && ways.get(onward)?.find((way) => way.to === otherEnd(onward, to));
      const joint = { position, player, spot: to, edges: [edge, onward] as const };
      if (step && engine.decide(HEX_CHAINS.routeContinues, joint)) next.push(step);
    }
  }
  return steps;
}
