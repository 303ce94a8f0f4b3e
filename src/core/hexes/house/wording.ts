import { meets, clauseOf, decidingTests } from '../../logic/conditions.ts';
import type { Decider } from '../../logic/logic.ts';
import { counted, listOf, withArticle } from '../../words.ts';
import { PORT_KINDS } from '../board.ts';
import { describePort, describeSpot } from '../describe.ts';
import { pipsAt } from '../odds.ts';
import type { OwnedKind } from '../pieces.ts';
import type { SpotQuestion } from '../position.ts';
import { piecePlural } from '../terms.ts';
import type { Condition, Test } from './condition.ts';
import { countBeside, scorers, holds, portsAt } from './holds.ts';
import {
  countOpposing,
  touchesRegion,
  countOwn,
  distanceToBuilding,
  isCoastal,
  islandFacts,
} from './surroundings.ts';

export const BUILDING_WORDS = {
  any: 'building',
  own: 'own building',
  opposing: 'opposing building',
} as const;

export const ISLAND_WORDS = {
  largest: 'the largest island',
  smaller: 'one of the smaller islands',
  home: 'an island where the player has built',
  foreign: 'an island where the player has not built',
} as const;

export const SCORER_WORDS = {
  own: 'the player',
  opposing: 'an opponent',
  beside: 'a player with a building beside it',
  'opposing beside': 'an opponent with a building beside it',
} as const;

const pieceCount = (count: number, kind: OwnedKind): string => counted(count, kind, piecePlural(kind));

function besideWords(count: number, { owner, pieces }: Extract<Test, { kind: 'beside' }>): string {
  return `${count} ${owner === 'any' ? '' : `${owner} `}${listOf(count === 1 ? pieces : pieces.map(piecePlural), 'or')}`;
}

/** A clause to follow "where". */
export function describeCondition(condition: Condition): string {
  return clauseOf(condition, (test: Test, negated) =>
    negated ? negate(describeTest(test)) : describeTest(test),
  );
}

const NEGATIONS = [
  ['it touches ', 'it does not touch '],
  ['it has ', 'it does not have '],
  ['it is on ', 'it is not on '],
  ['an opponent ', 'no opponent '],
  ['a player ', 'no player '],
] as const;

function negate(clause: string): string {
  const [plain, negated] = NEGATIONS.find(([start]) => clause.startsWith(start)) ?? [
    '',
    'it is not true that ',
  ];
  return negated + clause.slice(plain.length);
}

function describeTest(test: Test): string {
  switch (test.kind) {
    case 'distance':
      return `the nearest ${BUILDING_WORDS[test.owner]} is ${test.compare} ${counted(test.value, 'corner')} away`;
    case 'terrain':
      return `it touches ${test.compare} ${counted(test.value, 'hex', 'hexes')} of ${listOf(test.terrains, 'or')}`;
    case 'pips':
      return `it has ${test.compare} ${counted(test.value, 'pip')}`;
    case 'pieces':
      return `the player has ${test.compare} ${pieceCount(test.value, test.piece)}`;
    case 'opposingPieces':
      return `the opponents together have ${test.compare} ${pieceCount(test.value, test.piece)}`;
    case 'beside':
      return `it has ${test.compare} ${besideWords(test.value, test)} beside it`;
    case 'score':
      return `${SCORER_WORDS[test.whose]} has ${test.compare} ${counted(test.value, 'point')}`;
    case 'region':
      return `it touches the region “${test.region}”`;
    case 'coast':
      return 'it is on the coast';
    case 'port':
      if (PORT_KINDS.every((kind) => test.ports.includes(kind))) return 'it has a port';
      return `it has a ${listOf(test.ports.map(describePort), 'or')}`;
    case 'token':
      return `it touches a token numbered ${listOf(test.tokens.map(String), 'or')}`;
    case 'island':
      return `it is on ${ISLAND_WORDS[test.island]}`;
  }
}

/** What is so at this spot, for each test that gave the condition its answer. */
export function describeFacts(condition: Condition, question: SpotQuestion, engine: Decider): string {
  const tests = decidingTests(condition, (test: Test) => holds(test, question, engine));
  return listOf([...new Set(tests.map((test) => factOf(test, question, engine)))]);
}

function factOf(test: Test, question: SpotQuestion, engine: Decider): string {
  const { spot, player } = question;
  switch (test.kind) {
    case 'distance': {
      const [distance, what] = [distanceToBuilding(question, test.owner), BUILDING_WORDS[test.owner]];
      if (distance === Infinity) return `there is no ${what} to measure from`;
      return `${withArticle(what)} is ${counted(distance, 'corner')} away`;
    }
    case 'terrain':
    case 'token':
      return `it touches ${describeSpot(spot)}`;
    case 'pips':
      return `it has ${counted(pipsAt(engine, spot), 'pip')}`;
    case 'pieces':
      return `${player} has ${pieceCount(countOwn(question, test.piece), test.piece)}`;
    case 'opposingPieces':
      return `the opponents have ${pieceCount(countOpposing(question, test.piece), test.piece)}`;
    case 'beside':
      return `it has ${besideWords(countBeside(question, test), test)} beside it`;
    case 'score': {
      const scores = scorers(question, test.whose, engine);
      const meeting = scores.filter(({ points }) => meets(points, test));
      const facts = (meeting.length > 0 ? meeting : scores).map(
        ({ player: who, points }) => `${who || 'the player'} has ${counted(points, 'point')}`,
      );
      return listOf(facts) || 'no such player has a building beside it';
    }
    case 'region':
      return `it ${touchesRegion(question, test.region) ? 'touches' : 'does not touch'} the region “${test.region}”`;
    case 'coast':
      return isCoastal(spot) ? 'it is on the coast' : 'it is not on the coast';
    case 'port':
      return `it has ${listOf(portsAt(spot).map((port) => `a ${describePort(port)}`)) || 'no port'}`;
    case 'island': {
      const facts = islandFacts(question);
      if (!facts) return 'it is on no island';
      if (test.island === 'largest' || test.island === 'smaller') {
        return `it is on ${ISLAND_WORDS[facts.largest ? 'largest' : 'smaller']}`;
      }
      return `${player} has ${facts.home ? 'built' : 'not built'} on this island`;
    }
  }
}
