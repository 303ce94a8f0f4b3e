/** From some places in a list of children, the places where a part of a content model could end. */
type Step = (from: ReadonlySet<number>) => ReadonlySet<number>;

const LONGEST_MODEL = 400;

/**
 * How many children, from the first, fit a DTD's content model such as `(A, (B | C)*)`; null if all is well.
 * It tracks every possibility at once, so it never backtracks.
 */
export function firstMisfit(model: string, children: readonly string[]): number | null {
  const tokens = model.match(/[(),|?*+]|[^\s(),|?*+]+/g) ?? [];
  if (model === 'ANY' || tokens.length > LONGEST_MODEL) return null;
  if (model === 'EMPTY') return children.length > 0 ? 0 : null;
  let farthest = 0;
  let next = 0;

  const child =
    (name: string): Step =>
    (from) => {
      if (name === '#PCDATA') return from;
      const ends = [...from].filter((at) => children[at] === name).map((at) => at + 1);
      for (const end of ends) farthest = Math.max(farthest, end);
      return new Set(ends);
    };
  const group = (): Step => {
    const parts = [part()];
    const choice = tokens[next] === '|';
    while (next < tokens.length && tokens[next++] !== ')') parts.push(part());
    if (choice) return (from) => new Set(parts.flatMap((step) => [...step(from)]));
    return (from) => parts.reduce((at, step) => step(at), from);
  };
  const part = (): Step => {
    const token = tokens[next++] ?? '';
    const step = token === '(' ? group() : child(token);
    return /^[?*+]$/.test(tokens[next] ?? '') ? repeated(step, tokens[next++] ?? '') : step;
  };
  return part()(new Set([0])).has(children.length) ? null : farthest;
}

function repeated(step: Step, how: string): Step {
  const known = new Map<number, ReadonlySet<number>>();
  const once = (at: number): ReadonlySet<number> =>
    known.get(at) ?? known.set(at, step(new Set([at]))).get(at) ?? new Set();
  return (from) => {
    const ends = new Set([...from].flatMap((at) => [...once(at)]));
    if (how !== '?') for (const at of ends) for (const end of once(at)) ends.add(end);
    return how === '+' ? ends : new Set([...from, ...ends]);
  };
}
