import type { BorderAttributes } from './borderAttributes.ts';
import type { ProvinceDocument, VariantDocument } from './document.ts';
import type { MapLink } from './mapLinks.ts';
import { provinceIdOf } from './order.ts';
import type { ProvinceMap } from './ProvinceMap.ts';

/** Changes one place's list of neighbours, in one direction. With both ids, the one takes the other's place. */
export interface LinkEdit {
  readonly kind: 'link';
  readonly unit: MapLink['unit'];
  readonly from: string;
  readonly remove?: string;
  readonly add?: string;
}

/** A change to a variant, in its own terms. Its format turns it into changes to the text of its files. */
export type VariantEdit =
  | LinkEdit
  | { readonly kind: 'addBorder'; readonly host: string; readonly attributes: BorderAttributes }
  /** An empty attribute is removed. */
  | {
      readonly kind: 'changeBorder';
      readonly id: string;
      readonly attributes: Partial<Omit<BorderAttributes, 'id'>>;
    }
  /** With a host, it is only taken off that province. */
  | { readonly kind: 'removeBorder'; readonly id: string; readonly host?: string }
  | { readonly kind: 'removeAlias'; readonly id: string; readonly index: number }
  | { readonly kind: 'makeImpassable'; readonly id: string }
  | { readonly kind: 'setVictory'; readonly centres: number };

function relinked(list: readonly string[], { remove, add }: LinkEdit): string[] {
  const at = remove === undefined ? -1 : list.indexOf(remove);
  return list.filter((id) => id !== remove).toSpliced(at < 0 ? Infinity : at, 0, ...(add ? [add] : []));
}

function withLink(province: ProvinceDocument, edit: LinkEdit): Partial<ProvinceDocument> {
  if (edit.unit === 'army') return { army: relinked(province.army ?? [], edit) };
  const coast = edit.from.split('/')[1] ?? null;
  const berths = province.fleet.some((berth) => berth.coast === coast)
    ? province.fleet
    : [...province.fleet, { coast, to: [] }];
  const fleet = berths.map((berth) =>
    berth.coast === coast ? { ...berth, to: relinked(berth.to, edit) } : berth,
  );
  // A land province that loses its last way for fleets is inland.
  return {
    fleet: fleet.filter((berth) => berth.to.length > 0 || berth.coast !== null || province.army === null),
  };
}

function filledIn(attributes: BorderAttributes): BorderAttributes {
  const { id, description } = attributes;
  return { id, description, ...Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)) };
}

/** What an edit leaves alone stays the same object. */
export function applyEdit(document: VariantDocument, edit: VariantEdit): VariantDocument {
  const changing = (
    applies: (province: ProvinceDocument) => boolean,
    change: (province: ProvinceDocument) => Partial<ProvinceDocument>,
  ): VariantDocument => ({
    ...document,
    provinces: document.provinces.map((each) => (applies(each) ? { ...each, ...change(each) } : each)),
  });
  const is =
    (place: string) =>
    ({ id }: ProvinceDocument): boolean =>
      id === provinceIdOf(place);
  switch (edit.kind) {
    case 'link':
      return changing(is(edit.from), (province) => withLink(province, edit));
    case 'addBorder':
      return {
        ...changing(is(edit.host), ({ borders }) => ({ borders: [...borders, edit.attributes.id] })),
        borders: [...document.borders, filledIn(edit.attributes)],
      };
    case 'changeBorder':
      return {
        ...document,
        borders: document.borders.map((each) =>
          each.id === edit.id ? filledIn({ ...each, ...edit.attributes }) : each,
        ),
      };
    case 'removeBorder':
      return {
        ...changing(
          ({ id, borders }) => borders.includes(edit.id) && id === (edit.host ?? id),
          ({ borders }) => ({ borders: borders.filter((id) => id !== edit.id) }),
        ),
        borders: edit.host ? document.borders : document.borders.filter(({ id }) => id !== edit.id),
      };
    case 'removeAlias':
      return changing(is(edit.id), ({ aliases }) => ({ aliases: aliases.toSpliced(edit.index, 1) }));
    case 'makeImpassable':
      return changing(is(edit.id), () => ({ impassable: true }));
    case 'setVictory':
      return { ...document, victory: { ...document.victory, centres: edit.centres } };
  }
}

/** An id that every format allows and that no border has yet. */
export function freshBorderId({ borders }: ProvinceMap, wanted: string): string {
  const base = wanted.replace(/[^A-Za-z0-9_]+/g, '_').replace(/^(?=\d)/, 'b_');
  const taken = new Set(borders.map(({ id }) => id.toLowerCase()));
  let id = base;
  for (let count = 2; taken.has(id.toLowerCase()); count++) id = `${base}_${count}`;
  return id;
}
