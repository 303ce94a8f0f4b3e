import { type Logic, logic } from '../../logic/logic.ts';
import type { RuleSet, RuleEngine } from '../../logic/RuleEngine.ts';
import { memoWeak } from '../../memo.ts';
import { judge, isLegal } from '../judge.ts';
import { theUnit } from '../names.ts';
import { isNeeded } from '../neededFleets.ts';
import type { Order } from '../order.ts';
import type { Situation } from '../Situation.ts';
import { onRoute } from './convoys.ts';
import {
  sparesSupport,
  walksUnconvoyed,
  sailsToSwap,
  walksIfBroken,
  countsAsHome,
  fleetsCountLand,
} from './disputed.ts';
import type { OrderQuestion } from './question.ts';

/** A question on which the rulebooks differ. As a rule set, it gives the answer that is not the default. */
export interface RulebookChoice extends RuleSet {
  readonly topic: string;
  /** The default answer, as `title` is the other. */
  readonly usual: string;
  /** The cases of the DATC that show it. */
  readonly cases: string;
  /** Each logic that it replaces, and its replacement. */
  readonly swaps: readonly (readonly [usual: Logic<OrderQuestion>, other: Logic<OrderQuestion>])[];
}

type Swap = RulebookChoice['swaps'][number];

function choice(facts: Omit<RulebookChoice, 'install'>): RulebookChoice {
  return {
    ...facts,
    needs: ['diplomacy'],
    install: (engine) => facts.swaps.forEach(([, other]) => engine.replace(other)),
  };
}

const reversal = (usual: Logic<OrderQuestion>): Swap => [
  usual,
  { ...usual, decide: (question, engine) => !usual.decide(question, engine) },
];

const neededOnRoute = logic<OrderQuestion>({
  name: onRoute.name,
  title: 'Some route needs this fleet',
  decide: (question, engine) => {
    const { situation, piece, other, to } = question;
    return (
      onRoute.decide(question, engine) && isNeeded(situation, piece, (other ?? piece).province, to.province)
    );
  },
  because: (question, engine) => {
    const { piece, other, to } = question;
    return onRoute.decide(question, engine)
      ? `No route from ${(other ?? piece).province.name} to ${to.province.name} needs ${theUnit(piece)}: the others in it could do without.`
      : onRoute.because?.(question, engine);
  },
});

export const RULEBOOK_CHOICES: readonly RulebookChoice[] = [
  choice({
    id: 'szykman',
    topic: 'Convoy paradoxes',
    usual: 'The 2000 rule, then Szykman’s',
    title: 'Szykman’s rule alone',
    description:
      'By the 2000 rule, a convoyed army never cuts support for an attack on a fleet that it needs. By Szykman’s, a convoy fails only where it is part of a real paradox.',
    cases: '6.F.17',
    swaps: [reversal(sparesSupport)],
  }),
  choice({
    id: 'convoy-or-stay',
    topic: '“By convoy” with no convoy ordered',
    usual: 'The army walks',
    title: 'The move fails',
    cases: '6.G.8',
    swaps: [reversal(walksUnconvoyed)],
  }),
  choice({
    id: 'needed-fleets',
    topic: 'A convoying fleet that no route needs',
    usual: 'Its order is legal, and shows intent',
    title: 'Its order is illegal',
    cases: '6.G.19',
    swaps: [[onRoute, neededOnRoute]],
  }),
  choice({
    id: 'convoy-to-swap',
    topic: 'A convoy to an adjacent province',
    usual: 'It is taken if the army’s power means it',
    title: 'It is also taken, even unwanted, if two units would swap',
    cases: '6.G.2, 6.G.7',
    swaps: [reversal(sailsToSwap)],
  }),
  choice({
    id: 'walk-if-broken',
    topic: 'A broken convoy to an adjacent province',
    usual: 'The army stays put',
    title: 'The army walks',
    cases: '',
    swaps: [reversal(walksIfBroken)],
  }),
  choice({
    id: 'owned-centres',
    topic: 'Civil disorder',
    usual: 'Distance counts to home centres',
    title: 'Distance counts to owned centres',
    description: 'The second is the 2023 rulebook’s, which also counts a fleet’s distance over land.',
    cases: '6.J.3, 6.J.11',
    swaps: [
      [
        countsAsHome,
        { ...countsAsHome, decide: ({ situation, piece, to }) => situation.ownerOf(to.id) === piece.power },
      ],
      reversal(fleetsCountLand),
    ],
  }),
];

const preset = (
  id: string,
  title: string,
  needs: readonly string[],
  excludes: readonly string[] = [],
): RuleSet => ({ id, title, needs, excludes, install: () => {} });

export const RULEBOOK_PRESETS: readonly RuleSet[] = [
  preset('datc', 'DATC', ['szykman', 'convoy-or-stay', 'needed-fleets', 'owned-centres'], ['1971']),
  preset('1971', '1971', ['convoy-to-swap']),
];

const flipped = memoWeak((engine: RuleEngine) =>
  memoWeak((question: RulebookChoice) => {
    const on = engine.ruleSets.includes(question);
    return engine.supposing(
      question.swaps.map(([usual, other]) => (on ? usual : other)),
      on ? 'diplomacy' : question.id,
    );
  }),
);

/** The same situation with one choice made the other way, and what that way is called. */
export function otherWay(
  situation: Situation,
  question: RulebookChoice,
): { situation: Situation; answer: string } {
  const { engine } = situation;
  return {
    situation: situation.with({ engine: flipped(engine)(question) }),
    answer: engine.ruleSets.includes(question) ? question.usual : question.title,
  };
}

/** A sentence for each choice that would give an order the other verdict. */
export function choicesBehind(situation: Situation, order: Order): string[] {
  const asked =
    order.type === 'convoy'
      ? RULEBOOK_CHOICES.filter(({ swaps }) => swaps.some(([usual]) => usual === onRoute))
      : [];
  return asked.flatMap((question) => {
    const { legal, reason } = judge(otherWay(situation, question).situation, order);
    if (legal === isLegal(situation, order)) return [];
    return `This hangs on a rulebook choice. Ruled the other way, the order is ${legal ? 'legal.' : `illegal. ${reason}`}`;
  });
}
