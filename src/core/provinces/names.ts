import { withArticle } from '../words.ts';
import type { Piece } from './piece.ts';
import type { Location } from './ProvinceMap.ts';
import type { Coast } from './spelling.ts';
import type { Variant } from './variant.ts';

const COMPASS = new Map(Object.entries({ nc: 'north', sc: 'south', ec: 'east', wc: 'west' }));

/** What stands before "coast": "north" for `nc`, and any other name as it is. */
export function coastName(coast: Coast): string {
  return COMPASS.get(coast) ?? coast;
}

/** "Spain (south coast)". */
export function nameOf({ province, coast }: Location): string {
  return coast ? `${province.name} (${coastName(coast)} coast)` : province.name;
}

/** "French fleet". */
export function nationalUnit(variant: Variant, { power, type }: Pick<Piece, 'power' | 'type'>): string {
  const adjective = variant.powers.find(({ name }) => name === power)?.adjective ?? power;
  return `${adjective} ${type}`.trim();
}

/** "a French fleet". */
export function aUnit(variant: Variant, piece: Pick<Piece, 'power' | 'type'>): string {
  return withArticle(nationalUnit(variant, piece));
}

/** "the fleet in Brest". */
export function theUnit({ type, location }: Piece): string {
  return `the ${type} in ${nameOf(location)}`;
}
