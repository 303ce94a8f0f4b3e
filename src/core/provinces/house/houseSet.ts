import { leavingOpen, testsIn } from '../../logic/conditions.ts';
import { logicNameOf, isInForce } from '../../logic/houseRules.ts';
import type { RuleSet, RuleEngine } from '../../logic/RuleEngine.ts';
import { memoWeak } from '../../memo.ts';
import { capitalise } from '../../words.ts';
import { provinceIdOf } from '../order.ts';
import { placesFor } from '../ProvinceMap.ts';
import type { Grant } from '../rules/grants.ts';
import {
  MOVE,
  CONVOYED_MOVE,
  SUPPORT,
  CONVOY,
  RETREAT,
  HOLD,
  BUILD,
  TRANSFORM,
  type OrderQuestion,
  LINKED,
  CARRIES,
  OWN_CENTRE,
  BUILD_SITE,
  EXTRA_UNITS,
  STRENGTH,
  CUTS,
  orderQuestion,
} from '../rules/question.ts';
import { provincesFrom } from '../steps.ts';
import { type Facts, tellFacts, isAmong, holdsFor, factsOf, leads } from './facts.ts';
import { type Act, ACTS, type ProvinceRule, yearsNamedBy } from './provinceRule.ts';

export const CHAIN_OF: Readonly<Record<Act, string>> = {
  move: MOVE,
  convoyedMove: CONVOYED_MOVE,
  support: SUPPORT,
  convoy: CONVOY,
  retreat: RETREAT,
  hold: HOLD,
  build: BUILD,
  transform: TRANSFORM,
};

/** One rule's logic for some chains. */
interface Joining {
  readonly chains: readonly string[];
  readonly member: Grant;
}

function actOf({ order }: OrderQuestion): Act {
  return ACTS.find((act) => act === order) ?? 'move';
}

/** The army's move, if the convoying fleet is one that would put it ashore. */
function landingBy({ situation, piece: fleet, other: army, to }: OrderQuestion): Facts[] {
  if (!army || !provincesFrom(situation, fleet, 'convoy').has(to.province)) return [];
  return [
    { ...factsOf(orderQuestion(situation, 'move', army, to), 'convoyedMove'), stepFrom: fleet.location },
  ];
}

function joiningsOf({ name, effect, when }: ProvinceRule): Joining[] {
  const cited = `the house rule “${name}”`;
  const named = (part = ''): Pick<Grant, 'name' | 'title' | 'cited'> => ({
    name: part ? `House(${part}):${name}` : logicNameOf(name),
    title: capitalise(cited),
    cited,
  });
  const says = (verdict: string, question: OrderQuestion, facts: Facts): string => {
    const told = tellFacts(when, facts, question.situation.map);
    return `${capitalise(cited)} ${verdict}${told && `: ${told}`}.`;
  };
  const isIn = (places: readonly string[], { piece }: OrderQuestion): boolean =>
    isAmong(places, piece.location, piece.type);
  /** `readings` are the orders that a question amounts to. One that meets the conditions is enough. */
  const forbidding = (act: Act, readings: (question: OrderQuestion) => Facts[]): Joining => ({
    chains: [CHAIN_OF[act]],
    member: {
      ...named(act),
      decide: (question) => !readings(question).some((facts) => holdsFor(when, facts)),
      because: (question) =>
        readings(question).flatMap((facts) =>
          holdsFor(when, facts) ? says('forbids this', question, facts) : [],
        )[0],
    },
  });
  /** Says nothing of a question that it does not bear on. */
  const allowing = (
    bears: (question: OrderQuestion) => boolean,
    otherwise: (question: OrderQuestion) => string = () => '',
  ): Grant => ({
    ...named(),
    decide: (question) => bears(question) && holdsFor(when, factsOf(question, actOf(question))),
    because: (question) =>
      bears(question)
        ? says('does not apply', question, factsOf(question, actOf(question)))
        : otherwise(question),
  });

  switch (effect.kind) {
    case 'forbid': {
      const { orders } = effect;
      // A landing that is forbidden from one sea may be allowed from another, so it is the last fleet's order that is refused.
      const landings =
        orders.includes('convoyedMove') && testsIn(when).some(({ kind }) => kind === 'crossing');
      return ACTS.filter((act) => orders.includes(act) || (act === 'convoy' && landings)).map((act) =>
        forbidding(act, (question) => [
          ...(orders.includes(act) ? [factsOf(question, act)] : []),
          ...(act === 'convoy' && landings ? landingBy(question) : []),
        ]),
      );
    }
    case 'noBuild':
      return [
        forbidding('build', (question) =>
          isIn(effect.places, question) ? [factsOf(question, 'build')] : [],
        ),
      ];
    case 'link': {
      const member = allowing(
        ({ piece, to }) => leads(effect, piece.location, to, piece.type),
        ({ piece, to }) =>
          leads(effect, to, piece.location, piece.type)
            ? `${capitalise(cited)} leads only the other way.`
            : '',
      );
      return [{ chains: [LINKED], member }];
    }
    case 'convoy':
      return [
        {
          chains: [CARRIES],
          member: allowing((question) => question.piece.type === 'fleet' && isIn(effect.places, question)),
        },
      ];
    case 'build': {
      // A centre must still be owned. Any other place has no owner to ask about.
      const isOpen = ({ situation, piece: { province, power } }: OrderQuestion): boolean =>
        !situation.variant.centres.has(province.id) || situation.ownerOf(province.id) === power;
      return [
        {
          chains: [OWN_CENTRE, BUILD_SITE],
          member: allowing((question) => isIn(effect.places, question) && isOpen(question)),
        },
      ];
    }
    case 'keep': {
      const forPower = leavingOpen(when, ({ kind }) => kind !== 'power');
      const member = allowing((question) => holdsFor(forPower, factsOf(question, 'build')));
      return [{ chains: [EXTRA_UNITS], member: { ...member, amount: () => effect.units } }];
    }
    case 'strength': {
      const applies = (question: OrderQuestion): boolean => {
        const act = question.route ? 'convoyedMove' : actOf(question);
        return effect.orders.includes(act) && holdsFor(when, factsOf(question, act, true));
      };
      const weighs = { chains: [STRENGTH], member: { ...named(), decide: applies, amount: () => effect.by } };
      return effect.cuts
        ? [weighs]
        : [
            weighs,
            { chains: [CUTS], member: { ...named('cuts'), decide: (question) => !applies(question) } },
          ];
    }
  }
}

export function chainsOfRule(rule: ProvinceRule): string[] {
  return joiningsOf(rule).flatMap(({ chains }) => chains);
}

/** Whether a verdict's `rule` is a house rule. */
export function isHouseLogic(name: string | null): boolean {
  return /^House[:(]/.test(name ?? '');
}

/** The far ends of a link from where a piece stands, unless the rule is never for its kind or its power. */
function endsFor({ effect, when }: ProvinceRule): NonNullable<RuleSet['proposes']> {
  const forPiece = leavingOpen(when, ({ kind }) => kind !== 'power' && kind !== 'unit');
  return (situation, piece) => {
    if (effect.kind !== 'link') return [];
    const isHere = (places: readonly string[]): boolean => isAmong(places, piece.location, piece.type);
    const ends = [
      ...(isHere(effect.from) ? effect.to : []),
      ...(effect.bothWays && isHere(effect.to) ? effect.from : []),
    ];
    if (ends.length === 0 || !holdsFor(forPiece, factsOf(orderQuestion(situation, 'move', piece), 'move')))
      return [];
    return ends
      .flatMap((id) => situation.map.find(piece.type === 'fleet' ? id : provinceIdOf(id)) ?? [])
      .filter(({ province }) => placesFor(province, piece.type).length > 0);
  };
}

interface HouseSet extends RuleSet {
  readonly rules: readonly ProvinceRule[];
}

/** A variant's house rules, as one more rule set. Null if none is on. */
export function provinceHouseSet(all: readonly ProvinceRule[]): HouseSet | null {
  const rules = all.filter(({ enabled }) => enabled);
  if (rules.length === 0) return null;
  const links = rules.filter(({ effect }) => effect.kind === 'link').map(endsFor);
  return {
    id: 'house',
    title: 'House rules',
    rules,
    years: rules.flatMap(yearsNamedBy),
    proposes: (situation, piece) => links.flatMap((ends) => ends(situation, piece)),
    install(engine) {
      for (const rule of rules) {
        for (const { chains, member } of joiningsOf(rule))
          for (const chain of chains) engine.mixIn(chain, member, logicNameOf(rule.name));
      }
    },
  };
}

/** The house rules that are at work in an engine. */
export const houseRulesIn = memoWeak((engine: RuleEngine): readonly ProvinceRule[] => {
  const set = engine.ruleSets.find((each): each is HouseSet => each.id === 'house' && 'rules' in each);
  return set?.rules.filter((rule) => isInForce(rule, chainsOfRule(rule), engine)) ?? [];
});
