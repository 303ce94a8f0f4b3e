import { squash } from '../../../core/closest.ts';
import { engineFor } from '../../../core/logic/rules.ts';
import { centresToWin } from '../../../core/provinces/adjudication/yearEnd.ts';
import type { MapLink } from '../../../core/provinces/mapLinks.ts';
import { roundsFrom, formatPhase } from '../../../core/provinces/phase.ts';
import { placesFor, type Province } from '../../../core/provinces/ProvinceMap.ts';
import { READY_SETS } from '../../../core/provinces/rules/readySets.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import { specialRulesIn } from '../../../core/provinces/specialRules.ts';
import type { Variant, Power } from '../../../core/provinces/variant.ts';
import { variantUnder } from '../../../core/provinces/variantUnder.ts';
import { listOf, someOf, counted } from '../../../core/words.ts';
import { formatUnit } from '../../orders/formatOrder.ts';
import type { OpenVariant } from '../VariantFormat.ts';
import type { Outgoing } from './Outgoing.ts';

const MOST_NAMED = 12;

/** Every step that such a unit could make, as `from to`. */
export function linksOf({ map }: Variant, unit: MapLink['unit']): Set<string> {
  const places = map.provinces.flatMap((province) => (province.impassable ? [] : placesFor(province, unit)));
  return new Set(
    places.flatMap(({ id, exits }) =>
      exits[unit].flatMap((to) => (to.province.impassable ? [] : `${id} ${to.id}`)),
    ),
  );
}

const lacking = (from: Iterable<string>, others: Iterable<string>): string[] => {
  const present = new Set(others);
  return [...from].filter((each) => !present.has(each));
};

/** A sentence that ends in a list, or none if the list is empty. */
const listing = (start: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${start}: ${listOf(someOf(items, MOST_NAMED))}.`] : [];

function ofSettings(before: Variant, after: Variant): string[] {
  const BUILDS = {
    'home-only': 'only in home centres',
    'any-owned': 'in any owned centre',
    'any-if-home-owned': 'in any owned centre while a home centre is owned',
  };
  const rounds = (variant: Variant): string =>
    roundsFrom(variant.start.year, 2, variant).map(formatPhase).join();
  const differs = (field: (variant: Variant) => unknown): boolean => field(before) !== field(after);
  return [
    differs(({ name }) => name) && `The name becomes "${after.name}".`,
    lacking(before.aliases, after.aliases).length > 0 &&
      `Its other names are left out: ${listOf(lacking(before.aliases, after.aliases))}.`,
    differs(({ description }) => squash(description)) &&
      before.description !== '' &&
      'The description is left out.',
    differs(({ start }) => formatPhase(start)) &&
      `The game starts in ${formatPhase(after.start)}, and not in ${formatPhase(before.start)}.`,
    before.calendar && differs(rounds) && 'Its calendar is left out: each year has a spring and a fall.',
    differs(({ builds }) => builds) &&
      `Builds are ${BUILDS[after.builds]}, and not ${BUILDS[before.builds]}.`,
    differs(({ wings }) => wings) && 'Wings are left out.',
    differs(centresToWin) &&
      `Victory takes ${counted(centresToWin(after), 'centre')}, and not ${centresToWin(before)}.`,
    differs(({ victory }) => victory.gameLength) &&
      `The game no longer ends after ${counted(before.victory.gameLength ?? 0, 'year')}.`,
    differs(({ victory }) => victory.yearsWithoutCapture) &&
      `The game no longer ends after ${counted(before.victory.yearsWithoutCapture ?? 0, 'year')} without a capture.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function ofPowers(before: Variant, after: Variant): string[] {
  const changed = (say: (was: Power, is: Power) => string | false | undefined): string[] =>
    before.powers.flatMap((was, at) => (after.powers[at] && say(was, after.powers[at])) || []);
  return [
    ...listing(
      'Powers change their names',
      changed((was, is) => was.name !== is.name && `${was.name} to ${is.name}`),
    ),
    ...listing(
      'These adjectives and other names of powers are left out',
      changed((was, is) =>
        lacking([was.adjective, ...was.aliases], [was.name, is.adjective, ...is.aliases]).join(', '),
      ),
    ),
    ...listing(
      'These powers now need a player',
      changed((was, is) => !was.active && is.active && was.name),
    ),
    ...listing(
      'Emergency measures are left out for',
      changed((was, is) => was.emergency && !is.emergency && was.name),
    ),
    ...listing(
      'Powers are added',
      after.powers.slice(before.powers.length).map(({ name }) => name),
    ),
  ];
}

function ofMap(before: Variant, after: Variant): string[] {
  const changed = (say: (was: Province, is: Province) => string | false): string[] =>
    before.map.provinces.flatMap(
      (was) => (after.map.find(was.id) && say(was, after.map.province(was.id))) || [],
    );
  const gone = before.map.provinces.filter(({ id }) => !after.map.find(id));
  return [
    ...listing(
      'These provinces are left out',
      gone.map(({ name, impassable }) => `${name}${impassable ? ' (impassable)' : ''}`),
    ),
    ...listing(
      'Provinces change their names',
      changed((was, is) => was.name !== is.name && `${was.name} to ${is.name}`),
    ),
    ...listing(
      'Other names of provinces are left out',
      changed(
        (was, is) =>
          lacking(was.aliases.map(squash), [is.id, is.name, ...is.aliases].map(squash)).length > 0 &&
          was.name,
      ),
    ),
    ...listing(
      'These coasts no longer convoy',
      changed((was, is) => was.convoyableCoast && !is.convoyableCoast && was.name),
    ),
    ...listing(
      'These provinces change their terrain',
      changed((was, is) => !was.impassable && (was.kind !== is.kind || is.impassable) && was.name),
    ),
    ...(['army', 'fleet'] as const).flatMap((unit) => {
      const [was, is] = [linksOf(before, unit), linksOf(after, unit)];
      const worded = (links: string[]): string[] => links.map((link) => link.replace(' ', ' to '));
      return [
        ...listing(
          `These ${unit} links, such as those that lead only one way, are left out`,
          worded(lacking(was, is)),
        ),
        ...listing(`These ${unit} links are added`, worded(lacking(is, was))),
      ];
    }),
    ...listing(
      'These conditional borders are left out, so their links are always open',
      lacking(
        before.map.borders.map(({ id }) => id),
        after.map.borders.map(({ id }) => id),
      ),
    ),
  ];
}

function ofPosition(before: Variant, after: Variant): string[] {
  const seat = ({ powers }: Variant, power: string | null | undefined): number =>
    powers.findIndex(({ name }) => name === power);
  const centres = (variant: Variant): string[] =>
    [...variant.centres].map(
      ([id, home]) => `${id} ${seat(variant, home)} ${seat(variant, variant.position.owners[id])}`,
    );
  const units = (variant: Variant): string[] =>
    variant.position.units.map((unit) => `${formatUnit(unit)}:${seat(variant, unit.power)}`);
  const either = (list: (variant: Variant) => string[]): string[] => [
    ...lacking(list(before), list(after)),
    ...lacking(list(after), list(before)),
  ];
  return [
    ...listing('These centres, their homes or their owners differ', [
      ...new Set(either(centres).map((centre) => centre.replace(/ .*/, ''))),
    ]),
    ...listing('These starting units differ', [
      ...new Set(either(units).map((unit) => unit.replace(/:.*/, ''))),
    ]),
  ];
}

/** These only set the game up, and what they set up is written. */
const WRITTEN_OUT = ['build-anywhere', 'opening-builds', 'emergency'];

/** A sentence for each way in which an export, read again, is not the variant that went out. */
export function differences(
  { variant: before, specialRules, document }: Outgoing,
  entry: OpenVariant,
): string[] {
  const engine = engineFor(PROVINCE_RULEBOOK, entry.document.rules);
  const after = variantUnder(entry.variant, engine);
  const kept = [
    ...specialRulesIn({ engine, map: after.map }).map(({ name }) => name),
    ...READY_SETS.flatMap(({ id, title }) => (WRITTEN_OUT.includes(id) ? title : [])),
  ];
  return [
    ...specialRules.flatMap(({ name, text }) =>
      kept.includes(name) ? [] : `The rule "${name}" is left out. ${text}`,
    ),
    ...lacking(document.notModelled, entry.document.notModelled).map(
      (rule) => `Not modelled here, and so not exported: ${rule}`,
    ),
    ...ofMap(before, after),
    ...ofPosition(before, after),
    ...ofSettings(before, after),
    ...ofPowers(before, after),
  ];
}
