import type { Explanation } from '../logic/explanation.ts';
import { chainEdits, LogicBooleanMixin } from '../logic/LogicBooleanMixin.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import {
  ADJACENT,
  CARRIES,
  CONVOY,
  CONVOYED_MOVE,
  CROSSABLE,
  MOVE,
  RETREAT,
  SUPPORT,
  ALL_CHAINS,
} from './rules/question.ts';

/**
 * How far an engine's rules may stray from the map, which tells the search for candidates how far to look.
 * It is read from the shape of the chains, and decides nothing.
 */
export interface Leeway {
  /** `map`: the map's links are all there is. `proposed`: every set that adds any says where. */
  readonly links: 'map' | 'proposed' | 'anywhere';
  /** Of the rules that narrow the candidates down, those that are in force for every order that usually asks them. */
  readonly asks: ReadonlySet<string>;
  /** Only armies are convoyed, from coast to coast along a chain of fleets. */
  readonly usualConvoys: boolean;
  /** Only built-in rules are at work, so powers and times differ only as the map's borders say. */
  readonly builtIn: boolean;
}

const BUILT_IN = ['diplomacy', 'access', 'jdip', 'needed-fleets'];
const LINK_RULES = [ADJACENT, CROSSABLE, 'LogicRightCoast'];
const CONVOY_RULES = [
  'LogicOnlyArmiesAreConvoyed',
  'LogicShoreToShore',
  'LogicFleetChain',
  'LogicOnRoute',
  CARRIES,
];

const ASKED_BY: readonly (readonly [rules: readonly string[], chains: readonly string[]])[] = [
  [
    [ADJACENT, CROSSABLE],
    [MOVE, SUPPORT, RETREAT],
  ],
  [['LogicRightCoast'], [MOVE, RETREAT]],
  [['LogicPassable'], [MOVE, SUPPORT, RETREAT, CONVOY, CONVOYED_MOVE]],
  [CONVOY_RULES.slice(0, 3), [CONVOY, CONVOYED_MOVE]],
  [CONVOY_RULES.slice(3), [CONVOY]],
];

/** The rule sets that have had a hand in some logic. A member that is switched off counts as an unknown hand. */
function handsIn({ ruleSet, outcome, members }: Explanation): (string | null)[] {
  const own = outcome === 'off' ? [null] : BUILT_IN.includes(ruleSet ?? '') ? [] : [ruleSet];
  return [...own, ...members.flatMap(handsIn)];
}

function read(engine: RuleEngine): Leeway {
  const hands = (names: readonly string[]): (string | null)[] =>
    names.flatMap((name) => (engine.find(name) ? handsIn(engine.outline(name)) : [null]));
  const askedBy =
    (chains: readonly string[]) =>
    (name: string): boolean =>
      chains.every((asker) => {
        const chain = engine.find(asker);
        return (
          chain instanceof LogicBooleanMixin &&
          chain.defaultValue &&
          chain.members.some((member) => member.enabled && member.name === name)
        );
      });
  const asks = new Set(ASKED_BY.flatMap(([rules, chains]) => rules.filter(askedBy(chains))));
  const strangers = hands(LINK_RULES);
  const proposing = engine.ruleSets.flatMap((set) => (set.proposes ? set.id : []));
  const allPropose =
    LINK_RULES.every((rule) => asks.has(rule)) && strangers.every((id) => proposing.includes(id ?? ''));
  return {
    links: allPropose ? (strangers.length > 0 ? 'proposed' : 'map') : 'anywhere',
    asks,
    usualConvoys: CONVOY_RULES.every(
      (rule) => asks.has(rule) && (rule === CARRIES || hands([rule]).length === 0),
    ),
    builtIn: hands(ALL_CHAINS).length === 0,
  };
}

const known = new WeakMap<RuleEngine, { revision: number; edits: number; leeway: Leeway }>();

export function leewayOf(engine: RuleEngine): Leeway {
  const last = known.get(engine);
  if (last?.revision === engine.revision && last.edits === chainEdits()) return last.leeway;
  const leeway = read(engine);
  known.set(engine, { revision: engine.revision, edits: chainEdits(), leeway });
  return leeway;
}
