import { NameIndex } from '../../core/closest.ts';
import {
  attributeMeant,
  InvalidBorderException,
  listWords,
  parseBorder,
  type BorderAttributes,
} from '../../core/provinces/borderAttributes.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import { unlistBorder } from '../../formats/variants/jdip/edit/borderEdits.ts';
import { referenceTo } from '../../formats/variants/jdip/edit/linkEdits.ts';
import {
  editList,
  removeElement,
  replacing,
  setAttribute,
  writtenAttributes,
} from '../../formats/variants/jdip/edit/xmlEdits.ts';
import { type Adjacency, referencesIn, typeMeant } from '../../formats/variants/jdip/readAdjacency.ts';
import { borderAttributesOf } from '../../formats/variants/jdip/readBorders.ts';
import type { PackVariant } from '../../formats/variants/jdip/readPack.ts';
import type { ReadingProblem, XmlFile } from '../../formats/variants/jdip/XmlFile.ts';
import { attribute, childrenNamed } from '../../formats/xml/xml.ts';
import type { Fix, FixableProblem } from '../problem.ts';
import { problemAt } from '../provinces/findings.ts';

/** Looking for a fix can take a pass over the whole map, so only the first faults of a file get one. */
const MOST_FIXED = 200;

function withFixes(
  problems: readonly ReadingProblem[],
  fixesFor: (problem: ReadingProblem) => Fix[],
): FixableProblem[] {
  return problems.map((problem, at) =>
    problemAt({ path: problem.file }, problem, [problem.severity, problem.code], {
      ...problem,
      fixes: at < MOST_FIXED ? fixesFor(problem) : [],
    }),
  );
}

/** The faults that reading an adjacency file met, with the obvious ways to mend them. */
export function adjacencyFaults(adjacency: Adjacency): FixableProblem[] {
  return withFixes(
    adjacency.problems,
    (problem) => ADJACENCY_FIXES[problem.code]?.(adjacency, problem) ?? [],
  );
}

/** The same for a variant's part of variants.xml. */
export function setupFaults(index: XmlFile, entry: PackVariant): FixableProblem[] {
  const own = entry.problems.filter(({ file }) => file === index.path);
  return withFixes(own, (problem) => SETUP_FIXES[problem.code]?.(index, entry, problem) ?? []);
}

const ADJACENCY_FIXES: Record<string, (adjacency: Adjacency, problem: ReadingProblem) => Fix[]> = {
  'graph/unknown-province': (adjacency, { element, message, provinces: [own] }) => {
    const { file, names, map } = adjacency;
    const refs = referencesIn(element, names);
    const word = refs.find((found) => !names.resolve(found) && message.includes(`"${found}"`));
    const unit = (attribute(element, 'type') ?? 'mv').toLowerCase() === 'mv' ? 'army' : 'fleet';
    const listed = new Set(refs.map(names.resolve));
    // The neighbour that was meant still lists this province.
    const meant = map.provinces
      .flatMap(({ location, berths }) => (unit === 'army' ? location : berths))
      .filter(({ id, exits }) => !listed.has(id) && exits[unit].some((to) => to.province.id === own))
      .map((location) => referenceTo(adjacency, unit, location));
    return [...meant.slice(0, 3), null].map((to) => ({
      label: to ? `Write "${to}"` : `Remove "${word}"`,
      edits: editList(file, element, 'refs', { map: (found) => (found === word ? to : found) }),
    }));
  },
  'graph/unknown-type': ({ file }, { element }) => {
    const meant = typeMeant(attribute(element, 'type') ?? '');
    return (meant ? [meant] : ['mv', 'xc']).map((type) => ({
      label: `Write "${type}"`,
      edits: setAttribute(file, element, 'type', type),
    }));
  },

  'graph/repeated-type': ({ file, names, provinces, map }, { element, provinces: [own = ''] }) => {
    const typeOf = (list: typeof element): string => (attribute(list, 'type') ?? 'mv').toLowerCase();
    const refsOf = (list: typeof element): string[] => referencesIn(list, names);
    const earlier = childrenNamed(provinces.get(own)?.element, 'ADJACENCY').findLast(
      (list) => list.start < element.start && typeOf(list) === typeOf(element),
    );
    if (!earlier) return [];
    const have = new Set(refsOf(element).map(names.resolve));
    const add = refsOf(earlier).filter((word) => !have.has(names.resolve(word)));
    // A list that names a sea is the one for fleets, whatever it says.
    const atSea = (list: typeof element): boolean =>
      refsOf(list).some((word) => map.find(names.resolve(word) ?? '')?.province.kind === 'sea');
    const [other, wrong] =
      typeOf(element) === 'mv'
        ? ['xc', [element, earlier].find(atSea)]
        : ['mv', [earlier, element].find((list) => !atSea(list))];
    const retyping = wrong && !provinces.get(own)?.lists.has(other) && atSea(element) !== atSea(earlier);
    return [
      ...(retyping
        ? [
            {
              label: `Write "${other}" on line ${wrong.line}`,
              edits: setAttribute(file, wrong, 'type', other),
            },
          ]
        : []),
      {
        label: 'Merge the lists',
        edits: [removeElement(file, earlier), ...editList(file, element, 'refs', { add })],
      },
    ];
  },
  'border/undefined': (adjacency, { element, message, provinces: [own = ''] }) => {
    const word =
      listWords(attribute(element, 'borders') ?? '').find((found) => message.includes(`"${found}"`)) ?? '';
    const near = new NameIndex([...adjacency.borders.keys()].map((id) => [id, id])).suggest(word);
    const renames = near.map((id) => ({
      label: `Write "${id}"`,
      edits: editList(adjacency.file, element, 'borders', { map: (found) => (found === word ? id : found) }),
    }));
    return [...renames, { label: 'Take it off the list', edits: unlistBorder(adjacency, word, own) }];
  },
  'border/invalid': ({ file }, { element, message }) => {
    const misspelt = writtenAttributes(file, element).find(({ name }) =>
      message.includes(`unknown attribute "${name}"`),
    );
    if (misspelt) {
      const meant = attributeMeant(misspelt.name);
      const at = file.text.indexOf(misspelt.name, misspelt.start);
      const free = meant && attribute(element, meant) === undefined;
      return free
        ? [{ label: `Write "${meant}"`, edits: [replacing(file, at, at + misspelt.name.length, meant)] }]
        : [];
    }
    const written = borderAttributesOf(element);
    const years = listWords(written.year ?? '');
    const [first, last = first] = years.toSorted((a, b) => Number(a) - Number(b));
    const year = `${first}, ${last}`;
    const mends =
      years.length <= 2 && faultIn(written) === 'year' && faultIn({ ...written, year }) !== 'year';
    return mends ? [{ label: `Write "${year}"`, edits: setAttribute(file, element, 'year', year) }] : [];
  },
};

function faultIn(attributes: BorderAttributes): string | null {
  try {
    parseBorder(attributes);
    return null;
  } catch (error) {
    if (error instanceof InvalidBorderException) return error.attribute;
    throw error;
  }
}

const SETUP_FIXES: Record<string, (index: XmlFile, entry: PackVariant, problem: ReadingProblem) => Fix[]> = {
  'setup/duplicate-centre': removeEarlier,
  'setup/two-units': (index, entry, problem) => [
    ...removeEarlier(index, entry, problem),
    { label: 'Remove this one', edits: [removeElement(index, problem.element)] },
  ],
  'setup/unknown-power': (index, { variant }, { element, message }) => {
    const name = message.slice(0, message.indexOf('='));
    const powers = new NameIndex(variant.powers.map((power) => [power.name, power.name]));
    return powers
      .suggest(attribute(element, name) ?? '')
      .map((power) => ({ label: `Write "${power}"`, edits: setAttribute(index, element, name, power) }));
  },
  'setup/cannot-stand': (index, { variant }, { element, provinces: [own = ''] }) => {
    const { kind, berths, impassable } = variant.map.province(own);
    const type = variant.position.units.find(({ at }) => provinceIdOf(at) === own)?.type;
    if (impassable) return [];
    if (type === 'fleet' && berths.length > 1) {
      return berths.map(({ id, coast }) => ({
        label: `Start on ${id}`,
        edits: setAttribute(index, element, 'unitcoast', coast),
      }));
    }
    const unit = kind === 'sea' ? 'fleet' : 'army';
    return [
      {
        label: kind === 'sea' ? 'Make it a fleet' : 'Make it an army',
        edits: setAttribute(index, element, 'unit', unit),
      },
    ];
  },
};

function removeEarlier(
  index: XmlFile,
  entry: PackVariant,
  { element, provinces: [own] }: ReadingProblem,
): Fix[] {
  const earlier = childrenNamed(entry.element, element.name).findLast(
    (other) =>
      other.start < element.start &&
      provinceIdOf(entry.adjacency.names.resolve(attribute(other, 'province') ?? '') ?? '') === own,
  );
  return earlier
    ? [{ label: `Remove the one on line ${earlier.line}`, edits: [removeElement(index, earlier)] }]
    : [];
}
