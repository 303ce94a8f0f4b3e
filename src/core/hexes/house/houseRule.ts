import { type NamedRule, logicNameOf } from '../../logic/houseRules.ts';
import type { Logic } from '../../logic/logic.ts';
import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { capitalise, listOf, withArticle } from '../../words.ts';
import { PORT_KINDS } from '../board.ts';
import { chainOf, type PlacementId, PLACEMENTS } from '../placements.ts';
import type { SpotQuestion } from '../position.ts';
import type { Condition } from './condition.ts';
import { holds } from './holds.ts';
import { describeCondition, describeFacts } from './wording.ts';

export interface HouseRule extends NamedRule {
  /** To restrict, it joins each placement's chain; to expand, the default-false chain inside. */
  readonly effect: 'restrict' | 'expand';
  readonly placements: readonly PlacementId[];
  readonly where: Condition;
}

export const EXAMPLE_HOUSE_RULES: readonly HouseRule[] = [
  {
    name: 'Modest start',
    effect: 'restrict',
    placements: ['initialSettlement'],
    where: { kind: 'pips', compare: 'at most', value: 10 },
    enabled: true,
  },
  {
    name: 'Keep your distance',
    effect: 'restrict',
    placements: ['initialSettlement', 'settlement'],
    where: {
      kind: 'any',
      of: [{ kind: 'distance', owner: 'opposing', compare: 'at least', value: 3 }, { kind: 'coast' }],
    },
    enabled: true,
  },
  {
    name: 'Harbour landing',
    effect: 'expand',
    placements: ['settlement'],
    where: {
      kind: 'all',
      of: [
        { kind: 'port', ports: PORT_KINDS },
        { kind: 'not', of: [{ kind: 'token', tokens: [6, 8] }] },
      ],
    },
    enabled: true,
  },
];

export const FRIENDLY_ROBBER: HouseRule = {
  name: 'Friendly robber',
  effect: 'restrict',
  placements: ['robber'],
  where: { kind: 'not', of: [{ kind: 'score', whose: 'opposing beside', compare: 'at most', value: 2 }] },
  enabled: true,
};

export function describeHouseRule({ effect, placements, where }: HouseRule): string {
  const subjects = placements.map((id) => {
    const { title, opening, on } = PLACEMENTS[id];
    const piece = on === 'hex' ? `the ${title}` : withArticle(title);
    return effect === 'expand' && opening ? `${piece} ${opening.waives}` : piece;
  });
  const allowed = effect === 'expand' ? 'is also allowed' : 'is allowed only';
  return `${capitalise(listOf(subjects, 'or'))} ${allowed} where ${describeCondition(where)}.`;
}

/** The chains that the rule can join in this engine. A rule about ships has none without Seafarers. */
export function chainsJoinedBy({ effect, placements }: HouseRule, engine: RuleEngine): string[] {
  return placements
    .flatMap((id) => (effect === 'restrict' ? chainOf(id) : (PLACEMENTS[id].opening?.chain ?? [])))
    .filter((chain) => engine.find(chain));
}

function logicOf({ name, effect, where }: HouseRule, engine: RuleEngine): Logic<SpotQuestion> {
  return {
    name: logicNameOf(name),
    title: `${name}: ${describeCondition(where)}`,
    decide: (question) => holds(where, question, engine),
    because(question) {
      const facts = describeFacts(where, question, engine);
      const verdict = effect === 'restrict' ? 'forbids this' : 'does not apply';
      return `The house rule “${name}” ${verdict}${facts && `: ${facts}`}.`;
    },
  };
}

/** A board's house rules, as one more rule set. Load it last. */
export function houseRuleSet(rules: readonly HouseRule[]): RuleSet {
  return {
    id: 'house',
    title: 'House rules',
    install(engine) {
      for (const rule of rules.filter(({ enabled }) => enabled)) {
        const member = logicOf(rule, engine);
        for (const chain of chainsJoinedBy(rule, engine)) engine.mixIn(chain, member);
      }
    },
  };
}
