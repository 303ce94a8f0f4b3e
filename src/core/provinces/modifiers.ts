import type { Border } from './Border.ts';
import type { Location, Province } from './ProvinceMap.ts';

/** The border that sets the strength of a step: the destination's first with a modifier for that origin. */
export function modifyingBorder(from: Location, to: Province): Border | undefined {
  if (to.borders.length === 0) return undefined;
  return to.borders.find((border) => border.modifier !== 0 && border.appliesFrom(from.id));
}

/** A convoyed move ignores this, and support across a negative one does not count. */
export function moveModifier(from: Location, to: Province): number {
  return modifyingBorder(from, to)?.modifier ?? 0;
}
