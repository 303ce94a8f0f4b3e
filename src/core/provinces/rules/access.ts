import { logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import { listOf } from '../../words.ts';
import { TRANSIT, type TransitQuestion } from './question.ts';

const otherPower = logic<TransitQuestion>({
  name: 'LogicBorderForOtherPowers',
  title: 'It applies only to other powers',
  decide: ({ border: { conditions }, power }) =>
    conditions.powers.length > 0 &&
    !conditions.powers.some((name) => name.toLowerCase() === power.toLowerCase()),
  because: ({ border: { conditions } }) => `It applies to ${listOf(conditions.powers) || 'every power'}.`,
});

const ownsKey = logic<TransitQuestion>({
  name: 'LogicOwnsKeyCentre',
  title: 'The power owns a centre that opens it',
  decide: ({ situation, border, power }) =>
    border.conditions.openToOwnerOf.some((centre) => situation.ownerOf(centre) === power),
  because: ({ situation, border, power }) => {
    const keys = border.conditions.openToOwnerOf.map(
      (centre) => situation.map.find(centre)?.province.name ?? centre,
    );
    return keys.length > 0
      ? `${power || 'The power'} does not own ${listOf(keys, 'or')}.`
      : 'No centre opens it.';
  },
});

export const accessRules: RuleSet = {
  id: 'access',
  title: 'Access by power',
  description: 'Borders that apply only to some powers, or are open to the owner of a centre.',
  needs: ['diplomacy'],
  excludes: ['jdip'],
  install: (engine) => {
    engine.mixIn(TRANSIT, otherPower).mixIn(TRANSIT, ownsKey);
  },
};
