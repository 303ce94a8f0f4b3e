import type { Places } from './projection.ts';

/** An area that a province asks for. Claims are met in order, so one may overlap those before it. */
export interface Claim {
  readonly id: string;
  readonly outline?: Places;
  /** Natural Earth's names of modern countries that belong to it. */
  readonly countries?: readonly string[];
}

/** A province cut out of others, or, without an outline, all that is left of them. */
export interface Carving {
  readonly id: string;
  readonly from: readonly string[];
  readonly outline?: Places;
}

export interface Lettering {
  /** `|` breaks the line. */
  readonly name: string;
  /** Where the name and the unit gather. By default, the roomiest spot. */
  readonly near?: Places;
  /** A place for the name alone, or for the unit alone. */
  readonly nameAt?: Places;
  readonly unitAt?: Places;
  /** The slant of the name, in degrees clockwise. */
  readonly tilt?: number;
  /** The city that a supply centre stands for. */
  readonly city?: Places;
  /** Where a fleet on each named coast lies. */
  readonly coasts?: Readonly<Record<string, Places>>;
}

/** Everything that the builder needs to draw one map. */
export interface Plan {
  readonly title: string;
  /** The pack's folder, and the name of the SVG in it. */
  readonly pack: string;
  readonly land: readonly Claim[];
  /** A land province listed here also holds the water that it claims. */
  readonly seas: readonly Claim[];
  /** Islands that are provinces, each by a place on it. */
  readonly islands: Readonly<Record<string, Places>>;
  readonly carvings: readonly Carving[];
  /** Straits that armies may cross. */
  readonly crossings: readonly Places[];
  readonly impassable: readonly string[];
  /** Each power's provinces, with spaces between them. */
  readonly homelands: Readonly<Record<string, string>>;
  readonly lettering: Readonly<Record<string, Lettering>>;
}
