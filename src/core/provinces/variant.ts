import { UNIT_TYPES, type Unit, type UnitType } from './order.ts';
import type { Calendar, Phase } from './phase.ts';
import type { ProvinceMap } from './ProvinceMap.ts';

export interface Power {
  readonly name: string;
  readonly adjective: string;
  readonly aliases: readonly string[];
  /** Nobody plays an inactive power: its units only hold. */
  readonly active: boolean;
  /** It keeps one more unit while it owns some of its home centres, but not all. */
  readonly emergency?: boolean;
}

export interface DislodgedUnit extends Unit {
  /** The province that the attacker came from; null if it came by convoy, or is not known. */
  readonly attackedFrom: string | null;
}

/** What stands on the board. Plain data. */
export interface Position {
  readonly units: readonly Unit[];
  /** Centre -> the power that owns it. A neutral centre is left out. */
  readonly owners: Readonly<Record<string, string>>;
  readonly dislodged: readonly DislodgedUnit[];
  /** Provinces left empty by a stand-off, and so closed to retreats. */
  readonly contested: readonly string[];
}

export type BuildOption = 'home-only' | 'any-owned' | 'any-if-home-owned';

export interface Variant {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly map: ProvinceMap;
  readonly powers: readonly Power[];
  /** Centre -> the power whose home it is, or null. */
  readonly centres: ReadonlyMap<string, string | null>;
  readonly start: Phase;
  /** Without one: spring and fall, with adjustments after the fall. */
  readonly calendar?: Calendar;
  readonly position: Position;
  readonly builds: BuildOption;
  readonly wings: boolean;
  readonly victory: {
    /** Null means more than half. */
    readonly centres: number | null;
    readonly yearsWithoutCapture: number | null;
    readonly gameLength: number | null;
  };
}

export function unitTypesOf(variant: Variant): readonly UnitType[] {
  return UNIT_TYPES.filter((type) => type !== 'wing' || variant.wings);
}

export const EMPTY_POSITION: Position = { units: [], owners: {}, dislodged: [], contested: [] };
