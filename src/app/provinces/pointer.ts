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
  /** An order, pointed at in the panel. */
  readonly order: UnitOrder | null;
  /** A point on the map to bring into view. */
  readonly reveal: Point | null;
}

export const usePointer = create<Pointing>(() => ({
  place: null,
  segment: null,
  border: null,
  order: null,
  reveal: null,
}));

export const point: (change: Partial<Pointing>) => void = usePointer.setState;

type Handlers = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void>;

/** Props that make a control in the panel point at something on the map. */
export function pointsAt<Key extends 'border' | 'order'>(key: Key, value: Pointing[Key]): Handlers {
  const on = (): void => point({ [key]: value });
  const off = (): void => point({ [key]: null });
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off };
}
