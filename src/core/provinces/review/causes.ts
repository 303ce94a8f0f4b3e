import type { OrderResult, Resolution } from '../adjudication/results.ts';
import { type Unit, provinceIdOf } from '../order.ts';

function unitsBehind({ cause, dislodged }: OrderResult): Unit[] {
  const sides = [...('clash' in cause ? [cause.clash] : []), ...(dislodged ? [dislodged] : [])].flatMap(
    ({ own, other }) => [own, other],
  );
  return [
    ...sides.flatMap(({ unit, supporters, uncounted }) => [unit, ...supporters, ...uncounted]),
    ...('by' in cause ? [cause.by] : []),
    ...('lost' in cause ? cause.lost : []),
  ];
}

/** The other orders that decided a result: those that it clashed with, those that helped or tried to, and what stopped them. */
export function resultsBehind(result: OrderResult, { results }: Resolution): OrderResult[] {
  const { order, cause } = result;
  if (order.type === 'waive') return [];
  const placeOf = (each: OrderResult): string =>
    each.order.type === 'waive' ? '' : provinceIdOf(each.order.unit.at);
  const helpers = results.filter(({ order: other }) => 'from' in other && other.from === placeOf(result));
  const units = [result, ...helpers.filter(({ status }) => status !== 'succeeded')].flatMap(unitsBehind);
  const places = new Set([
    ...units.map(({ at }) => provinceIdOf(at)),
    ...(cause.kind === 'unmatched' && 'from' in order ? [order.from] : []),
  ]);
  return results.filter(
    (other) => other !== result && (places.has(placeOf(other)) || helpers.includes(other)),
  );
}
