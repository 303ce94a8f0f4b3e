import * as v from 'valibot';
import { engineFor } from '../../../core/logic/rules.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { Border } from '../../../core/provinces/Border.ts';
import { InvalidBorderException } from '../../../core/provinces/borderAttributes.ts';
import { type VariantDocument, vocabularyOf, variantOf } from '../../../core/provinces/document.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { type VariantEdit, applyEdit } from '../../../core/provinces/variantEdits.ts';
import { baseName, type InputFile } from '../../files.ts';
import { readJson, validate, laidOut } from '../../json.ts';
import { type Schema, whole } from '../../schemas.ts';
import { decodeText } from '../../text.ts';
import type { MapDrawing } from '../MapDrawing.ts';
import { misplacedUnits } from '../misplacedUnits.ts';
import { BorderSchema } from '../rulescope/schemas.ts';
import type { OpenVariant, Source, OpenMap, SourceLine, VariantFormat } from '../VariantFormat.ts';
import { mainFileOf, EDITS_ENDING } from './editsFile.ts';

/** What a reader makes of a pack. */
export interface Reading extends Pick<OpenVariant, 'document' | 'problems' | 'extras'> {
  readonly locate: Source['locate'];
  readonly mapsFor: (variant: Variant) => OpenMap[];
}

/** The maps of a variant that has one drawing in a file, or none. */
export function mapIn(
  file: InputFile | undefined,
  files: readonly InputFile[],
  read: (file: InputFile) => MapDrawing,
): OpenMap[] {
  if (!file) return [];
  const title = baseName(file.path);
  return [{ id: 'map', title, file, thumbnail: null, images: () => files, read: memoLast(() => read(file)) }];
}

const id = v.string();
const EditsSchema: Schema<VariantEdit[]> = v.array(
  v.variant('kind', [
    v.strictObject({
      kind: v.literal('link'),
      unit: v.picklist(['army', 'fleet']),
      from: id,
      remove: v.optional(id),
      add: v.optional(id),
    }),
    v.strictObject({ kind: v.literal('addBorder'), host: id, attributes: BorderSchema }),
    v.strictObject({
      kind: v.literal('changeBorder'),
      id,
      attributes: v.partial(v.omit(v.object({ ...BorderSchema.entries, description: v.string() }), ['id'])),
    }),
    v.strictObject({ kind: v.literal('removeBorder'), id, host: v.optional(id) }),
    v.strictObject({ kind: v.literal('removeAlias'), id, index: whole(0, 9999) }),
    v.strictObject({ kind: v.literal('makeImpassable'), id }),
    v.strictObject({ kind: v.literal('setVictory'), centres: whole(1, 1e9) }),
  ]),
);

/** Why an edit cannot be made, as when the source has changed since. */
function objectionTo(edit: VariantEdit, document: VariantDocument): string | null {
  const vocabulary = vocabularyOf(document);
  const named = edit.kind === 'link' ? [edit.from, edit.add] : edit.kind === 'addBorder' ? [edit.host] : [];
  try {
    if ('attributes' in edit) {
      const { conditions } = new Border({ id: 'edit', description: '', ...edit.attributes }, vocabulary);
      named.push(...conditions.from, ...conditions.openToOwnerOf);
    }
  } catch (error) {
    if (error instanceof InvalidBorderException) return error.message;
    throw error;
  }
  const unknown = named.find((place) => place !== undefined && !vocabulary.places?.has(place));
  return unknown === undefined ? null : `There is no place "${unknown}".`;
}

function withEdits(reading: Reading, file: InputFile | undefined): { entry: OpenVariant; source: Source } {
  const json = file && readJson(file);
  const edits = json ? validate(json, EditsSchema) : [];
  const lineOf = (at: number): SourceLine => ({ file: file?.path ?? '', line: json?.lineOf([at]) ?? 1 });
  const problems = [...reading.problems];
  const document = edits.reduce((before, edit, at) => {
    const objection = objectionTo(edit, before);
    if (objection === null) return applyEdit(before, edit);
    const message = `This edit is passed over. ${objection}`;
    problems.push({
      severity: 'error',
      code: 'pack/stale-edit',
      message,
      ...lineOf(at),
      provinces: [],
      blocking: false,
    });
    return before;
  }, reading.document);
  const variant = variantOf(document);
  const locate: Source['locate'] = (subject) =>
    subject.kind === 'border'
      ? lineOf(edits.findIndex((edit) => edit.kind === 'addBorder' && edit.attributes.id === subject.id))
      : reading.locate(subject);
  const patch: Source['patch'] = (more) => {
    if (!file || more.length === 0) return [];
    const to = decodeText(file.bytes, file.path).text.length;
    return [{ file: file.path, from: 0, to, insert: `${laidOut([...edits, ...more])}\n` }];
  };
  const placed = misplacedUnits(variant, engineFor(PROVINCE_RULEBOOK, document.rules), (at) =>
    reading.locate({ kind: 'unit', at: variant.position.units[at]?.at ?? '' }),
  );
  const { extras, mapsFor } = reading;
  return {
    entry: {
      document,
      variant,
      extras,
      maps: mapsFor(variant),
      problems: [...problems, ...placed],
      preferred: false,
    },
    source: { locate, patch },
  };
}

interface Foreign extends Pick<VariantFormat, 'id' | 'language' | 'hints'> {
  /** The name of a pack's main file. */
  readonly main: RegExp;
  readonly read: (main: InputFile, files: readonly InputFile[]) => Reading;
}

/** A format of another site: a pack holds one variant, and edits by forms go into a file of their own. */
export function foreignFormat({ main: name, read, ...facts }: Foreign): VariantFormat {
  const open = memoWeak((files: readonly InputFile[]) => {
    const main = mainFileOf({ files }, name);
    if (!main) throw new RangeError(`These files hold no variant for ${facts.id}.`);
    const edits = files.find(({ path }) => path === main.path + EDITS_ENDING);
    return withEdits(read(main, files), edits);
  });
  return {
    ...facts,
    owns: (pack) => mainFileOf(pack, name) !== undefined,
    open: ({ files }) => ({ variants: [open(files).entry], broken: [] }),
    sources: ({ files }) => [open(files).source],
  };
}
