import type { RuleEngine } from '../logic/RuleEngine.ts';
import { memoWeak } from '../memo.ts';
import type { Variant } from './variant.ts';

const asWritten = new WeakMap<Variant, Variant>();
const prepared = memoWeak<Variant, Map<string, Variant>>(() => new Map());

/** The variant as an engine's rule sets set it up. Sets that leave the set-up alone give back the very same. */
export function variantUnder(given: Variant, { ruleSets }: RuleEngine): Variant {
  const written = asWritten.get(given) ?? given;
  if (ruleSets.every((set) => set.prepares === undefined)) return written;
  const key = ruleSets.flatMap((set) => (set.prepares ? set.id : [])).join();
  const variant =
    prepared(written).get(key) ?? ruleSets.reduce((before, set) => set.prepares?.(before) ?? before, written);
  prepared(written).set(key, variant);
  asWritten.set(variant, written);
  return variant;
}
