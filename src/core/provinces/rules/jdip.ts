import { logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import * as borders from './borders.ts';
import { askBorders, borderRule, NO_TRANSITS, ownTransits, type Transits } from './borders.ts';
import type { OrderQuestion, TransitQuestion } from './question.ts';

/** jDip does not ask whether a border blocks the move that is supported. */
function moveTransits(question: OrderQuestion): Transits {
  return question.supporter ? NO_TRANSITS : borders.crossingTransits(question);
}

/** jDip asks the destination as if the unit came from the destination itself. */
function retreatTransits(question: OrderQuestion): Transits {
  const { piece, to } = question;
  return askBorders(question, to.province, to, piece.type, ownTransits(question));
}

/** Both ends of a supported or convoyed move are asked about themselves, for the unit that is helped. */
function helpedTransits(question: OrderQuestion, asked: Transits): Transits {
  const { other, to } = question;
  if (!other) return asked;
  const origin = askBorders(question, other.province, other.location, other.type, asked);
  return other.province === to.province ? origin : askBorders(question, to.province, to, other.type, origin);
}

const conditionsUnmet = logic<TransitQuestion>({
  ...borders.conditionsUnmet,
  title: 'One of its conditions is not met, or it has none',
  decide: (question, engine) =>
    !question.border.isConditional || borders.conditionsUnmet.decide(question, engine),
});

export const jdipRules: RuleSet = {
  id: 'jdip',
  title: 'jDip',
  description: 'The answers of the jDip program, where they depart from its own description of borders.',
  needs: ['diplomacy'],
  install: (engine) => {
    engine
      .replace(conditionsUnmet)
      .replace(borderRule(borders.moveBorders, moveTransits))
      .replace(borderRule(borders.retreatBorders, retreatTransits))
      .replace(
        borderRule(borders.supportBorders, (question) => helpedTransits(question, ownTransits(question))),
      )
      .replace(borderRule(borders.convoyBorders, (question) => helpedTransits(question, NO_TRANSITS)));
  },
};
