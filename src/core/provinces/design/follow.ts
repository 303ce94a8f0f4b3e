import { isGroup } from '../../logic/conditions.ts';
import { capitalise } from '../../words.ts';
import { listWords } from '../borderAttributes.ts';
import { variantOf, type VariantDocument } from '../document.ts';
import type { ProvinceRule } from '../house/provinceRule.ts';
import { provinceIdOf } from '../order.ts';
import type { ProvinceRules } from '../rules/ruleSets.ts';
import { DesignError, type Design } from './design.ts';

type Renaming = (name: string) => readonly string[];

function withNames(rules: ProvinceRules, fields: readonly string[], rename: Renaming): ProvinceRules {
  const renamed = <Part extends object>(part: Part): Part => ({
    ...part,
    ...Object.fromEntries(
      Object.entries(part).flatMap(([field, value]: [string, unknown]) =>
        fields.includes(field) && Array.isArray(value)
          ? [[field, [...new Set(value.map(String).flatMap(rename))]]]
          : [],
      ),
    ),
  });
  const condition = (each: ProvinceRule['when']): ProvinceRule['when'] =>
    isGroup(each) ? { ...each, of: each.of.map(condition) } : renamed(each);
  return {
    ...rules,
    houseRules: rules.houseRules.map((rule) => ({
      ...rule,
      effect: renamed(rule.effect),
      when: condition(rule.when),
    })),
  };
}

/** Borders and house rules name other places. */
export function withPlacesInRules(document: VariantDocument, rename: Renaming): VariantDocument {
  const borders = document.borders.map((border) => {
    const fields = (['from', 'openToOwnerOf'] as const).flatMap((field) => {
      const before = listWords(border[field] ?? '').map((word) => word.toLowerCase());
      const after = [...new Set(before.flatMap(rename))];
      return after.join() === before.join() ? [] : [[field, after.join(' ')]];
    });
    return { ...border, ...Object.fromEntries(fields) };
  });
  return { ...document, borders, rules: withNames(document.rules, ['places', 'from', 'to'], rename) };
}

/** A location of one province as the same coast of another. */
export function placeRenamer(from: string, to: string): (place: string) => string {
  return (place) => (provinceIdOf(place) === from ? to + place.slice(from.length) : place);
}

/** Everything that names the province follows. */
export function withIdChanged(design: Design, from: string, to: string): Design {
  const place = placeRenamer(from, to);
  const { provinces, centres, units } = design.document;
  const document = {
    ...design.document,
    provinces: provinces.map((each) => ({
      ...each,
      id: place(each.id),
      army: each.army?.map(place) ?? null,
      fleet: each.fleet.map((berth) => ({ ...berth, to: berth.to.map(place) })),
    })),
    centres: centres.map((centre) => ({ ...centre, id: place(centre.id) })),
    units: units.map((unit) => ({ ...unit, at: place(unit.at) })),
  };
  return {
    ...design,
    document: withPlacesInRules(document, (each) => [place(each)]),
    arcs: design.arcs.map((arc) => ({
      ...arc,
      left: arc.left === from ? to : arc.left,
      right: arc.right === from ? to : arc.right,
    })),
    places: new Map([...design.places].map(([id, point]) => [place(id), point])),
  };
}

/** With null the power goes, and its units with it. Its centres become neutral. */
export function withPowerChanged(design: Design, from: string, to: string | null): Design {
  const { powers, centres, units, borders, rules } = design.document;
  const renamed = (name: string | null): string | null => (name === from ? to : name);
  const colours = [...design.colours].flatMap(([power, colour]) => {
    const name = renamed(power);
    return name === null ? [] : [[name, colour] as const];
  });
  // A rule about a power that has gone keeps its name: with no name it would be about every power.
  const inRules = (name: string): string[] => [
    name.trim().toLowerCase() === from.toLowerCase() ? (to ?? name) : name,
  ];
  const document = {
    ...design.document,
    powers: powers.flatMap((power) => {
      if (power.name !== from) return power;
      return to === null
        ? []
        : { ...power, name: to, adjective: power.adjective === from ? to : power.adjective };
    }),
    centres: centres.map(({ id, home, owner }) => ({ id, home: renamed(home), owner: renamed(owner) })),
    units: units.flatMap((unit) => (unit.power !== from ? unit : to === null ? [] : { ...unit, power: to })),
    borders: borders.map((border) =>
      border.powers
        ? {
            ...border,
            powers: border.powers
              .split(/\s*[,;]\s*/)
              .flatMap(inRules)
              .join(', '),
          }
        : border,
    ),
    rules: withNames(rules, ['powers'], inRules),
  };
  return { ...design, document, colours: new Map(colours) };
}

/** Borders and house rules follow a season's new name. One that a border needs cannot be taken away. */
export function withSeasonsInRules(
  document: VariantDocument,
  seasons: ReadonlyMap<string, string | null>,
): VariantDocument {
  const read = variantOf(document).map.borders;
  const borders = document.borders.map((border) => {
    const own = read.find(({ id }) => id === border.id)?.conditions.seasons ?? [];
    const lost = own.find((season) => seasons.get(season) === null);
    if (lost)
      throw new DesignError(
        `A border needs ${capitalise(lost)}: “${border.description || border.id}” Change it under Edit first.`,
      );
    const renamed = own.map((season) => seasons.get(season) ?? season);
    return renamed.join() === own.join() ? border : { ...border, season: renamed.map(capitalise).join(', ') };
  });
  return {
    ...document,
    borders,
    rules: withNames(document.rules, ['seasons'], (season) => [seasons.get(season) ?? season]),
  };
}
