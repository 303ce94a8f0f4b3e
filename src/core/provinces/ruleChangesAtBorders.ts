import type { RuleEngine } from '../logic/RuleEngine.ts';
import { memoWeak } from '../memo.ts';
import { capitalise, listOf } from '../words.ts';
import { FOR_EVER } from './borderWords.ts';
import { tellingPhases } from './borderYears.ts';
import { blockedAmong, borderCrossings, powersToAsk, type BlockedCrossing } from './crossings.ts';
import { pluralOf, type OrderType, type UnitType, ORDER_TYPES } from './order.ts';
import type { Phase } from './phase.ts';
import type { Province } from './ProvinceMap.ts';
import { whenPhrase } from './ruleChangesTimes.ts';
import { Situation } from './Situation.ts';
import { unitTypesOf, type Variant, EMPTY_POSITION } from './variant.ts';

export interface RuleChange {
  readonly kind: 'opened' | 'closed' | 'changed';
  readonly text: string;
  readonly provinces: readonly string[];
}

/** One order of one power that is blocked in one phase. */
interface Cell {
  readonly order: OrderType;
  readonly unit: UnitType;
  readonly from: Province;
  readonly to: Province;
  readonly power: string;
  readonly phase: Phase;
  /** The centres that would open it, by name. Empty if none would. */
  readonly keys: string;
}

interface Change extends Cell {
  readonly kind: 'opened' | 'closed';
  readonly can: string;
}

/** What the borders block now that they did not, and the reverse, by asking the chains about both maps. */
export function borderChanges(before: Variant, after: Variant, engine: RuleEngine): RuleChange[] {
  const ids = changedProvinces(before, after);
  const borders = [before, after].flatMap(({ map }) =>
    nearBy(map.provinces, ids).flatMap((at) => at.borders),
  );
  const phases = tellingPhases({ ...after, map: { borders } }).filter(({ year }) => year < FOR_EVER);
  const powers = powersToAsk(new Situation(after, engine), borders);
  const [old, now] = [before, after].map((variant) => cellsOf(variant, engine, ids, phases, powers));
  if (!old || !now) return [];
  const changes: Change[] = [];
  for (const [key, cell] of now) {
    const was = old.get(key);
    if (was?.keys === cell.keys) continue;
    if (was && cell.keys) changes.push({ ...cell, kind: 'opened', can: 'can now' });
    else changes.push({ ...cell, kind: 'closed', can: existsIn(before, cell) ? 'can no longer' : 'cannot' });
  }
  for (const [key, cell] of old) {
    if (!now.has(key) && existsIn(after, cell))
      changes.push({ ...cell, kind: 'opened', can: 'can now', keys: '' });
  }
  return sentences(changes, phases, powers);
}

/** The provinces whose borders differ, or that have a border and other neighbours. */
function changedProvinces(before: Variant, after: Variant): Set<string> {
  const print = (at: Province | undefined): string =>
    at?.borders.length
      ? JSON.stringify([
          at.borders.map((border) => [border.conditions, border.canBlock]),
          at.neighbours.map(({ id }) => id),
        ])
      : '';
  const changed = after.map.provinces.filter((at) => print(at) !== print(before.map.find(at.id)?.province));
  return new Set(changed.map(({ id }) => id));
}

function nearBy(provinces: readonly Province[], ids: ReadonlySet<string>): Province[] {
  return provinces.filter((at) => [at, ...at.neighbours].some(({ id }) => ids.has(id)));
}

function cellsOf(
  variant: Variant,
  engine: RuleEngine,
  ids: ReadonlySet<string>,
  phases: readonly Phase[],
  powers: readonly string[],
): Map<string, Cell> {
  const { map } = variant;
  const types = unitTypesOf(variant);
  const crossings = borderCrossings(new Situation(variant, engine)).filter(
    ({ from, to }) => ids.has(from.province.id) || ids.has(to.province.id),
  );
  const hosts = map.provinces.filter(({ id }) => ids.has(id));
  const cells = new Map<string, Cell>();
  const add = (row: BlockedCrossing, phase: Phase, power: string): void => {
    const { order, unit, border } = row;
    const from = row.from.province;
    // A fleet convoys from where it lies, wherever the army is bound.
    const to = order === 'convoy' && unit === 'fleet' ? from : row.to.province;
    const key = [order, unit, from.id, to.id, power, phase.year, phase.season].join();
    const keys = listOf(
      border.conditions.openToOwnerOf.map((id) => map.province(id).name),
      'or',
    );
    if (types.includes(unit) && cells.get(key)?.keys !== '')
      cells.set(key, { order, unit, from, to, power, phase, keys });
  };
  const empty = new Situation(variant, engine, variant.start, EMPTY_POSITION);
  for (const phase of ids.size > 0 ? phases : []) {
    const inForce = memoWeak(({ borders }: Province) =>
      borders.filter((border) => !empty.leeway.builtIn || border.appliesIn(phase)),
    );
    const situation = empty.asking(phase, inForce);
    for (const power of powers)
      for (const row of blockedAmong(situation, [power], crossings, hosts)) add(row, phase, power);
  }
  return cells;
}

/** A border does not open by losing the adjacency that it lay on, nor close one that is new. */
function existsIn({ map }: Variant, { from, to }: Cell): boolean {
  const neighbours = map.find(from.id)?.province.neighbours;
  return (
    neighbours !== undefined && (!from.neighbours.includes(to) || neighbours.some(({ id }) => id === to.id))
  );
}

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
function sentences(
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
