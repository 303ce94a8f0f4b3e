import { capitalise, listOf, signed } from '../words.ts';
import type { Border } from './Border.ts';
import type { Years } from './borderAttributes.ts';
import { nameOf } from './names.ts';
import { pluralOf } from './order.ts';
import { formatYear, seasonsOf } from './phase.ts';
import type { ProvinceMap } from './ProvinceMap.ts';

function placeNames(map: ProvinceMap, ids: readonly string[]): string {
  const names = ids.map((id) => {
    const location = map.find(id);
    return location ? nameOf(location) : id;
  });
  return listOf(names, 'or');
}

/** Designers write 9999 for "for ever". */
export const FOR_EVER = 9999;

function yearsPhrase(years: Years): string {
  if (typeof years === 'string') return `in ${years} years`;
  const [first, last] = [formatYear(years.first), formatYear(years.last)];
  if (first === last) return `in ${first}`;
  if (years.first <= -FOR_EVER) return `up to ${last}`;
  return years.last >= FOR_EVER ? `from ${first} on` : `from ${first} to ${last}`;
}

function timePhrases(border: Border): string[] {
  const { seasons, years, phases } = border.conditions;
  return [
    seasons.length > 0 && seasons.length < seasonsOf(border).length ? `in the ${listOf(seasons, 'or')}` : '',
    years ? yearsPhrase(years) : '',
    phases.length > 0 ? `in ${listOf(phases)} phases` : '',
  ];
}

function exception({ conditions: { openToOwnerOf } }: Border, map: ProvinceMap): string {
  return openToOwnerOf.length > 0 ? `unless their power owns ${placeNames(map, openToOwnerOf)}` : '';
}

/** Each condition as a short phrase: "fleets", "from Kiel", "in odd years". */
export function conditionsOf(border: Border, map: ProvinceMap): string[] {
  const { from, unitTypes, orderTypes, powers } = border.conditions;
  return [
    listOf(unitTypes.map(pluralOf)),
    powers.length > 0 ? `units of ${listOf(powers, 'or')}` : '',
    from.length > 0 ? `from ${placeNames(map, from)}` : '',
    orderTypes.length > 0 ? `${listOf(orderTypes)} orders` : '',
    ...timePhrases(border),
    exception(border, map),
  ].filter(Boolean);
}

/** What a border does, made from its attributes alone. */
export function sentenceFor(border: Border, map: ProvinceMap): string {
  const { from, unitTypes, orderTypes, powers } = border.conditions;
  const origin = from.length > 0 ? `from ${placeNames(map, from)}` : '';
  const words = (...parts: string[]): string => `${capitalise(parts.filter(Boolean).join(' '))}.`;
  const units = listOf(unitTypes.map(pluralOf)) || 'all units';
  const block = words(
    'closed to',
    orderTypes.length > 0 ? `${listOf(orderTypes)} orders by ${units}` : units,
    powers.length > 0 ? `of ${listOf(powers, 'or')}` : '',
    origin,
    ...timePhrases(border),
    exception(border, map),
  );
  const strength = words('a move in', origin, `has ${signed(border.modifier)} strength`);
  return [border.canBlock ? block : '', border.modifier === 0 ? '' : strength].filter(Boolean).join(' ');
}

/** The designer's description, or a sentence made for a border that has none. */
export function describeBorder(border: Border, map: ProvinceMap): string {
  const written = border.getDescription().trim().replace(/\s+/g, ' ');
  if (written === '') return sentenceFor(border, map);
  return capitalise(/[.!?]$/.test(written) ? written : `${written}.`);
}
