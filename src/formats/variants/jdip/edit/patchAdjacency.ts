import { Border } from '../../../../core/provinces/Border.ts';
import type { BorderAttributes } from '../../../../core/provinces/borderAttributes.ts';
import { provinceIdOf } from '../../../../core/provinces/order.ts';
import { orderClasses } from '../../../../core/provinces/spelling.ts';
import type { VariantEdit } from '../../../../core/provinces/variantEdits.ts';
import type { TextEdit } from '../../../textEdits.ts';
import { attribute, childrenNamed, type XmlElement } from '../../../xml/xml.ts';
import type { Subject } from '../../VariantFormat.ts';
import type { Adjacency } from '../readAdjacency.ts';
import { addBorders, changeBorder, removeBorder, unlistBorder } from './borderEdits.ts';
import { declareAttribute } from './declarations.ts';
import { editLink, listFor } from './linkEdits.ts';
import type { ClassPrefix } from './respell.ts';
import { removeElement, setAttribute } from './xmlEdits.ts';

function aliasElements(province: XmlElement | undefined): XmlElement[] {
  return childrenNamed(province, 'UNIQUENAME').filter((alias) => attribute(alias, 'name'));
}

/** Where an adjacency file has a subject, or would. */
export function elementOf(adjacency: Adjacency, subject: Subject): XmlElement | undefined {
  const province = (id: string): XmlElement | undefined => adjacency.provinces.get(provinceIdOf(id))?.element;
  switch (subject.kind) {
    case 'province':
      return province(subject.id);
    case 'border':
      return adjacency.borders.get(subject.id)?.element;
    case 'alias':
      return aliasElements(province(subject.id))[subject.index];
    case 'links':
      return listFor(adjacency, subject) ?? province(subject.from);
    default:
      return undefined;
  }
}

/** The attributes to write for some changes to a border, in the spelling that jDip needs. */
function forJdipToo<Changes extends Partial<BorderAttributes>>(
  changes: Changes,
  before: BorderAttributes,
  prefix: ClassPrefix,
): Changes {
  const border = new Border({ ...before, ...changes });

  return {
    ...changes,
    ...(changes.orderTypes && {
      orderTypes: border.conditions.orderTypes.flatMap((type) => orderClasses(type, prefix)).join(' '),
    }),
  };
}

export function patchAdjacency(
  adjacency: Adjacency,
  edits: readonly VariantEdit[],
  prefix: ClassPrefix,
): TextEdit[] {
  const { file } = adjacency;
  const added = edits.flatMap((edit) =>
    edit.kind === 'addBorder'
      ? { host: edit.host, attributes: forJdipToo(edit.attributes, edit.attributes, prefix) }
      : [],
  );
  const patch = (edit: VariantEdit): TextEdit[] => {
    switch (edit.kind) {
      case 'link':
        return editLink(adjacency, edit);
      case 'changeBorder': {
        const before = adjacency.borders.get(edit.id)?.border?.attributes;
        return before ? changeBorder(adjacency, edit.id, forJdipToo(edit.attributes, before, prefix)) : [];
      }
      case 'removeBorder':
        return edit.host ? unlistBorder(adjacency, edit.id, edit.host) : removeBorder(adjacency, edit.id);
      case 'removeAlias':
        return [elementOf(adjacency, { ...edit, kind: 'alias' }) ?? []]
          .flat()
          .map((alias) => removeElement(file, alias));
      case 'makeImpassable':
        return [elementOf(adjacency, { ...edit, kind: 'province' }) ?? []]
          .flat()
          .flatMap((province) => [
            ...declareAttribute(file, 'PROVINCE', 'isImpassable', '(true|false) "false"'),
            ...setAttribute(file, province, 'isImpassable', 'true'),
          ]);
      default:
        return [];
    }
  };
  return [...(added.length > 0 ? addBorders(adjacency, added) : []), ...edits.flatMap(patch)];
}
