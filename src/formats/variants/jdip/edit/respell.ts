import { listWords } from '../../../../core/provinces/borderAttributes.ts';
import {
  type ClassPrefix,
  locationId,
  ORDER_CLASS_PREFIXES,
  orderClasses,
  orderClassOf,
  spellLocation,
  spellOrderType,
  spellPhaseType,
  spellSeason,
  spellUnitType,
  type Spelt,
} from '../../../../core/provinces/spelling.ts';
import { capitalise } from '../../../../core/words.ts';
import type { TextEdit } from '../../../textEdits.ts';
import { attribute, type XmlElement } from '../../../xml/xml.ts';
import type { Adjacency } from '../readAdjacency.ts';
import type { XmlFile } from '../XmlFile.ts';
import { editList, setAttribute } from './xmlEdits.ts';

export type { ClassPrefix };

export function prefixesIn(element: XmlElement): ClassPrefix[] {
  const words = listWords(attribute(element, 'orderTypes') ?? '');
  return ORDER_CLASS_PREFIXES.filter((prefix) => words.some((word) => orderClassOf(word)?.prefix === prefix));
}

/** The prefix of the first order type that has one. */
export function prefixOf(
  adjacencies: readonly Adjacency[],
  otherwise: ClassPrefix = ORDER_CLASS_PREFIXES[0],
): ClassPrefix {
  const elements = adjacencies.flatMap(({ borders }) => [...borders.values()].map(({ element }) => element));
  return elements.flatMap(prefixesIn)[0] ?? otherwise;
}

/** Rewrites the attributes of a BORDER that jDip would refuse, and only those. */
export function respellBorder(file: XmlFile, element: XmlElement, prefix: ClassPrefix): TextEdit[] {
  const plain =
    (spell: (word: string) => Spelt<string> | undefined) =>
    (word: string): string => {
      const spelt = spell(word);
      return spelt && !spelt.jdip ? capitalise(spelt.value) : word;
    };
  const spellers: Record<string, (word: string) => string> = {
    from: (word) => {
      const spelt = spellLocation(word);
      return spelt && !spelt.jdip ? locationId(spelt.value) : word;
    },
    unitTypes: plain(spellUnitType),
    orderTypes: (word) => {
      const type = spellOrderType(word)?.value;
      return (type && orderClasses(type, prefix)[orderClassOf(word)?.index ?? 0]) ?? word;
    },
    year: (word) => word,
    season: plain(spellSeason),
    phase: plain(spellPhaseType),
  };
  return Object.entries(spellers).flatMap(([name, spell]) => {
    const written = attribute(element, name) ?? '';
    const words = listWords(written);
    const fine = words.every((word) => spell(word) === word) && (name === 'from' || !written.includes(';'));
    return fine ? [] : setAttribute(file, element, name, words.map(spell).join(name === 'year' ? ', ' : ' '));
  });
}

/** Adds the classes that a BORDER's order types lack, without which it stops nothing in jDip's window. */
export function completeOrderClasses(file: XmlFile, element: XmlElement, prefix: ClassPrefix): TextEdit[] {
  const words = listWords(attribute(element, 'orderTypes') ?? '');
  const types = new Set(words.flatMap((word) => spellOrderType(word)?.value ?? []));
  const add = [...types]
    .flatMap((type) => orderClasses(type, prefix))
    .filter((name) => !words.includes(name));
  return add.length > 0 ? editList(file, element, 'orderTypes', { add }) : [];
}
