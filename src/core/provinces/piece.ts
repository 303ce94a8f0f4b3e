import type { Unit } from './order.ts';
import type { Location, Province } from './ProvinceMap.ts';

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

/** Whether one step takes the piece into the province, onto any of its coasts. */
export function touches({ location: { touching }, type }: Piece, province: Province): boolean {
  // Every order asks this, and `touching[type]` is several times slower than naming the field.
  const provinces = type === 'army' ? touching.army : type === 'fleet' ? touching.fleet : touching.wing;
  return provinces.has(province);
}

/** A fleet at sea, or on a coast that the variant makes convoyable. */
export function canCarry({ type, province }: Piece): boolean {
  return type === 'fleet' && (province.kind === 'sea' || province.convoyableCoast);
}
