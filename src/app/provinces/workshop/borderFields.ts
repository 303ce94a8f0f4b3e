import * as v from 'valibot';
import { Border } from '../../../core/provinces/Border.ts';
import type { BorderAttributes } from '../../../core/provinces/borderAttributes.ts';
import { FOR_EVER } from '../../../core/provinces/borderWords.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { freshBorderId, type VariantEdit } from '../../../core/provinces/variantEdits.ts';
import { capitalise } from '../../../core/words.ts';

const text = v.string();
const words = v.pipe(v.array(text), v.readonly());

/** What the border form holds. An empty list, or `any`, sets no condition. */
export const BorderDraftSchema = v.object({
  /** The host and the id of the border that is being changed, or `new`. */
  editing: text,
  direction: v.picklist(['both', 'out', 'in']),
  fields: v.object({
    description: text,
    from: words,
    unitTypes: words,
    orderTypes: words,
    season: text,
    phase: text,
    years: v.picklist(['any', 'odd', 'even', 'range']),
    firstYear: text,
    lastYear: text,
    modifier: text,
    powers: words,
    openToOwnerOf: words,
  }),
});

export type BorderDraft = v.InferOutput<typeof BorderDraftSchema>;
export type BorderFields = BorderDraft['fields'];

const BLANK = new Border({ id: 'blank', description: '' });

export function fieldsOf(startYear: number, border = BLANK): BorderFields {
  const { years, seasons, phases, ...lists } = border.conditions;
  const range = typeof years === 'object' && years ? years : { first: startYear, last: startYear + 2 };
  const only = ([first, second]: readonly string[]): string => (first && !second ? first : 'any');
  return {
    ...lists,
    description: border.getDescription(),
    season: only(seasons),
    phase: only(phases),
    years: typeof years === 'string' ? years : years ? 'range' : 'any',
    firstYear: range.first === -FOR_EVER ? '' : String(range.first),
    lastYear: range.last === FOR_EVER ? '' : String(range.last),
    modifier: String(border.modifier),
  };
}

export type Written = Omit<BorderAttributes, 'id'>;

export function attributesOf(fields: BorderFields): Written {
  const word = (value: string): string => (value === 'any' ? '' : value);
  return {
    description: fields.description.trim(),
    from: fields.from.join(' '),
    unitTypes: fields.unitTypes.map(capitalise).join(' '),
    orderTypes: fields.orderTypes.map(capitalise).join(' '),
    year:
      fields.years === 'range'
        ? `${fields.firstYear || -FOR_EVER}, ${fields.lastYear || FOR_EVER}`
        : word(fields.years),
    season: capitalise(word(fields.season)),
    phase: capitalise(word(fields.phase)),
    baseMoveModifier: Number(fields.modifier) === 0 ? '' : fields.modifier,
    powers: fields.powers.join(', '),
    openToOwnerOf: fields.openToOwnerOf.join(' '),
  };
}

/** The `jdip` rule set passes over a border that has no condition, so one that is always shut names every unit type. */
function shutUnderAnyRules(written: Written): Written {
  const { unitTypes, orderTypes, year, season, phase, baseMoveModifier, powers, openToOwnerOf } = written;
  const bare = ![unitTypes, orderTypes, year, season, phase, baseMoveModifier, powers, openToOwnerOf].some(
    Boolean,
  );
  return bare ? { ...written, unitTypes: 'Army Fleet Wing' } : written;
}

/** One side of a border: the province that lists it, and its attributes. */
export interface Side {
  readonly host: string;
  readonly written: Written;
}

export function editToAdd(map: ProvinceMap, { host, written }: Side): VariantEdit {
  const id = freshBorderId(
    map,
    /^\S+$/.test(written.from ?? '') ? `${written.from}_to_${host}` : `${host}_border`,
  );
  return { kind: 'addBorder', host, attributes: { id, ...shutUnderAnyRules(written) } };
}

/** Attributes that the form left alone keep their own spelling. */
export function editToChange(id: string, before: Written, after: Written): VariantEdit {
  const old = new Map(Object.entries(before));
  const changed = Object.entries(shutUnderAnyRules(after)).filter(([name, value]) => old.get(name) !== value);
  return { kind: 'changeBorder', id, attributes: Object.fromEntries(changed) };
}
