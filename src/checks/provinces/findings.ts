import type { Location, Province } from '../../core/provinces/ProvinceMap.ts';
import type { VariantEdit } from '../../core/provinces/variantEdits.ts';
import type { Severity } from '../../formats/problem.ts';
import type { Source, SourceLine, Subject, VariantFormat } from '../../formats/variants/VariantFormat.ts';
import type { Fix, FixableProblem } from '../problem.ts';

export interface VariantFix {
  readonly label: string;
  readonly edits: readonly VariantEdit[];
}

interface Details<Fixes> {
  readonly message: string;
  readonly provinces?: readonly string[];
  readonly fixes?: readonly Fixes[];
}

type Kind = readonly [Severity, code: string];

/** A fault in a variant, whatever files it came in. Only what is on a drawing knows its own line. */
export interface Finding extends Details<VariantFix> {
  readonly subject: Subject | SourceLine;
  readonly kind: Kind;
}

export function finding(subject: Finding['subject'], kind: Kind, details: Details<VariantFix>): Finding {
  return { subject, kind, ...details };
}

/** A problem at some line of a file. Fixes that would change nothing are dropped. */
export function problemAt(
  { path }: { readonly path: string },
  { line }: { readonly line: number },
  [severity, code]: Kind,
  { message, provinces = [], fixes = [] }: Details<Fix>,
): FixableProblem {
  const real = fixes.filter(({ edits }) => edits.length > 0);
  return { severity, code, message, file: path, line, provinces: [...new Set(provinces)], fixes: real };
}

/** A finding, put into the terms of the files that the variant was read from. */
export function problemIn(
  source: Source,
  { hints }: VariantFormat,
  { subject, kind, message, provinces, fixes }: Finding,
): FixableProblem {
  const { file, line } = 'kind' in subject ? source.locate(subject) : subject;
  return problemAt({ path: file }, { line }, kind, {
    message: [message, hints?.[kind[1]] ?? []].flat().join(' '),
    provinces,
    fixes: fixes?.map(({ label, edits }) => ({ label, edits: source.patch(edits) })),
  });
}

/** "Ukraine (ukr)": the map shows the one name, and the file the other. */
export function named(place: Province | Location): string {
  const { name } = 'province' in place ? place.province : place;
  return name === place.id ? name : `${name} (${place.id})`;
}
