import type { Arc } from '../../geometry/planar/arcs.ts';
import type { Box, Point } from '../../geometry/points.ts';
import type { ProvinceDocument, VariantDocument } from '../document.ts';

/** Faces of a map that are no province. No id holds a slash. */
export const WILD = '/land';
export const WATER = '/water';

/** A variant whose map can be drawn on. */
export interface Design {
  readonly document: VariantDocument;
  readonly arcs: readonly Arc[];
  readonly box: Box;
  readonly unitSize: number;
  /** By power. */
  readonly colours: ReadonlyMap<string, string>;
  /** Where units stand, by location. A place that is absent, or outside its province, is found again when the file is written. */
  readonly places: ReadonlyMap<string, Point>;
}

/** An edit that cannot be made, with the reason in the designer's words. */
export class DesignError extends Error {
  override readonly name = 'DesignError';
}

export const TERRAIN_KINDS = ['land', 'sea', 'impassable'] as const;
export type Terrain = (typeof TERRAIN_KINDS)[number];

export function terrainOf({ impassable, army }: ProvinceDocument): Terrain {
  return impassable ? 'impassable' : army ? 'land' : 'sea';
}

/** Without any link yet. */
export function bareProvince(id: string, name: string, terrain: Terrain): ProvinceDocument {
  return {
    id,
    name,
    aliases: [],
    impassable: terrain === 'impassable',
    convoyableCoast: false,
    borders: [],
    army: terrain === 'sea' ? null : [],
    fleet: terrain === 'sea' ? [{ coast: null, to: [] }] : [],
  };
}

export function provinceIn({ provinces }: VariantDocument, id: string): ProvinceDocument {
  const found = provinces.find((province) => province.id === id);
  if (!found) throw new DesignError('That is no province.');
  return found;
}

/** What a province is called until the designer names it. */
export function placeholder(number: number): { id: string; name: string } {
  return { id: `p${String(number).padStart(2, '0')}`, name: `Place ${number}` };
}

export function isUnnamed({ name }: Pick<ProvinceDocument, 'name'>): boolean {
  return /^Place \d+$/.test(name);
}

export function freePlaceholder({ provinces }: VariantDocument): { id: string; name: string } {
  const taken = new Set(provinces.flatMap(({ id, name, aliases }) => [id, name, ...aliases]));
  let number = provinces.length + 1;
  while (Object.values(placeholder(number)).some((word) => taken.has(word))) number++;
  return placeholder(number);
}
