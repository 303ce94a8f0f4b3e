import { AskEach } from '../../logic/askEach.ts';
import { logic } from '../../logic/logic.ts';
import { conditionsOf, describeBorder } from '../borderWords.ts';
import type { UnitType } from '../order.ts';
import type { Location, Province } from '../ProvinceMap.ts';
import { type OrderQuestion, TRANSIT, type TransitQuestion } from './question.ts';

export type Transits = readonly TransitQuestion[];

export const NO_TRANSITS: Transits = [];

/** Asks each border of a province about a unit that comes from some place, after those already `asked`. */
export function askBorders(
  { situation, order, piece: { power } }: OrderQuestion,
  province: Province,
  from: Location,
  unit: UnitType,
  asked: Transits = NO_TRANSITS,
): Transits {
  if (province.borders.length === 0) return asked;
  return [
    ...asked,
    ...situation
      .bordersOf(province)
      .map((border) => ({ situation, order, power, border, province, from, unit })),
  ];
}

/** A unit meets the borders of the province that it stands in, whatever it does. */
export function ownTransits(question: OrderQuestion): Transits {
  const { province, location, type } = question.piece;
  return askBorders(question, province, location, type);
}

export function crossingTransits(question: OrderQuestion): Transits {
  const { piece, to } = question;
  return askBorders(question, to.province, piece.location, piece.type, ownTransits(question));
}

/** The seas on the way are not asked. */
function passengerTransits(question: OrderQuestion): Transits {
  const { other: army, to } = question;
  if (!army) return NO_TRANSITS;
  const leaving = askBorders(question, army.province, army.location, 'army');
  return askBorders(question, to.province, army.location, 'army', leaving);
}

export type BorderRule = AskEach<OrderQuestion, TransitQuestion>;

/** Logic that says which borders an order meets, and leaves each to the transit chain. */
export function borderRule(
  { name, title }: { name: string; title: string },
  about: (question: OrderQuestion) => Transits,
): BorderRule {
  const label = ({ border, province }: TransitQuestion): string =>
    `The border "${border.id}" of ${province.name} lets it through`;
  return new AskEach({ name, title, about, ask: TRANSIT, label });
}

export const ownBorders = borderRule(
  { name: 'LogicOwnBorders', title: 'No border shuts its province' },
  ownTransits,
);
export const moveBorders = borderRule(
  { name: 'LogicMoveBorders', title: 'No border blocks the move' },
  crossingTransits,
);
export const supportBorders = borderRule(
  { name: 'LogicSupportBorders', title: 'No border blocks the support' },
  crossingTransits,
);
export const retreatBorders = borderRule(
  { name: 'LogicRetreatBorders', title: 'No border blocks the retreat' },
  crossingTransits,
);
export const convoyBorders = borderRule(
  { name: 'LogicConvoyBorders', title: 'No border blocks the army' },
  passengerTransits,
);

export const conditionsUnmet = logic<TransitQuestion>({
  name: 'LogicBorderConditionsUnmet',
  title: 'One of its conditions is not met',
  decide: ({ situation, order, border, from, unit }) => !border.blocks(from.id, unit, situation.phase, order),
  because: ({ border }) => `Every condition of the border "${border.id}" is met.`,
});

export function whyBlocked({ situation: { map }, border, province }: TransitQuestion): string {
  const description = describeBorder(border, map);
  if (border.getDescription().trim() === '')
    return `A border of ${province.name} is in the way. ${description}`;
  const conditions = conditionsOf(border, map).join(', ') || 'always closed';
  return `${description} (Border of ${province.name}: ${conditions}.)`;
}

/** The borders that stop an order, by whichever logic now goes by the rule's name. */
export function blockedTransits(rule: BorderRule, question: OrderQuestion): Transits {
  const { engine } = question.situation;
  if (engine.decide(rule.name, question)) return NO_TRANSITS;
  const current = engine.find(rule.name);
  const transits = (current instanceof AskEach ? (current as BorderRule) : rule).about(question);
  return transits.filter((transit) => !engine.decide(TRANSIT, transit));
}
