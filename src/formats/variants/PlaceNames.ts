import { NameIndex } from '../../core/closest.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { locationId, spellLocation, type Coast } from '../../core/provinces/spelling.ts';

export interface NamedProvince {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** The coast of a province that declares just one, which its location id leaves out. */
  readonly onlyCoast: Coast | null;
}

const MOST_HINTS = 50;

/** Resolves references in a pack's files. They must be exact, but for letter case. */
export class PlaceNames {
  private readonly byName = new Map<string, NamedProvince>();
  private near: NameIndex<string> | null = null;
  private hints = 0;

  constructor(provinces: readonly NamedProvince[]) {
    // Later entries win: a short name over another name, and that over a full name.
    for (const province of provinces) this.byName.set(province.name.toLowerCase(), province);
    for (const province of provinces.toReversed()) {
      for (const alias of province.aliases) this.byName.set(alias.toLowerCase(), province);
    }
    for (const province of provinces) this.byName.set(province.id, province);
  }

  /** The location id for `GoL` or `spa-nc`. The province exists; the coast may not. */
  readonly resolve = (reference: string): string | undefined => {
    const whole = this.byName.get(reference.trim().toLowerCase());
    if (whole) return whole.id;
    const spelt = spellLocation(reference)?.value;
    const province = spelt && this.byName.get(spelt.name);
    if (!spelt || !province) return undefined;
    return locationId({ name: province.id, coast: spelt.coast === province.onlyCoast ? null : spelt.coast });
  };

  /** " Did you mean …?", or nothing. Only the first few unknown names of a file get one, as it is slow. */
  hint(reference: string): string {
    if (this.hints++ >= MOST_HINTS) return '';
    this.near ??= new NameIndex([...this.byName].map(([name, { id }]) => [name, id]));
    const ids = this.near.suggest(spellLocation(reference)?.value.name ?? reference);
    return ids.length > 0 ? ` Did you mean ${ids.join(' or ')}?` : '';
  }
}

export function resolverFor({ provinces }: ProvinceMap): PlaceNames['resolve'] {
  return new PlaceNames(provinces.map((province) => ({ ...province, onlyCoast: null }))).resolve;
}
