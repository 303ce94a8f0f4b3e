import { capitalise, listOf } from '../words.ts';
import { ORDER_TYPES, pluralOf, type OrderType } from './order.ts';
import type { Phase } from './phase.ts';
import type { Province } from './ProvinceMap.ts';
import type { Change, RuleChange } from './ruleChangesAtBorders.ts';
import { whenPhrase } from './ruleChangesTimes.ts';

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown[]): [Item, Item[]][] {
  const found = new Map<string, [Item, Item[]]>();
  for (const item of items) {
    const key = keyOf(item).join('|');
    const group = found.get(key) ?? [item, []];
    found.set(key, group);
    group[1].push(item);
  }
  return [...found.values()];
}

const VERBS: Partial<Record<OrderType, string>> = {
  support: 'give support',
  convoy: 'be convoyed',
  build: 'be built',
};

/** Folds phases, then powers, orders, unit types and places into as few sentences as stay true. */
export function sentences(
  changes: readonly Change[],
  asked: readonly Phase[],
  powers: readonly string[],
): RuleChange[] {
  const base = ({ can, keys }: Change): string[] => [can, keys];
  const timed = groups(changes, (c) => [...base(c), c.from.id, c.to.id, c.unit, c.order, c.power]).map(
    ([c, all]) => ({
      ...c,
      when: whenPhrase(
        all.map(({ phase }) => phase),
        asked,
        c.order === 'build',
      ),
    }),
  );
  const owned = groups(timed, (c) => [...base(c), c.from.id, c.to.id, c.unit, c.order, c.when]).map(
    ([c, all]) => ({
      ...c,
      whose: all.length < powers.length ? `of ${listOf(all.map(({ power }) => power))}` : '',
    }),
  );
  const acts = groups(owned, (c) => [...base(c), c.from.id, c.to.id, c.unit, c.when, c.whose]).map(
    ([c, all]) => ({
      ...c,
      ...actOf(all),
    }),
  );
  const units = groups(acts, (c) => [
    ...base(c),
    c.from.id,
    c.to.id,
    c.when,
    c.whose,
    c.verb,
    c.also.filter(isForAnyUnit),
  ]).map(([c, all]) => ({
    ...c,
    also: alsoOf(all),
    who: capitalise(listOf(all.map(({ unit }) => pluralOf(unit)))),
  }));
  const shared = (c: (typeof units)[number]): unknown[] => [
    ...base(c),
    c.when,
    c.whose,
    c.verb,
    c.also.filter(isForAnyUnit),
    c.who,
  ];
  const mutual = groups(units, (c) => [...shared(c), ...[c.from.id, c.to.id].toSorted()]).map(([c, all]) => ({
    ...c,
    also: alsoOf(all),
    bothWays: all.length > 1,
  }));
  const shape = (c: (typeof mutual)[number]): unknown[] => [
    ...shared(c),
    c.also,
    c.from === c.to,
    c.bothWays,
  ];
  const inward = groups(mutual, (c) => [...shape(c), c.to.id]).map(([c, all]) => ({
    ...c,
    origins: all.map(({ from }) => from),
  }));
  return groups(inward, (c) => [...shape(c), ...c.origins.map(({ id }) => id)]).map(([c, all]) => {
    const targets = all.map(({ to }) => to);
    const [here, there] = [names(c.origins), names(targets)];
    const across = c.bothWays ? `between ${here} and ${there}` : `from ${here} to ${there}`;
    const way = c.from === c.to ? `in ${there}` : across;
    const condition = c.keys && `${c.kind === 'opened' ? 'if' : 'unless'} their power owns ${c.keys}`;
    const words = [c.who, c.whose, c.can, c.verb, way, c.when, condition];
    const provinces = [...new Set([...c.origins, ...targets].map(({ id }) => id))];
    const also = c.also.length > 0 ? ` The same holds for ${listOf(c.also)} orders.` : '';
    return { kind: c.kind, text: `${words.filter(Boolean).join(' ')}.${also}`, provinces };
  });
}

function names(provinces: readonly Province[]): string {
  return listOf(
    provinces.map(({ name }) => name),
    'or',
  );
}

/** Only an army is convoyed, so that alone does not set it apart from a fleet. */
function isForAnyUnit(order: OrderType): boolean {
  return order !== 'convoy';
}

function alsoOf(acts: readonly { readonly also: readonly OrderType[] }[]): OrderType[] {
  return ORDER_TYPES.filter((order) => acts.some(({ also }) => also.includes(order)));
}

/** Where moves change, the other orders are an afterthought. */
function actOf(changes: readonly Change[]): { verb: string; also: OrderType[] } {
  const others = changes.map(({ order }) => order).filter((order) => order !== 'move');
  if (others.length < changes.length) return { verb: 'go', also: others };
  const verbs = changes.map(({ order, unit }) =>
    order === 'convoy' && unit === 'fleet' ? order : (VERBS[order] ?? order),
  );
  return { verb: listOf(verbs, 'or'), also: [] };
}
