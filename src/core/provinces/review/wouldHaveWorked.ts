import { counted } from '../../words.ts';
import { resolveMovement } from '../adjudication/movement.ts';
import type { OrderResult, Resolution } from '../adjudication/results.ts';
import { sameOrder } from '../adjudication/sameOrder.ts';
import { optionsFor } from '../legalOrders.ts';
import { placeOf, powerOf, provinceIdOf, type Order, type UnitOrder } from '../order.ts';
import type { Situation } from '../Situation.ts';

/** What a power wanted of a movement: that a unit arrives somewhere, or that no other power's does. */
export type Goal = { readonly power: string; readonly province: string } & (
  { readonly kind: 'arrive'; readonly from: string } | { readonly kind: 'keep' }
);

export interface Remedy {
  /** The power's new orders, each in place of the one that its unit had. */
  readonly changes: readonly UnitOrder[];
  /** The whole turn with them. */
  readonly orders: readonly Order[];
}

export interface Search {
  /** All have the fewest changes found. Those that cost the power least come first. */
  readonly remedies: readonly Remedy[];
  readonly tried: number;
  /** Every set of up to this many changes was tried: any order for one, and orders near the province for more. */
  readonly depth: number;
}

const MOST_CHANGES = 3;
const MOST_REMEDIES = 4;
/** Orders adjudicated in all, so that a large board tries fewer turns. */
const EFFORT = 80_000;

const aimOf = (order: Order): string =>
  'to' in order && order.to !== null ? provinceIdOf(order.to) : 'from' in order ? order.from : placeOf(order);

/** What the power of a failed move or a dislodged unit was after. */
export function goalsOf({ order, status, dislodged }: OrderResult): Goal[] {
  if (order.type === 'waive') return [];
  const { power } = order.unit;
  return [
    ...(order.type === 'move' && status !== 'succeeded'
      ? [{ kind: 'arrive', power, from: placeOf(order), province: aimOf(order) } as const]
      : []),
    ...(dislodged ? [{ kind: 'keep', power, province: placeOf(order) } as const] : []),
  ];
}

/** The centres that a movement takes from their owners, each with the move that enters it. */
export function centresEntered(
  situation: Situation,
  { results }: Resolution,
): { readonly goal: Goal; readonly by: OrderResult }[] {
  return results.flatMap((by) => {
    const province = aimOf(by.order);
    const power = by.order.type === 'move' && by.status === 'succeeded' ? situation.ownerOf(province) : null;
    return power && power !== powerOf(by.order)
      ? { goal: { kind: 'keep', power, province } as const, by }
      : [];
  });
}

function isMet(goal: Goal, { results, position }: Resolution): boolean {
  if (goal.kind === 'keep')
    return !position.units.some(
      ({ power, at }) => power !== goal.power && provinceIdOf(at) === goal.province,
    );
  return results.some(
    ({ order, status }) =>
      order.type === 'move' &&
      status === 'succeeded' &&
      placeOf(order) === goal.from &&
      aimOf(order) === goal.province,
  );
}

/** The provinces whose units, or whose being attacked, could bear on the goal. */
function fieldOf(goal: Goal, situation: Situation, orders: readonly Order[]): Set<string> {
  const field = new Set([goal.province, ...(goal.kind === 'arrive' ? [goal.from] : [])]);
  for (const order of orders)
    if (aimOf(order) === goal.province || ('from' in order && order.from === goal.province))
      field.add(placeOf(order));
  for (const next of situation.map.province(goal.province).neighbours)
    if (situation.pieceAt(next)?.power === goal.power) field.add(next.id);
  return field;
}

function* setsOf(
  options: readonly UnitOrder[],
  size: number,
  from = 0,
  chosen: readonly UnitOrder[] = [],
): Generator<readonly UnitOrder[]> {
  if (chosen.length === size) return yield chosen;
  for (const [at, order] of options.entries())
    if (at >= from && !chosen.some(({ unit }) => unit.at === order.unit.at))
      yield* setsOf(options, size, at + 1, [...chosen, order]);
}

/** The smallest changes to one power's legal orders that meet its goal against the same other orders. */
export function wouldHaveWorked(situation: Situation, orders: readonly Order[], goal: Goal): Search {
  const given = new Map(orders.map((order) => [placeOf(order), order]));
  const isNew = (order: UnitOrder): boolean => {
    const old = given.get(placeOf(order)) ?? { type: 'hold', unit: order.unit };
    return old.type === 'waive' || !sameOrder(old, order);
  };
  const all = situation.pieces
    .flatMap((piece) => (piece.power === goal.power ? optionsFor(situation, piece).legal : []))
    .filter(
      (order) =>
        isNew(order) &&
        (goal.kind === 'keep' ||
          placeOf(order) !== goal.from ||
          (order.type === 'move' && aimOf(order) === goal.province)),
    );
  const field = fieldOf(goal, situation, orders);
  const near = all.filter(
    (order) => field.has(aimOf(order)) || (order.type === 'move' && placeOf(order) === goal.province),
  );
  /** A support or a convoy for a move that nobody makes is no better than a hold. */
  const makesSense = (changes: readonly UnitOrder[]): boolean =>
    changes.every((order) => {
      if (!('from' in order)) return true;
      const helped = changes.find((other) => placeOf(other) === order.from) ?? given.get(order.from);
      return helped?.type === 'move'
        ? order.to !== null && aimOf(helped) === aimOf(order)
        : order.to === null;
    });

  let [tried, looked] = [0, 0];
  for (let size = 1; size <= MOST_CHANGES; size++) {
    const found: (Remedy & { cost: number })[] = [];
    let cutShort = false;
    for (const changes of setsOf(size === 1 ? all : near, size)) {
      if ((cutShort = size > 1 && (tried * situation.pieces.length > EFFORT || ++looked > EFFORT))) break;
      if (!makesSense(changes)) continue;
      tried++;
      const turn = [
        ...orders.filter(
          (old) => !changes.some((order) => placeOf(order) === placeOf(old) && powerOf(old) === goal.power),
        ),
        ...changes,
      ];
      const resolution = resolveMovement(situation, turn);
      if (isMet(goal, resolution))
        found.push({ changes, orders: turn, cost: costTo(goal.power, resolution) });
    }
    const remedies = found.toSorted((a, b) => a.cost - b.cost).slice(0, MOST_REMEDIES);
    if (found.length > 0 || cutShort) return { remedies, tried, depth: cutShort ? size - 1 : size };
  }
  return { remedies: [], tried, depth: MOST_CHANGES };
}

function costTo(power: string, { results }: Resolution): number {
  const own = results.filter(({ order }) => powerOf(order) === power);
  return own.reduce(
    (sum, { order, status, dislodged }) =>
      sum + (dislodged ? 4 : 0) + (order.type === 'move' ? (status === 'succeeded' ? -1 : 1) : 0),
    0,
  );
}

/** How far a search went. */
export function describeSearch({ remedies: [best], tried, depth }: Search, { power }: Goal): string {
  if (best)
    return `With ${counted(best.changes.length, 'order')} of ${power}’s changed, and all others as they were. A click plays it as a new line.`;
  const more = depth > 1 ? `, and up to ${depth} together that bear on this province` : '';
  return `Nothing that ${power} could have ordered alone was found. The search tried every single change${more}: ${counted(tried, 'turn')} in all.`;
}
