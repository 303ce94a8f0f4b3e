import { inquiryFor } from '../judge.ts';
import { modifyingBorder } from '../modifiers.ts';
import type { Order, Unit, UnitOrder } from '../order.ts';
import { unitOf, type Piece } from '../piece.ts';
import type { Location } from '../ProvinceMap.ts';
import { orderQuestion, RETREAT } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { stepsFrom } from '../steps.ts';
import { type Weighing, weigh } from '../strength.ts';
import { ILLEGAL, resultOf, UNOPPOSED, type OrderResult, type Resolution, type Strength } from './results.ts';
import { sameOrder } from './sameOrder.ts';

interface Plan {
  readonly order: UnitOrder;
  readonly piece: Piece;
  readonly to: Location;
  readonly weighing: Weighing;
}

export function canRetreat(situation: Situation, piece: Piece): boolean {
  const allowed = (to: Location): boolean =>
    situation.engine.decide(RETREAT, orderQuestion(situation, 'retreat', piece, to));
  return stepsFrom(situation, piece, 'retreat').some(allowed);
}

function strengthOf({ piece, to, weighing: { changes, by } }: Plan): Strength {
  const border = modifyingBorder(piece.location, to.province);
  const modifier = border?.modifier ?? 0;
  const unit = unitOf(piece);
  return {
    unit,
    changes,
    total: 1 + modifier + by,
    supporters: [],
    uncounted: [],
    modifier,
    border: border?.id ?? null,
  };
}

/** Retreats to one province destroy each other, unless a border or a rule makes one of them the strongest. */
function resultOfPlan(plan: Plan, followed: readonly Plan[]): OrderResult {
  const { order, piece, to } = plan;
  if (!followed.includes(plan)) return resultOf(order, 'illegal', { kind: 'conflicting' });
  const [other] = followed
    .filter(
      (rival) => rival.order.type === 'retreat' && rival.piece !== piece && rival.to.province === to.province,
    )
    .map(strengthOf)
    .toSorted((a, b) => b.total - a.total || a.unit.at.localeCompare(b.unit.at, 'en'));
  if (order.type !== 'retreat' || !other) return resultOf(order, 'succeeded', UNOPPOSED);
  const clash = { own: strengthOf(plan), other, role: 'rival' } as const;
  return clash.own.total > other.total
    ? resultOf(order, 'succeeded', { kind: 'won', clash })
    : resultOf(order, 'failed', { kind: 'bounced', clash });
}

export function resolveRetreats(situation: Situation, orders: readonly Order[]): Resolution {
  const plans = orders.map((order): Plan | null => {
    const { chain, question } = inquiryFor(situation, order);
    const legal = order.type !== 'waive' && situation.engine.decide(chain, question);
    const { piece, to } = question;
    return legal ? { order, piece, to, weighing: weigh(situation, 'retreat', piece, to) } : null;
  });
  const legal = plans.filter((plan) => plan !== null);
  const followed = legal.filter(({ piece, order }) =>
    legal.every((other) => other.piece !== piece || sameOrder(other.order, order)),
  );
  const results = orders.map((order, index) => {
    const plan = plans[index];
    return plan ? resultOfPlan(plan, followed) : resultOf(order, 'illegal', ILLEGAL);
  });
  const units: Unit[] = [...situation.position.units];
  for (const piece of situation.dislodged) {
    const unit = unitOf(piece);
    const plan = followed.find((candidate) => candidate.piece === piece);
    if (!plan) results.push(resultOf({ type: 'disband', unit }, 'succeeded', { kind: 'no-order' }, false));
    else if (plan.order.type === 'retreat' && results[plans.indexOf(plan)]?.status === 'succeeded') {
      units.push({ ...unit, at: plan.to.id });
    }
  }
  return { results, position: { ...situation.position, units, dislodged: [], contested: [] } };
}
