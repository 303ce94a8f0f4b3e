import type { VariantDocument } from '../../core/provinces/document.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import type { VariantEdit } from '../../core/provinces/variantEdits.ts';
import type { InputFile } from '../files.ts';
import type { InputError } from '../InputError.ts';
import type { Problem } from '../problem.ts';
import type { TextEdit } from '../textEdits.ts';
import type { MapDrawing } from './MapDrawing.ts';
import type { DrawingDocument } from './rulescope/schemas.ts';
import type { TraceJob, Traced } from './vdiplomacy/traceMap.ts';

/** A pack's files, not yet read. */
export interface PackFiles {
  readonly name: string;
  /** What every file's path begins with: `loeb9.zip/`. It is empty for loose files. */
  readonly folder: string;
  readonly files: readonly InputFile[];
}

/** A part of a variant that a problem can be about. */
export type Subject =
  | { readonly kind: 'variant' | 'victory' }
  | { readonly kind: 'province' | 'border'; readonly id: string }
  | { readonly kind: 'houseRule'; readonly name: string }
  | { readonly kind: 'unit'; readonly at: string }
  | { readonly kind: 'alias'; readonly id: string; readonly index: number }
  /** One place's list of neighbours. */
  | { readonly kind: 'links'; readonly unit: 'army' | 'fleet'; readonly from: string };

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** The way back from a variant to the text that it was read from. */
export interface Source {
  /** For a subject that the text lacks, the line of what would hold it. */
  locate(subject: Subject): SourceLine;
  /** The changes to the text that make these edits, and leave every other byte alone. */
  patch(edits: readonly VariantEdit[]): TextEdit[];
}

/** A fault that reading had to work around. */
export interface ReadingFault extends Problem {
  /** With this fault the map's rules cannot be known, so the variant opens only on request. */
  readonly blocking: boolean;
}

export interface PendingTrace {
  readonly job: TraceJob;
  /** Takes what `traceMap` gave, or the reason why it failed. */
  readonly accept: (result: Traced | string) => void;
}

/** A drawing that a variant can be shown on. */
export interface OpenMap {
  readonly id: string;
  readonly title: string;
  /** The file that holds it. */
  readonly file: InputFile;
  readonly thumbnail: InputFile | null;
  /** The files among which its images are found. */
  readonly images: () => readonly InputFile[];
  /** Throws an `InputError` if it cannot be read. */
  readonly read: () => MapDrawing;
  /** As a variant file holds it, if it is made of shared arcs. */
  readonly asDocument?: () => DrawingDocument;
  /** The work that `read` would first have to do, if any is left. It is slow, so a page does it in a worker. */
  readonly pending?: () => PendingTrace | null;
}

export interface OpenVariant {
  readonly document: VariantDocument;
  /** The document as the core works with it. Variants of one pack may share their map. */
  readonly variant: Variant;
  /** The default one first. */
  readonly maps: readonly OpenMap[];
  readonly problems: readonly ReadingFault[];
  /** Its pack asks to be opened on it. */
  readonly preferred: boolean;
  /** What its source holds beyond the document, and only that format can write again. */
  readonly extras?: { readonly format: string; readonly fields: object; readonly lost: readonly string[] };
}

export interface OpenPack {
  readonly variants: readonly OpenVariant[];
  /** The variants that could not be read at all. */
  readonly broken: readonly { readonly name: string; readonly error: InputError }[];
}

export interface WrittenVariant {
  readonly files: readonly InputFile[];
  /** A sentence for each thing that the format cannot hold. */
  readonly losses: readonly string[];
}

/** Files sorted into packs. */
export interface SortedFiles {
  readonly packs: PackFiles[];
  /** The names of packs of unit symbols, which hold no variant. */
  readonly symbolPacks: string[];
  /** Files that belong to no pack. */
  readonly others: InputFile[];
  /** Zips that could not be opened. */
  readonly errors: InputError[];
}

/** Picks one format's packs out of unpacked files. */
export type PackFinder = (
  files: readonly InputFile[],
) => Pick<SortedFiles, 'packs' | 'others'> & { readonly symbolPacks?: string[] };

/** The paths of the files and folders beside these that they call for. */
export type Wants = (files: readonly InputFile[]) => string[];

/** What a writer is given. */
export type Exported = Pick<OpenVariant, 'document' | 'maps' | 'extras'>;

export interface VariantFormat {
  readonly id: string;
  /** What its users call the text: XML. */
  readonly language: string;
  /** By problem code: what a designer has to write in this format to mend it. */
  readonly hints?: Readonly<Record<string, string>>;
  /** Whether its finder could have made a pack of files with these names. */
  owns(pack: PackFiles): boolean;
  /** Throws only if nothing can be read: one broken variant does not stop the others. */
  open(pack: PackFiles): OpenPack;
  /** One for each of the variants that `open` gives. */
  sources(pack: PackFiles): readonly Source[];
}
