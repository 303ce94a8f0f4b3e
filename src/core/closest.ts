/** Edits between two words, where swapping two neighbouring letters counts as one. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? twoBack[j - 2] : undefined;
      const kept = (last[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row[j] = Math.min(kept, (last[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, (swapped ?? Infinity) + 1);
    }
    [twoBack, last] = [last, row];
  }
  return last[b.length] ?? 0;
}

/** Lower case, without accents, spaces or punctuation. */
export function squash(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function wordsOf(name: string): string[] {
  return name.split(/[\s.-]+/).flatMap((word) => squash(word) || []);
}

/** Finds things by name, as people type names. */
export class NameIndex<Value> {
  private readonly byName = new Map<string, Value>();
  private readonly phrases: (readonly [name: string, value: Value])[] = [];

  /** Where two things share a name, the first keeps it. */
  constructor(entries: Iterable<readonly [name: string, value: Value]>) {
    for (const [name, value] of entries) {
      const key = squash(name);
      if (key !== '' && !this.byName.has(key)) this.byName.set(key, value);
      if (/[\s-]/.test(name)) this.phrases.push([name, value]);
    }
  }

  exact(name: string): Value | undefined {
    return this.byName.get(squash(name));
  }

  /** What a name could mean: the exact match, else all that it begins, else the nearest within a small slip. */
  match(name: string): Value[] {
    const key = squash(name);
    const exact = this.byName.get(key);
    if (exact !== undefined) return [exact];
    const begun = [...new Set([...(key.length < 2 ? [] : this.begun(key)), ...this.abbreviated(name)])];
    if (begun.length > 0) return begun;
    // Short names lie too close together for a slip to be told from another name.
    return this.nearest(key, key.length < 4 ? 0 : key.length < 7 ? 1 : key.length < 12 ? 2 : 3);
  }

  /** Everything with a name that begins so. */
  begun(start: string): Value[] {
    const key = squash(start);
    return this.where((known) => known.startsWith(key));
  }

  /** "N. Atlantic", "Gulf Lyon": each word begins one of a name's words, in order and from the first. */
  private abbreviated(name: string): Value[] {
    const [first = '', ...rest] = wordsOf(name);
    const fits = ([head = '', ...tail]: string[]): boolean => {
      let next = 0;
      for (const word of tail) if (next < rest.length && word.startsWith(rest[next] ?? '')) next++;
      return head.startsWith(first) && next === rest.length;
    };
    return rest.length === 0
      ? []
      : this.phrases.flatMap(([known, value]) => (fits(wordsOf(known)) ? [value] : []));
  }

  /** What a name that matches nothing may have been meant for. */
  suggest(name: string): Value[] {
    const key = squash(name);
    return this.nearest(key, Math.min(Math.ceil(key.length / 3), 4)).slice(0, 4);
  }

  /** Everything with a name that holds the text, those that begin with it first. */
  search(text: string): Value[] {
    const key = squash(text);
    return [
      ...new Set([...this.match(text), ...this.begun(key), ...this.where((known) => known.includes(key))]),
    ];
  }

  private nearest(key: string, most: number): Value[] {
    for (let edits = 1; edits <= most; edits++) {
      const near = this.where(
        (known) => Math.abs(known.length - key.length) <= edits && editDistance(key, known) <= edits,
      );
      if (near.length > 0) return near;
    }
    return [];
  }

  private where(test: (known: string) => boolean): Value[] {
    const found = new Set<Value>();
    for (const [known, value] of this.byName) if (test(known)) found.add(value);
    return [...found];
  }
}
