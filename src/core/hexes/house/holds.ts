import { satisfies, meets } from '../../logic/conditions.ts';
import type { Decider } from '../../logic/logic.ts';
import type { PortKind, Terrain } from '../board.ts';
import { cornersOf, type Spot } from '../layout.ts';
import { pipsAt } from '../odds.ts';
import type { SpotQuestion } from '../position.ts';
import type { Condition, Test } from './condition.ts';
import { countOwn, distanceToBuilding, islandFacts, isCoastal } from './surroundings.ts';

export function holds(condition: Condition, question: SpotQuestion, engine: Decider): boolean {
  return satisfies(condition, (test: Test) => passes(test, question, engine));
}

function passes(condition: Test, question: SpotQuestion, engine: Decider): boolean {
  const { spot } = question;
  switch (condition.kind) {
    case 'distance':
      return meets(distanceToBuilding(question, condition.owner), condition);
    case 'terrain':
      return meets(countTerrain(spot, condition.terrains), condition);
    case 'pips':
      return meets(pipsAt(engine, spot), condition);
    case 'pieces':
      return meets(countOwn(question, condition.piece), condition);
    case 'coast':
      return isCoastal(spot);
    case 'port':
      return portsAt(spot).some((port) => condition.ports.includes(port));
    case 'token':
      return spot.hexes.some(({ tile }) => tile.token !== undefined && condition.tokens.includes(tile.token));
    case 'island': {
      const facts = islandFacts(question);
      return facts !== null && { ...facts, smaller: !facts.largest, foreign: !facts.home }[condition.island];
    }
  }
}

export function portsAt(spot: Spot): PortKind[] {
  return [...new Set(cornersOf(spot).flatMap((corner) => corner.ports))];
}

function countTerrain(spot: Spot, terrains: readonly Terrain[]): number {
  return spot.hexes.filter(({ tile }) => terrains.includes(tile.terrain)).length;
}
