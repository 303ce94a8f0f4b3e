import { Border } from '../../../core/provinces/Border.ts';
import type { BorderAttributes } from '../../../core/provinces/borderAttributes.ts';
import { capitalise } from '../../../core/words.ts';
import { addBorders, changeBorder, freshBorderId } from '../../../formats/jdip/edit/borderEdits.ts';
import { isAccessBorder } from '../../../formats/jdip/edit/exportPack.ts';
import type { ClassPrefix } from '../../../formats/jdip/edit/respell.ts';
import type { TextEdit } from '../../../formats/jdip/edit/textEdits.ts';
import type { Adjacency } from '../../../formats/jdip/readAdjacency.ts';

/** What the border form holds. An empty list, or `any`, sets no condition. */
export interface BorderFields {
  readonly description: string;
  readonly from: readonly string[];
  readonly unitTypes: readonly string[];
  readonly orderTypes: readonly string[];
  readonly season: string;
  readonly phase: string;
  readonly years: 'any' | 'odd' | 'even' | 'range';
  readonly firstYear: string;
  readonly lastYear: string;
  readonly modifier: string;
  readonly powers: readonly string[];
  readonly openToOwnerOf: readonly string[];
}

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
    firstYear: String(range.first),
    lastYear: String(range.last),
    modifier: String(border.modifier),
  };
}

export type Written = Omit<BorderAttributes, 'id'>;

/** In the spellings that jDip takes. */
export function attributesOf(fields: BorderFields, prefix: ClassPrefix): Written {
  const word = (value: string): string => (value === 'any' ? '' : value);
  return {
    description: fields.description.trim(),
    from: fields.from.join(' '),
    unitTypes: fields.unitTypes.map(capitalise).join(' '),
    orderTypes: fields.orderTypes.map((type) => prefix + capitalise(type)).join(' '),
    year:
      fields.years === 'range' ? `${fields.firstYear || '?'}, ${fields.lastYear || '?'}` : word(fields.years),
    season: capitalise(word(fields.season)),
    phase: capitalise(word(fields.phase)),
    baseMoveModifier: Number(fields.modifier) === 0 ? '' : fields.modifier,
    powers: fields.powers.join(', '),
    openToOwnerOf: fields.openToOwnerOf.join(' '),
  };
}

/** jDip passes over a border that has no condition, so one that is always shut names every unit type. */
function shutInJdipToo(written: Written): Written {
  const border = new Border({ ...written, id: 'new' });
  const passedOver = border.canBlock && !border.isConditional && !isAccessBorder(border);
  return passedOver ? { ...written, unitTypes: 'Army Fleet Wing' } : written;
}

/** One side of a border: the province that lists it, and its attributes. */
export interface Side {
  readonly host: string;
  readonly written: Written;
}

export function editsToAdd(adjacency: Adjacency, sides: readonly Side[]): TextEdit[] {
  const placed = sides.map(({ host, written }) => {
    const id = freshBorderId(
      adjacency,
      /^\S+$/.test(written.from ?? '') ? `${written.from}_to_${host}` : `${host}_border`,
    );
    return { host, attributes: { id, ...shutInJdipToo(written) } };
  });
  return addBorders(adjacency, placed);
}

/** Attributes that the form left alone keep their own spelling. */
export function editsToChange(adjacency: Adjacency, id: string, before: Written, after: Written): TextEdit[] {
  const old = new Map(Object.entries(before));
  const changed = Object.entries(shutInJdipToo(after)).filter(([name, value]) => old.get(name) !== value);
  return changeBorder(adjacency, id, Object.fromEntries(changed));
}
