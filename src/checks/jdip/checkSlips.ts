import { squash } from '../../core/closest.ts';
import { addTo } from '../../core/groups.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import { spellLocation } from '../../core/provinces/spelling.ts';
import { powerNames } from '../../formats/orders/nameIndexes.ts';
import type { FixableProblem } from '../../formats/problem.ts';
import { setAttribute } from '../../formats/variants/jdip/edit/xmlEdits.ts';
import {
  type Adjacency,
  referencesIn,
  type ProvinceEntry,
} from '../../formats/variants/jdip/readAdjacency.ts';
import { type Pack, adjacenciesOf, type PackVariant } from '../../formats/variants/jdip/readPack.ts';
import type { XmlFile } from '../../formats/variants/jdip/XmlFile.ts';
import { attribute, childrenNamed } from '../../formats/xml/xml.ts';
import { problemAt, named } from '../provinces/findings.ts';

/** A neighbour's mention of a province. */
interface Mention {
  readonly by: string;
  readonly overland: boolean;
}

/**
 * Single words that set many other lines in the wrong: a list of the wrong type, or a province
 * or power whose own name is not the one that everything else calls it by. Each has its fix first.
 */
export function checkSlips(pack: Pack): FixableProblem[] {
  return [
    ...adjacenciesOf(pack).flatMap((adjacency) => {
      const mentions = mentionsIn(adjacency);
      return [...adjacency.provinces.values()].flatMap((entry) => [
        ...wrongType(adjacency, entry, mentions.get(entry.id) ?? []),
        ...misnamedProvince(adjacency, entry, mentions),
      ]);
    }),
    ...pack.variants.flatMap((entry) => misnamedPower(pack.index, entry)),
  ];
}

/** By province, or by the word itself where it names none. */
function mentionsIn({ provinces, names }: Adjacency): Map<string, Mention[]> {
  const mentions = new Map<string, Mention[]>();
  for (const { id: by, lists } of provinces.values()) {
    for (const [type, list] of lists) {
      for (const word of referencesIn(list, names)) {
        const id = provinceIdOf(names.resolve(word) ?? spellLocation(word)?.value.name ?? word);
        if (id !== by) addTo(mentions, id, { by, overland: type === 'mv' });
      }
    }
  }
  return mentions;
}

function wrongType(
  { file, map, names }: Adjacency,
  { id, lists, element }: ProvinceEntry,
  mentions: readonly Mention[],
): FixableProblem[] {
  const [only] = lists;
  if (!only || childrenNamed(element, 'ADJACENCY').length > 1 || !['mv', 'xc'].includes(only[0])) return [];
  const [type, list] = only;
  const against = mentions.filter(({ overland }) => overland !== (type === 'mv')).length;
  const listed = new Set(referencesIn(list, names).map((word) => provinceIdOf(names.resolve(word) ?? word)));
  if (against < mentions.length || mentions.filter(({ by }) => listed.has(by)).length < 2) return [];
  const [meant, kind, units, taken] =
    type === 'mv' ? ['xc', 'a sea', 'fleets', 'land'] : ['mv', 'land', 'armies', 'a sea'];
  return [
    problemAt(file, list, ['error', 'graph/wrong-type'], {
      message: `${named(map.province(id))} seems to be ${kind}: its neighbours all list it for ${units}. But type="${type}" makes it ${taken}. Write type="${meant}".`,
      provinces: [id, ...mentions.map(({ by }) => by)],
      fixes: [{ label: `Write "${meant}"`, edits: setAttribute(file, list, 'type', meant ?? '') }],
    }),
  ];
}

function misnamedProvince(
  { file, map, provinces }: Adjacency,
  { id, element }: ProvinceEntry,
  mentions: ReadonlyMap<string, readonly Mention[]>,
): FixableProblem[] {
  const neighbours = map.province(id).neighbours.map((next) => next.id);
  if (mentions.has(id) || neighbours.length < 2) return [];
  const [word] =
    [...mentions].find(
      ([name, all]) => !provinces.has(name) && neighbours.every((next) => all.some(({ by }) => by === next)),
    ) ?? [];
  if (word === undefined) return [];
  return [
    problemAt(file, element, ['error', 'graph/misnamed'], {
      message: `The neighbours of ${named(map.province(id))} all call it "${word}", which is not one of its names. Write shortname="${word}".`,
      provinces: [id, ...neighbours],
      fixes: [{ label: `Write "${word}"`, edits: setAttribute(file, element, 'shortname', word) }],
    }),
  ];
}

function misnamedPower(index: XmlFile, { element, variant }: PackVariant): FixableProblem[] {
  const words = element.children.flatMap((line) =>
    ['homepower', 'owner', 'power'].flatMap((name) => attribute(line, name) || []),
  );
  const known = powerNames(variant);
  const strangers = words.filter((word) => word.toLowerCase() !== 'none' && !known.exact(word));
  const used = new Set(words.map((word) => known.exact(word)?.name));
  const [idle, ...others] = childrenNamed(element, 'POWER').filter(
    (power) => !used.has(attribute(power, 'name')),
  );
  const [word] = strangers;
  if (!idle || !word || others.length > 0 || strangers.length < 2 || new Set(strangers.map(squash)).size > 1)
    return [];
  return [
    problemAt(index, idle, ['error', 'setup/misnamed'], {
      message: `Centres and units belong to "${word}", which is no power, and none to ${attribute(idle, 'name')}. Write name="${word}".`,
      fixes: [{ label: `Write "${word}"`, edits: setAttribute(index, idle, 'name', word) }],
    }),
  ];
}
