import { meets, satisfies } from '../../logic/conditions.ts';
import type { Decider } from '../../logic/logic.ts';
import { tokensOn, type PortKind, type Terrain } from '../board.ts';
import { cornersOf, type Spot } from '../layout.ts';
import { pipsAt } from '../odds.ts';
import { isBuilding, type SpotQuestion } from '../position.ts';
import { scoresOf } from '../score.ts';
import type { SCORERS, Condition, Test } from './condition.ts';
import {
  countOpposing,
  piecesBeside,
  touchesRegion,
  countOwn,
  distanceToBuilding,
  isCoastal,
  islandFacts,
} from './surroundings.ts';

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
    case 'opposingPieces':
      return meets(countOpposing(question, condition.piece), condition);
    case 'beside':
      return meets(countBeside(question, condition), condition);
    case 'score':
      return scorers(question, condition.whose, engine).some(({ points }) => meets(points, condition));
    case 'region':
      return touchesRegion(question, condition.region);
    case 'coast':
      return isCoastal(spot);
    case 'port':
      return portsAt(spot).some((port) => condition.ports.includes(port));
    case 'token':
      return spot.hexes.some(({ tile }) => tokensOn(tile).some((token) => condition.tokens.includes(token)));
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

export function countBeside(
  question: SpotQuestion,
  { owner, pieces }: Extract<Test, { kind: 'beside' }>,
): number {
  return piecesBeside(question, owner).filter(({ kind }) => pieces.includes(kind)).length;
}

/** The players whom a test of scores is about. */
export function scorers(
  question: SpotQuestion,
  whose: (typeof SCORERS)[number],
  engine: Decider,
): { player: string; points: number }[] {
  const { position, player: own } = question;
  const beside = (): string[] =>
    piecesBeside(question, whose === 'beside' ? 'any' : 'opposing')
      .filter(isBuilding)
      .map(({ player }) => player);
  const players =
    whose === 'own'
      ? [own]
      : whose === 'opposing'
        ? position.pieces.players.filter((player) => player !== own)
        : beside();
  return [...new Set(players)].map((player) => ({
    player,
    points: scoresOf(engine, position).get(player)?.points ?? 0,
  }));
}
