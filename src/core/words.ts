/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 unit", "2 units". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** "an army", "a fleet", "a Ukrainian army". */
export function withArticle(noun: string): string {
  return `${/^(?!eu|ukr|uni[ot])[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "2", "½", "-1½". */
export function inHalves(value: number): string {
  return String(value).replace(/(\b0)?\.5$/, '½');
}

/** "+1", "-½". */
export function signed(value: number): string {
  return (value > 0 ? '+' : '') + inHalves(value);
}

/** The first few of a long list, and a count of the rest. */
export function someOf(names: readonly string[], most = 5): string[] {
  return names.length <= most ? [...names] : [...names.slice(0, most - 1), `${names.length - most + 1} more`];
}
