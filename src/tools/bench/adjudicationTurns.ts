import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { buildOptions, optionsFor } from '../../core/provinces/legalOrders.ts';
import { type Order, provinceIdOf, type UnitOrder } from '../../core/provinces/order.ts';
import type { Situation } from '../../core/provinces/Situation.ts';

export interface Turn {
  readonly situation: Situation;
  readonly orders: readonly Order[];
}

/** Picks one of some things, or nothing from none. */
export type Pick = <Value>(values: readonly Value[]) => Value | undefined;

/** A Lehmer generator. */
export function seededPick(seed: number): Pick {
  let state = (Math.abs(seed) % 2_147_483_646) + 1;
  return (values) => {
    state = (state * 48_271) % 2_147_483_647;
    return values[state % values.length];
  };
}

/** Whether an order helps with what another unit has been told to do. */
function helps(order: UnitOrder, plans: ReadonlyMap<string, UnitOrder | undefined>): boolean {
  if (order.type !== 'support' && order.type !== 'convoy') return false;
  const plan = plans.get(order.from);
  return plan?.type === 'move'
    ? provinceIdOf(plan.to) === order.to
    : order.type === 'support' && order.to === null;
}

/** Legal orders that hang together as players' do: most units move, and the others support or convoy them. */
export function plausibleOrders(situation: Situation, pick: Pick): Order[] {
  const { phase } = situation.phase;
  if (phase === 'adjustment') {
    return situation.variant.powers.flatMap(({ name }) => {
      const { legal } = buildOptions(situation, name);
      return legal.flatMap(() => pick(legal) ?? []);
    });
  }
  if (phase === 'retreat')
    return situation.dislodged.flatMap((piece) => pick(optionsFor(situation, piece).legal) ?? []);
  const choices = situation.pieces.map((piece) => ({
    id: piece.province.id,
    ...optionsFor(situation, piece),
  }));
  const plans = new Map<string, UnitOrder | undefined>();
  for (const { id, legal } of choices) {
    if (pick([true, true, true, false, false]))
      plans.set(id, pick(legal.filter(({ type }) => type === 'move')));
  }
  return choices.flatMap(
    ({ id, legal }) => plans.get(id) ?? pick(legal.filter((order) => helps(order, plans))) ?? legal[0] ?? [],
  );
}

/** The phases of a game played at random. */
export function playedTurns(start: Situation, count: number, pick: Pick): Turn[] {
  const turns: Turn[] = [];
  for (let situation = start; turns.length < count;) {
    const orders = plausibleOrders(situation, pick);
    turns.push({ situation, orders });
    const { phase, position } = adjudicate(situation, orders);
    situation = situation.with({ phase, position });
  }
  return turns;
}
