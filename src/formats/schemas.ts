import * as v from 'valibot';
import { excludeEachOther } from '../core/logic/RuleEngine.ts';
import type { Rulebook, Rules } from '../core/logic/rules.ts';

/** Reads anything; gives the core's value. */
export type Schema<Output> = v.GenericSchema<unknown, Output>;

export function whole(least: number, most: number): Schema<number> {
  const message = `This must be a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

/** One of some words, in any letter case. */
export function word<const Word extends string>(words: readonly Word[]): Schema<Word> {
  const spelt = (text: string): string =>
    words.find((known) => known.toLowerCase() === text.trim().toLowerCase()) ?? text;
  return v.pipe(v.string(), v.transform(spelt), v.picklist(words));
}

/** A list that may be absent. */
export function list<Item>(item: Schema<Item>): Schema<readonly Item[]> {
  return v.nullish(v.array(item), []);
}

export function distinct<Item>(
  items: Schema<readonly Item[]>,
  key: (item: Item) => string,
  what: string,
): Schema<readonly Item[]> {
  return v.pipe(
    items,
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const seen = new Set<string>();
      const index = dataset.value.findIndex((item) => seen.size === seen.add(key(item)).size);
      const value = dataset.value[index];
      if (value === undefined) return;
      const path = { type: 'array', origin: 'value', input: [...dataset.value], key: index, value } as const;
      addIssue({ message: `The ${what} ${key(value)} is listed twice.`, path: [path] });
    }),
  );
}

export const name = v.pipe(v.string(), v.trim(), v.nonEmpty('A name cannot be empty.'));

export function atMost<Each>(each: Schema<Each>, most: number, what: string): Schema<readonly Each[]> {
  return v.pipe(
    v.array(each),
    v.maxLength(most, `There can be ${most.toLocaleString('en')} ${what} at most.`),
  );
}

export const base64 = v.pipe(
  v.string(),
  v.check((text) => text.length % 4 === 0 && !/[^A-Za-z\d+/=]|=[^=]|===/.test(text), 'This is not base64.'),
);

/** `Rules`, for either board. */
export function rulesSchema<HouseRule>(
  rulebook: Rulebook<HouseRule>,
  houseRules: Schema<readonly HouseRule[]>,
): Schema<Rules<HouseRule>> {
  const rivalsAmong = (ids: readonly string[]): string[] => {
    const on = rulebook.ruleSets.filter(({ id }) => ids.includes(id));
    return on.filter((a) => on.some((b) => excludeEachOther(a, b))).map(({ id }) => id);
  };
  const ruleSets = v.pipe(
    v.array(word(rulebook.ruleSets.filter(({ joins }) => !joins).map(({ id }) => id))),
    v.check(
      (ids) => rivalsAmong(ids).length === 0,
      ({ input }) => `These rule sets exclude each other: ${rivalsAmong(input).join(', ')}.`,
    ),
  );
  return v.object({
    ruleSets: v.optional(ruleSets, []),
    chains: list(v.object({ chain: name, order: list(name), off: list(name) })),
    houseRules: v.nullish(houseRules, []),
  });
}
