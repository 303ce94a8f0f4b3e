import { isInForce, logicNameOf } from '../logic/houseRules.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import { capitalise, counted } from '../words.ts';
import {
  hasStartArea,
  PORT_KINDS,
  STOCK_KINDS,
  TERRAINS,
  TOKENS,
  tokensOn,
  uncovered,
  type Stock,
  type Tile,
} from './board.ts';
import { describeMarker, describePort } from './describe.ts';
import { chainsJoinedBy, describeHouseRule } from './house/houseRule.ts';
import { isOffered } from './placements.ts';
import { HEX_CHAINS } from './rules/chains.ts';
import { createHexEngine, type HexRules, type Scenario } from './scenario.ts';
import { piecePlural, termsOf } from './terms.ts';

/** What is needed to lay a board out on a table and play it. */
export interface Sheet {
  /** Each a list of things and how many. What lies under fog is counted too. */
  readonly needs: readonly {
    readonly title: string;
    readonly items: readonly (readonly [name: string, count: number])[];
  }[];
  readonly rules: readonly string[];
}

/** Those that the list of pieces says all about. */
const PLAIN_SETS = ['standard', 'seafarers', 'no-ships', 'no-pirate', 'gold', 'stock'];

function tally<Value>(
  order: readonly Value[],
  found: readonly Value[],
  name: (value: Value) => string,
): [string, number][] {
  return order
    .map((value): [string, number] => [name(value), found.filter((each) => each === value).length])
    .filter(([, count]) => count > 0);
}

export function describeIslandBonus(bonus: readonly number[]): string {
  const [last = 0] = bonus.slice(-1);
  if (bonus.length === 1)
    return `A player’s first settlement on each new island scores ${counted(last, 'point')} more.`;
  return `A player’s first settlement on a new island scores more: ${bonus.slice(0, -1).join(', then ')}, then ${last} for each later island.`;
}

/** A house rule that is switched off is simply left out, so it needs no sentence. */
function switchedOffIn({ chains, houseRules }: HexRules, engine: RuleEngine): string[] {
  const ofHouse = houseRules.map(({ name }) => logicNameOf(name));
  return chains.flatMap(({ chain }) => {
    if (!engine.find(chain)) return [];
    const { title, members } = engine.outline(chain);
    return members
      .filter(({ outcome, name }) => outcome === 'off' && !ofHouse.includes(name))
      .map((member) => `${title}, whether or not this holds: ${member.title.toLowerCase()}.`);
  });
}

export function rulesInWords(
  { board, rules }: Pick<Scenario, 'board' | 'rules'>,
  engine: RuleEngine,
): string[] {
  const { goal, islandBonus } = termsOf(board);
  const has = (key: keyof Tile): boolean => board.tiles.some((tile) => uncovered(tile)[key] ?? tile[key]);
  return [
    `The first player to reach ${counted(goal, 'point')} wins.`,
    islandBonus.some(Boolean) && describeIslandBonus(islandBonus),
    board.setUp?.secondIsCity && 'Each player’s second starting piece is a city.',
    board.setUp?.withoutRobber && 'The robber starts off the board.',
    hasStartArea(board) &&
      engine.find(HEX_CHAINS.inStartArea) &&
      'Starting settlements go only in the start area. The rest is shaded.',
    has('secondToken') && 'A hex with two tokens produces on either number.',
    has('blank') && 'A hex without a token produces nothing.',
    has('hides') &&
      'A hidden hex starts face down, and has a dashed ring on the printed sheet. Turn it over when a road, ship or bridge reaches one of its corners.',
    board.markers?.length && 'A marker goes to the first player who builds on its spot.',
    isOffered(engine, 'ship') && 'Ships are in play, as in Seafarers.',
    ...engine.ruleSets.flatMap(({ id, description, joins }) =>
      description && !PLAIN_SETS.includes(id) && !joins ? description : [],
    ),
    ...rules.houseRules.flatMap((rule) => {
      const chains = chainsJoinedBy(rule, engine);
      return chains.length > 0 && isInForce(rule, chains, engine)
        ? `${rule.name}: ${describeHouseRule(rule)}`
        : [];
    }),
    ...switchedOffIn(rules, engine),
  ].filter((sentence) => typeof sentence === 'string');
}

/** The kinds of piece that these rules have. */
export function kindsInPlay(engine: RuleEngine): (keyof Stock)[] {
  return STOCK_KINDS.filter((kind) => isOffered(engine, kind));
}

export function sheetOf(scenario: Scenario): Sheet {
  const { board, pieces } = scenario;
  const engine = createHexEngine(scenario.rules);
  const tiles = board.tiles.map(uncovered);
  const markers = (board.markers ?? []).map(describeMarker);
  const needs = [
    {
      title: 'Hexes',
      items: tally(
        TERRAINS,
        tiles.map(({ terrain }) => terrain),
        capitalise,
      ),
    },
    {
      title: 'Tokens',
      items: tally<number>(
        [...TOKENS, 7].toSorted((a, b) => a - b),
        tiles.flatMap(tokensOn),
        String,
      ),
    },
    {
      title: 'Ports',
      items: tally(
        PORT_KINDS,
        tiles.flatMap(({ port }) => port?.kind ?? []),
        describePort,
      ),
    },
    { title: 'Markers', items: tally([...new Set(markers)].toSorted(), markers, capitalise) },
    {
      title: 'Figures',
      items: (['robber', 'pirate'] as const).flatMap((kind) =>
        isOffered(engine, kind) ? [[capitalise(kind), 1] as const] : [],
      ),
    },
    {
      title: `For each of ${pieces.players.length} players`,
      items: kindsInPlay(engine).map(
        (kind) => [capitalise(piecePlural(kind)), termsOf(board).stock[kind]] as const,
      ),
    },
  ];
  return { needs: needs.filter(({ items }) => items.length > 0), rules: rulesInWords(scenario, engine) };
}
