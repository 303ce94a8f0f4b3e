import { logic } from '../../logic/logic.ts';
import { nationalUnit } from '../names.ts';
import type { OrderQuestion } from './question.ts';

export const isDislodged = logic<OrderQuestion>({
  name: 'LogicDislodged',
  title: 'The unit was dislodged',
  decide: ({ situation, piece }) => situation.dislodged.includes(piece),
  because: ({ situation, piece }) =>
    `No ${nationalUnit(situation.variant, piece)} was dislodged from ${piece.province.name}.`,
});

export const notTowardAttacker = logic<OrderQuestion>({
  name: 'LogicNotTowardAttacker',
  title: 'The attack did not come from there',
  decide: ({ situation, piece, to }) => situation.attackerOrigin(piece) !== to.province.id,
  because: ({ to }) => `The attack came from ${to.province.name}, so the unit cannot retreat there.`,
});

export const notContested = logic<OrderQuestion>({
  name: 'LogicNotContested',
  title: 'There was no stand-off there',
  decide: ({ situation, to }) => !situation.position.contested.includes(to.province.id),
  because: ({ to }) => `${to.province.name} was left empty by a stand-off, so no unit may retreat there.`,
});
