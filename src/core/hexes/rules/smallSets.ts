import { logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import type { CornerSpot, HexSpot } from '../layout.ts';
import type { HexQuestion } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';
import { distanceRule } from './common.ts';

const goldHex = logic<HexSpot>({
  name: 'LogicGoldHex',
  title: 'It is a gold field',
  decide: ({ tile }) => tile.terrain === 'gold',
});

export const gold: RuleSet = {
  id: 'gold',
  title: 'Gold',
  description: 'Gold fields count as land, and produce.',
  needs: ['standard'],
  install: (engine) =>
    void engine.mixIn(HEX_CHAINS.hexIsLand, goldHex).mixIn(HEX_CHAINS.hexProduces, goldHex),
};

function withinTwo(corner: CornerSpot): CornerSpot[] {
  const further = corner.neighbours.flatMap((next) => next.neighbours);
  return [...corner.neighbours, ...further.filter((other) => other !== corner)];
}

export const openCountry: RuleSet = {
  id: 'open-country',
  title: 'Open country',
  description: 'Replaces the distance rule: two empty corners must lie between buildings.',
  needs: ['standard'],
  excludes: ['bridges'],
  install: (engine) => void engine.replace(distanceRule('No building is within two corners', withinTwo)),
};

const robberNeedsToken = logic<HexQuestion>({
  name: 'LogicRobberNeedsToken',
  title: 'The hex has a token',
  decide: ({ spot }) => spot.tile.token !== undefined,
  because: ({ spot }) => `The robber needs a numbered hex, and this ${spot.tile.terrain} hex has no token.`,
});

export const pioneers: RuleSet = {
  id: 'pioneers',
  title: 'Pioneers',
  description: 'As in the Pioneers program, the robber cannot go back to a desert.',
  needs: ['standard'],
  install: (engine) => void engine.mixIn(HEX_CHAINS.robber, robberNeedsToken),
};
