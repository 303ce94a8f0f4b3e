import { provinceIdOf } from '../../../../core/provinces/order.ts';
import type { Location } from '../../../../core/provinces/ProvinceMap.ts';
import type { LinkEdit } from '../../../../core/provinces/variantEdits.ts';
import type { TextEdit } from '../../../textEdits.ts';
import type { XmlElement } from '../../../xml/xml.ts';
import type { Adjacency, AdjacencyType } from '../readAdjacency.ts';
import { append, editList, emptyTag } from './xmlEdits.ts';

type Origin = Pick<LinkEdit, 'unit' | 'from'>;

function typeOf({ provinces, map }: Adjacency, { unit, from }: Origin): AdjacencyType {
  const { coast, province } = map.location(from);
  return unit === 'army' ? 'mv' : (coast ?? provinces.get(province.id)?.onlyCoast ?? 'xc');
}

/** The ADJACENCY element that holds a place's links. */
export function listFor(adjacency: Adjacency, origin: Origin): XmlElement | undefined {
  return adjacency.provinces.get(provinceIdOf(origin.from))?.lists.get(typeOf(adjacency, origin));
}

/** A location as this file writes them. jDip wants a declared coast named even where it is the only one. */
export function referenceTo(
  { file, provinces }: Adjacency,
  unit: Origin['unit'],
  { province, coast }: Location,
): string {
  const named = unit === 'fleet' && (coast ?? provinces.get(province.id)?.onlyCoast);
  if (!named) return province.id;
  return `${province.id}${/refs="[^"]*?\w([-/])[nsew]c\b/.exec(file.text)?.[1] ?? '/'}${named}`;
}

export function editLink(adjacency: Adjacency, edit: LinkEdit): TextEdit[] {
  const { file, provinces, names, map } = adjacency;
  const { unit, from, remove, add } = edit;
  const target = add === undefined ? undefined : map.find(add);
  const refs = target ? referenceTo(adjacency, unit, target) : (add ?? null);
  const list = listFor(adjacency, edit);
  if (!list) {
    const element = provinces.get(provinceIdOf(from))?.element;
    return element && refs
      ? [append(file, element, [emptyTag(file, 'ADJACENCY', { type: typeOf(adjacency, edit), refs })])]
      : [];
  }
  if (remove === undefined) return editList(file, list, 'refs', { add: refs ? [refs] : [] });
  let found = 0;
  const rewrite = (word: string): string | null => {
    const id = names.resolve(word) ?? '';
    if ((unit === 'army' ? provinceIdOf(id) : id) !== remove) return word;
    return found++ > 0 ? null : add === remove ? word : refs;
  };
  return editList(file, list, 'refs', { map: rewrite });
}
