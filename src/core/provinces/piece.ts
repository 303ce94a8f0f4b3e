import type { Unit } from './order.ts';
import type { Location, Province } from './ProvinceMap.ts';
import type { ProvinceSet } from './ProvinceSet.ts';

/** A unit, with its place looked up on the map. */
export interface Piece extends Unit {
  readonly location: Location;
  readonly province: Province;
  /** Not on the board, but asked about as if it were. */
  readonly supposed: boolean;
}

export function unitOf({ power, type, at }: Unit): Unit {
  return { power, type, at };
}

/** The provinces that the map links the piece to, on any of their coasts. */
export function touchedBy({ location: { touching }, type }: Piece): ProvinceSet<Province> {
  // Every order asks this, and `touching[type]` is several times slower than naming the field.
  return type === 'army' ? touching.army : type === 'fleet' ? touching.fleet : touching.wing;
}
