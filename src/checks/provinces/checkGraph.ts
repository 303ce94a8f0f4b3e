import { isLinked, reversed, setLinked, type MapLink } from '../../core/provinces/mapLinks.ts';
import { pluralOf, provinceIdOf } from '../../core/provinces/order.ts';
import {
  placesFor,
  type ProvinceMap,
  type Location,
  type Province,
} from '../../core/provinces/ProvinceMap.ts';
import { locationId } from '../../core/provinces/spelling.ts';
import { listOf } from '../../core/words.ts';
import type { Source, Subject } from '../../formats/variants/VariantFormat.ts';
import { finding, named, type Finding, type VariantFix } from './findings.ts';

/** One entry of a place's list of neighbours. */
interface Reference {
  readonly unit: MapLink['unit'];
  readonly from: Location;
  /** A location id, whose coast may not exist. */
  readonly id: string;
  readonly target: Province;
}

type Locator = Pick<Source, 'locate'>;

export function checkGraph(map: ProvinceMap, source: Locator): Finding[] {
  const references = (unit: MapLink['unit'], from: string, ids: readonly string[]): Reference[] =>
    ids.map((id) => ({ unit, from: map.location(from), id, target: map.province(provinceIdOf(id)) }));
  const lists = map.definitions.flatMap(({ id, army, fleet }) => [
    references('army', id, army ?? []),
    ...fleet.map(({ coast, to }) => references('fleet', locationId({ name: id, coast }), to)),
  ]);
  return [...lists.flatMap((list) => checkList(map, source, list)), ...checkNames(map, source)];
}

const listAt = ({ unit, from }: Pick<MapLink, 'unit' | 'from'>): Subject => ({
  kind: 'links',
  unit,
  from: from.id,
});

function checkList(map: ProvinceMap, source: Locator, references: readonly Reference[]): Finding[] {
  const seen = new Set<string>();
  return references.flatMap((reference) => {
    const { unit, from, id, target } = reference;
    if (seen.has(id)) return repeatedNeighbour(reference);
    seen.add(id);
    // An island lists itself.
    if (target === from.province)
      return unit === 'fleet' && references.length > 1 ? ownNeighbour(reference) : [];
    const to = map.find(id);
    if (!to || !placesFor(target, unit).includes(to))
      return (unit === 'army' ? armyAtSea : unknownCoast)(reference);
    const link = { unit, from, to };
    return isLinked(reversed(link)) ? [] : oneWay(link, source);
  });
}

function rewrite({ unit, from, id }: Reference, add?: string): VariantFix {
  return {
    label: add ? `Write "${add}"` : `Remove "${id}"`,
    edits: [{ kind: 'link', unit, from: from.id, remove: id, add }],
  };
}

function oneWay(link: MapLink, source: Locator): Finding {
  const { unit, from, to } = link;
  const harmless = from.province.impassable || to.province.impassable;
  const fault = harmless
    ? `${named(from)} lists ${named(to)} for ${pluralOf(unit)}, but is not listed in return.`
    : `${pluralOf(unit)} can go from ${named(from)} to ${named(to)}, but not back.`;
  return finding(listAt(link), [harmless ? 'warning' : 'error', 'graph/one-way'], {
    message: `One-way adjacency: ${fault} Add ${from.id} to the list of ${to.id} on line ${source.locate(listAt(reversed(link))).line}, or remove ${to.id} here.`,
    provinces: [from.province.id, to.province.id],
    fixes: [
      { label: 'Add the way back', edits: setLinked(reversed(link), true) },
      { label: 'Remove the link', edits: setLinked(link, false) },
    ],
  });
}

function armyAtSea(reference: Reference): Finding {
  const { from, target } = reference;
  return finding(listAt(reference), ['error', 'graph/army-at-sea'], {
    message: `${named(from)} has an army route into the sea: ${named(target)} is water. Remove "${target.id}" from the list for armies, or give ${target.id} one of its own.`,
    provinces: [from.province.id, target.id],
    fixes: [rewrite(reference)],
  });
}

function unknownCoast(reference: Reference): Finding {
  const { from, target, id } = reference;
  const answering = target.berths.filter(({ exits }) => exits.fleet.includes(from));
  const meant = answering.length > 0 ? answering : target.berths;
  const fault =
    meant.length === 0
      ? `has no coast. Remove it, or give ${target.id} a list for fleets`
      : `${id === target.id ? 'has several coasts, and none is named' : 'has no such coast'}. Write ${listOf(
          meant.map((to) => to.id),
          'or',
        )}`;
  return finding(listAt(reference), ['error', 'graph/unknown-coast'], {
    message: `${named(from)} lists "${id}" for fleets, but ${named(target)} ${fault}.`,
    provinces: [from.province.id, target.id],
    fixes:
      meant.length > 0
        ? meant.map((to) => rewrite(reference, from.exits.fleet.includes(to) ? undefined : to.id))
        : inlandFixes(reference),
  });
}

/** A province that a sea lists most likely lacks its coast; otherwise the reference is the slip. */
function inlandFixes(reference: Reference): VariantFix[] {
  const { from, target } = reference;
  const fixes = [
    rewrite(reference),
    {
      label: `Give ${target.id} a coast`,
      edits: setLinked({ unit: 'fleet', from: target.location, to: from }, true),
    },
  ];
  const onSea =
    from.province.kind === 'sea' ||
    from.exits.fleet.some((sea) => sea.province.kind === 'sea' && sea.province.neighbours.includes(target));
  return onSea ? fixes.toReversed() : fixes;
}

function ownNeighbour(reference: Reference): Finding {
  const { from, id } = reference;
  return finding(listAt(reference), ['note', 'graph/own-neighbour'], {
    message: `${named(from)} lists its own province for fleets, which allows no move. Remove "${id}", unless another was meant.`,
    provinces: [from.province.id],
    fixes: [rewrite(reference)],
  });
}

function repeatedNeighbour(reference: Reference): Finding {
  const { from, target, id } = reference;
  return finding(listAt(reference), ['note', 'graph/repeated-neighbour'], {
    message: `${named(from)} lists ${named(target)} twice. Remove one, unless another province was meant.`,
    provinces: [from.province.id, target.id],
    fixes: [{ ...rewrite(reference, id), label: 'Remove the repeat' }],
  });
}

/** Short names come first, since they are what the rest of the variant refers to. */
function checkNames({ provinces }: ProvinceMap, source: Locator): Finding[] {
  const owners = new Map<string, Subject & { id: string }>(
    provinces.map(({ id }) => [id, { kind: 'province', id }]),
  );
  return provinces.flatMap(({ id, name, aliases }) =>
    [name, ...aliases].flatMap((text, at) => {
      const subject =
        at === 0 ? ({ kind: 'province', id } as const) : ({ kind: 'alias', id, index: at - 1 } as const);
      const owner = owners.get(text.toLowerCase());
      if (!owner) owners.set(text.toLowerCase(), subject);
      if (!owner || (owner.id === id && at === 0)) return [];
      const fixes: VariantFix[] =
        at === 0 ? [] : [{ label: 'Remove this name', edits: [{ kind: 'removeAlias', id, index: at - 1 }] }];
      return owner.id === id
        ? finding(subject, ['note', 'graph/repeated-name'], {
            message: `${id} already has the name "${text}". Remove this one.`,
            provinces: [id],
            fixes,
          })
        : finding(subject, ['error', 'graph/duplicate-name'], {
            message: `The name "${text}" is given to ${id}, and also to ${owner.id} on line ${source.locate(owner).line}. Rename one.`,
            provinces: [id, owner.id],
            fixes,
          });
    }),
  );
}
