import { create } from 'zustand';
import type { Point } from '../../core/geometry/points.ts';
import type { UnitOrder } from '../../core/provinces/order.ts';

/** What the pointer or the focus is on just now. It is never saved. */
interface Pointing {
  /** A location id. */
  readonly place: string | null;
  /** The key of a line between two provinces. */
  readonly segment: string | null;
  /** A border's id, pointed at in the panel. */
  readonly border: string | null;
  /** A house rule's name, pointed at in the panel. */
  readonly rule: string | null;
  /** An order, pointed at in the panel. */
  readonly order: UnitOrder | null;
  /** An order that was chosen from a list in the panel, as it is typed. Its answer is pinned below the list. */
  readonly listed: string | null;
  /** A point on the map to bring into view. */
  readonly reveal: Point | null;
  /** A drag draws on the map, and does not move it. */
  readonly drawing: boolean;
}

export const usePointer = create<Pointing>(() => ({
  place: null,
  segment: null,
  border: null,
  rule: null,
  order: null,
  listed: null,
  reveal: null,
  drawing: false,
}));

export const point: (change: Partial<Pointing>) => void = usePointer.setState;

export function pointAtMap(place: string | null, segment: string | null): void {
  const now = usePointer.getState();
  if (place !== now.place || segment !== now.segment) point({ place, segment });
}

type Handlers = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void>;

/** Props that make a control in the panel point at something on the map. */
export function pointsAt<Key extends 'border' | 'order' | 'rule'>(key: Key, value: Pointing[Key]): Handlers {
  const on = (): void => point({ [key]: value });
  const off = (): void => point({ [key]: null });
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off };
}
