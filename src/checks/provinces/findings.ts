import type { Location, Province } from '../../core/provinces/ProvinceMap.ts';
import type { Fix, FixableProblem, Severity } from '../problem.ts';

interface Finding {
  readonly message: string;
  readonly provinces?: readonly string[];
  readonly fixes?: readonly Fix[];
}

/** A problem at some line of a file. Fixes that would change nothing are dropped. */
export function problemAt(
  { path }: { readonly path: string },
  { line }: { readonly line: number },
  [severity, code]: readonly [Severity, string],
  { message, provinces = [], fixes = [] }: Finding,
): FixableProblem {
  const real = fixes.filter(({ edits }) => edits.length > 0);
  return { severity, code, message, file: path, line, provinces: [...new Set(provinces)], fixes: real };
}

/** "Ukraine (ukr)": the map shows the one name, and the file the other. */
export function named(place: Province | Location): string {
  const { name } = 'province' in place ? place.province : place;
  return name === place.id ? name : `${name} (${place.id})`;
}

/** The first few of a long list, and a count of the rest. */
export function someOf(names: readonly string[], most = 5): string[] {
  return names.length <= most ? [...names] : [...names.slice(0, most - 1), `${names.length - most + 1} more`];
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
