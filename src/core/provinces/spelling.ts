import { capitalise } from '../words.ts';
import { ORDER_TYPES, type OrderType, type UnitType } from './order.ts';
import { seasonsOf, type Dated, type PhaseType, type Season } from './phase.ts';

export const COASTS = ['nc', 'sc', 'ec', 'wc'] as const;
/** The four usual ones, or any other name in lower case: `river`. */
export type Coast = (typeof COASTS)[number] | (string & {});

/** A value read from a word. `jdip` is false for a spelling that people use but jDip refuses. */
export interface Spelt<Value> {
  readonly value: Value;
  readonly jdip: boolean;
}

type Speller<Value> = (word: string) => Spelt<Value> | undefined;

/** Each value's spellings: those that jDip takes, a bar, then the others. */
function speller<Value extends string>(table: Record<Value, string>): Speller<Value> {
  const known = new Map<string, Spelt<Value>>();
  for (const [value, spellings] of Object.entries(table) as [Value, string][]) {
    for (const [index, words] of spellings.split('|').entries()) {
      for (const word of words.trim().split(' ')) known.set(word, { value, jdip: index === 0 });
    }
  }
  return (word) => known.get(word.toLowerCase());
}

export const spellUnitType = speller<UnitType>({
  army: 'army a | armies',
  fleet: 'fleet f | fleets',
  wing: 'wing w | wings',
});

const spellUsualSeason = speller<'spring' | 'fall'>({
  spring: 'spring summer s',
  fall: 'fall winter f w | autumn',
});

/** A calendar's own seasons go by their names, or by a first letter that only one has. */
export function spellSeason(word: string, dated?: Dated): Spelt<Season> | undefined {
  const seasons = seasonsOf(dated);
  const usual = spellUsualSeason(word);
  const lower = word.toLowerCase();
  const [own, rival] = seasons.includes(lower)
    ? [lower]
    : seasons.filter((season) => season.charAt(0) === lower);
  if (own && !rival) return { value: own, jdip: usual?.jdip ?? true };
  return usual && !rival && seasons.includes(usual.value) ? usual : undefined;
}

export const spellPhaseType = speller<PhaseType>({
  movement: 'movement m | move moves movements',
  retreat: 'retreat r | retreats',
  adjustment: 'adjustment a b | adjustments build builds',
});

/** The original jDip's class names, and the maintained fork's. Each refuses the other's. */
export const ORDER_CLASS_PREFIXES = ['dip.order.', 'info.jdip.order.'] as const;
export type ClassPrefix = (typeof ORDER_CLASS_PREFIXES)[number];

/**
 * Every class that such an order can have in one jDip, the plain one first. Its window makes subclasses, and
 * another for a move where convoy routes must be given. A border stops only the very classes that it names.
 */
export function orderClasses(type: OrderType, prefix: ClassPrefix): string[] {
  const inWindow = `${prefix.replace('order.', 'gui.order.')}GUI${capitalise(type)}`;
  return [prefix + capitalise(type), inWindow, ...(type === 'move' ? [`${inWindow}Explicit`] : [])];
}

export interface OrderClass {
  readonly name: string;
  readonly type: OrderType;
  readonly prefix: ClassPrefix;
  /** Its place in `orderClasses`. */
  readonly index: number;
}

const ORDER_CLASSES = new Map(
  ORDER_CLASS_PREFIXES.flatMap((prefix) =>
    ORDER_TYPES.flatMap((type) =>
      orderClasses(type, prefix).map((name, index): [string, OrderClass] => [
        name.toLowerCase(),
        { name, type, prefix, index },
      ]),
    ),
  ),
);

/** The class that a word names, in any letter case or in the plural. */
export function orderClassOf(word: string): OrderClass | undefined {
  return ORDER_CLASSES.get(word.toLowerCase().replace(/s$/, ''));
}

export const spellOrderType: Speller<OrderType> = (word) => {
  const found = orderClassOf(word) ?? orderClassOf(ORDER_CLASS_PREFIXES[0] + word);
  return found && { value: found.type, jdip: found.name === word };
};

export interface SpeltLocation {
  readonly name: string;
  readonly coast: Coast | null;
}

/** Splits `SPA/nc`, `spa-nc` or `spa(nc)`. jDip's `xc` and `mv` name no coast. */
export function spellLocation(word: string): Spelt<SpeltLocation> | undefined {
  const lower = word.trim().toLowerCase();
  const suffix = /(?:[/-](nc|sc|ec|wc|xc|mv)|\((nc|sc|ec|wc)\))$/.exec(lower);
  const name = lower.slice(0, suffix?.index).trim();
  if (name === '' || /[/()]/.test(name)) return undefined;
  const coast = COASTS.find((candidate) => candidate === (suffix?.[1] ?? suffix?.[2])) ?? null;
  return { value: { name, coast }, jdip: suffix?.[2] === undefined };
}

export function locationId({ name, coast }: SpeltLocation): string {
  return coast ? `${name}/${coast}` : name;
}
