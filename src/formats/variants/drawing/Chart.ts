import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import type { MapLayout } from '../MapDrawing.ts';

/** A layout to be drawn in Rulescope's style. */
export interface Chart extends MapLayout {
  /** The provinces that are water to the eye, though land to the rules. */
  readonly afloat?: ReadonlySet<string>;
}

export function looksWet({ afloat }: Chart, { id, kind }: Province): boolean {
  return kind === 'sea' || (afloat?.has(id) ?? false);
}
