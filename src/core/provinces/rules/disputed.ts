import { type Logic, logic } from '../../logic/logic.ts';
import type { OrderQuestion } from './question.ts';

// The questions on which the rulebooks differ, with the answers that jDip gives. choices.ts has the others.

const answer = (name: string, title: string, value: boolean): Logic<OrderQuestion> => ({
  name,
  title,
  decide: () => value,
});

export const sparesSupport = answer(
  'LogicSparesSupport',
  'A convoyed army cuts no support for an attack on a fleet that it needs',
  true,
);
export const walksUnconvoyed = answer(
  'LogicWalksUnconvoyed',
  'An army sent “by convoy” next door walks if no convoy is ordered',
  true,
);
export const sailsToSwap = answer(
  'LogicSailsToSwap',
  'An army takes a convoy that it did not ask for, to swap places',
  false,
);
export const walksIfBroken = answer(
  'LogicWalksIfBroken',
  'An army whose convoy to the next province is broken walks',
  false,
);
export const fleetsCountLand = answer(
  'LogicFleetsCountLand',
  'In civil disorder a fleet’s distance is counted over land too',
  false,
);

/** Where a power may build in any centre that it owns, those centres are its home. */
export const countsAsHome = logic<OrderQuestion>({
  name: 'LogicCountsAsHome',
  title: 'Civil disorder counts the distance to this centre',
  decide: ({ situation, piece: { power }, to: { id } }) =>
    (situation.variant.builds === 'home-only' ? situation.variant.centres.get(id) : situation.ownerOf(id)) ===
    power,
});

export const USUAL_ANSWERS = [
  sparesSupport,
  walksUnconvoyed,
  sailsToSwap,
  walksIfBroken,
  fleetsCountLand,
  countsAsHome,
];
