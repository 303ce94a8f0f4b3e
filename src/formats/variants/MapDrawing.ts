import type { Box, Point } from '../../core/geometry/points.ts';
import type { Art } from './art.ts';

/** The centres of the symbols that stand on a location. */
export interface Anchor {
  readonly unit: Point;
  readonly dislodged: Point;
  readonly centre: Point | null;
  readonly line: number;
}

export interface ProvinceShape {
  /** To be filled by the non-zero rule. */
  readonly rings: Point[][];
  readonly line: number;
}

/** A variant's map. Everything is in the coordinates of its box. */
export interface MapDrawing {
  readonly file: string;
  readonly line: number;
  readonly art: Art;
  readonly box: Box;
  /** The width of a unit that suits this map's provinces. */
  readonly unitSize: number;
  /** By the power's name in lower case. */
  readonly powerColours: ReadonlyMap<string, string>;
  /** By location. Every province with a shape has one. */
  readonly anchors: ReadonlyMap<string, Anchor>;
  /** By province, lowest first: a later shape hides an earlier one. */
  readonly shapes: ReadonlyMap<string, ProvinceShape>;
  /** Ground that is no province, where that is known. */
  readonly scenery?: { readonly land: Point[][]; readonly water: Point[][] };
  /** Lines between the discs of a graph. */
  readonly links?: Point[][];
  /** The shapes were found in an image, so they may be a little off. */
  readonly traced?: boolean;
  /** What to know of how it was made. */
  readonly remarks?: readonly string[];
}

/** Where everything is, whatever it looks like. */
export type MapLayout = Omit<MapDrawing, 'art' | 'line' | 'file'>;
