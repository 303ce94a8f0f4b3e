import type { Clash, OrderResult, Resolution } from '../adjudication/results.ts';
import { placeOf, provinceIdOf, type Order, type Unit } from '../order.ts';

function unitsIn(clash: Clash | null): Unit[] {
  return clash
    ? [clash.own, clash.other].flatMap(({ unit, supporters, uncounted }) => [
        unit,
        ...supporters,
        ...uncounted,
      ])
    : [];
}

function unitsNamedBy({ cause, dislodged }: OrderResult): Unit[] {
  const named =
    'clash' in cause ? unitsIn(cause.clash) : 'by' in cause ? [cause.by] : 'lost' in cause ? cause.lost : [];
  return [...named, ...unitsIn(dislodged)];
}

/** The other orders that made one come out as it did: its opponents, the help on both sides, and what undid its own help. */
export function involvedIn(result: OrderResult, { results }: Resolution): OrderResult[] {
  const { order } = result;
  const help = results.filter(({ order: other }) => 'from' in other && other.from === placeOf(order));
  const undone = help.filter(({ status }) => status !== 'succeeded');
  const places = new Set([
    ...[result, ...undone].flatMap(unitsNamedBy).map(({ at }) => provinceIdOf(at)),
    ...help.map((each) => placeOf(each.order)),
    ...('from' in order ? [order.from] : []),
  ]);
  const rivals = (other: Order): boolean =>
    order.type === 'retreat' && other.type === 'retreat' && provinceIdOf(other.to) === provinceIdOf(order.to);
  return results.filter(
    (other) => other !== result && (places.has(placeOf(other.order)) || rivals(other.order)),
  );
}
