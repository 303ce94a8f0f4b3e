/** Remembers the last result, so that selectors can derive from the store without the store holding it. */
export function memoLast<Args extends readonly unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    const known = last;
    if (known && args.every((arg, index) => Object.is(arg, known.args[index]))) return known.result;
    last = { args, result: compute(...args) };
    return last.result;
  };
}

/** Remembers a result for as long as its argument lives. */
export function memoWeak<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, { result: Result }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) known.set(key, (entry = { result: compute(key) }));
    return entry.result;
  };
}
