import { logic } from '../../logic/logic.ts';
import { capitalise, withArticle } from '../../words.ts';
import { aUnit, nationalUnit } from '../names.ts';
import type { OrderType } from '../order.ts';
import { formatPhase, type PhaseType } from '../phase.ts';
import type { Piece } from '../piece.ts';
import type { Situation } from '../Situation.ts';
import type { OrderQuestion } from './question.ts';

export function phaseFor(order: OrderType): PhaseType {
  if (order === 'move' || order === 'support' || order === 'hold' || order === 'convoy') return 'movement';
  return order === 'retreat' || order === 'disband' ? 'retreat' : 'adjustment';
}

export const rightPhase = logic<OrderQuestion>({
  name: 'LogicRightPhase',
  title: 'The order belongs to this phase',
  decide: ({ situation, order }) => situation.phase.phase === phaseFor(order),
  because: ({ situation, order }) => {
    // Players also say "disband" for a removal.
    const phases = order === 'disband' ? 'a retreat or an adjustment' : withArticle(phaseFor(order));
    return `A ${order} order belongs to ${phases} phase, and this is ${formatPhase(situation.phase)}.`;
  },
});

function stands(situation: Situation, piece: Piece): boolean {
  return situation.pieceAt(piece.province) === piece || piece.supposed;
}

function whyAbsent(situation: Situation, piece: Piece): string {
  const { name } = piece.province;
  const there = situation.pieceAt(piece.province);
  if (!there) return `There is no unit in ${name}.`;
  const meant = there.power === piece.power ? piece.type : nationalUnit(situation.variant, piece);
  return `The unit in ${name} is ${aUnit(situation.variant, there)}, not ${withArticle(meant)}.`;
}

export const unitStands = logic<OrderQuestion>({
  name: 'LogicUnitStands',
  title: 'The unit is there',
  decide: ({ situation, piece }) => stands(situation, piece),
  because: ({ situation, piece }) => whyAbsent(situation, piece),
});

export const otherUnitStands = logic<OrderQuestion>({
  name: 'LogicOtherUnitStands',
  title: 'The unit that it helps is there',
  decide: ({ situation, piece, other }) => other !== null && other !== piece && stands(situation, other),
  because: ({ situation, order, piece, other }) =>
    other && other !== piece ? whyAbsent(situation, other) : `A unit cannot ${order} itself.`,
});

export const powerPlays = logic<OrderQuestion>({
  name: 'LogicPowerPlays',
  title: 'Its power is in play',
  decide: ({ situation, piece }) =>
    situation.idlePowers.length === 0 || situation.idlePowers.every(({ name }) => name !== piece.power),
  because: ({ piece }) => `Nobody plays ${piece.power} in this variant, so its units only hold.`,
});

export const unitTypeExists = logic<OrderQuestion>({
  name: 'LogicUnitTypeExists',
  title: 'The variant has such units',
  decide: ({ situation, piece }) => piece.type !== 'wing' || situation.variant.wings,
  because: ({ situation }) => `${situation.variant.name} has no wings.`,
});

export const vacant = logic<OrderQuestion>({
  name: 'LogicVacant',
  title: 'The province is empty',
  decide: ({ situation, to }) => !situation.pieceAt(to.province),
  because: ({ situation, to }) => {
    const there = situation.pieceAt(to.province);
    return there && `${capitalise(aUnit(situation.variant, there))} already stands in ${to.province.name}.`;
  },
});
