import { UNIT_TYPES } from '../../../core/provinces/order.ts';
import { type Draft, powerNamed } from '../foreign/Draft.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { methodsOf, propertyOf } from './Classes.ts';
import { nodesIn, children, lineOfNode } from './php.ts';
import { entriesIn, textIn } from './phpValues.ts';
import { type Territories, plainText } from './Territories.ts';
import type { VariantClass } from './VariantClass.ts';

/** The name that a variant gives the country after its last player. */
function neutralNameOf({ lineage }: VariantClass): string | undefined {
  const [named] = nodesIn(
    methodsOf(lineage, 'countryID').map(({ body }) => body),
    'string',
  );
  return named && String(named.value);
}

/** Adds the powers, the centres and the starting units. Says whether units that nobody plays are among them, and whether the site places any. */
export function readSetUp(
  draft: Draft,
  variant: VariantClass,
  territories: Territories,
): { garrisoned: boolean; placesUnits: boolean } {
  const players = variant.list('countries');
  const neutral = neutralNameOf(variant);
  const powerOf = (country: string, at: SourceLine): string | null => {
    if (country === '0' || (country === 'Neutral' && neutral !== country && !players.includes(country)))
      return null;
    const name = /^\d+$/.test(country)
      ? (players[Number(country) - 1] ?? neutral ?? 'Neutral')
      : [...players, neutral].find((each) => each === country);
    if (!name)
      draft.report(
        'error',
        'setup/unknown-power',
        at,
        `There is no country "${country}". Use one of: ${players.join(', ')}.`,
      );
    else if (!draft.powers.some((power) => power.name === plainText(name)))
      draft.powers.push(powerNamed(plainText(name), players.includes(name)));
    return name ? plainText(name) : null;
  };
  for (const name of players) powerOf(name, { file: '', line: 1 });
  for (const { name, supply, country, at } of territories.provinces) {
    const power = supply ? powerOf(country, at) : null;
    if (supply)
      draft.addCentre({
        id: territories.named(name) ?? '',
        home: players.map(plainText).includes(power ?? '') ? power : null,
        owner: power,
      });
  }

  // A game that opens with builds places no unit, and has the ones for a silent player in another class.
  const before = variant.hooks.get('adjudicatorPreGame') ?? [];
  const placesNone = methodsOf(before, 'assignUnits').some(
    ({ body }) => children(body, 'children').length === 0,
  );
  const table = propertyOf(
    placesNone ? (variant.hooks.get('processOrderBuilds') ?? []) : before,
    'countryUnits',
  );
  let garrisoned = false;
  const rows = entriesIn(table?.value);
  // Where the players have only numbers for names, the rows are in their order.
  const inOrder = rows.length === players.length && !rows.some(({ key }) => players.includes(key));
  for (const [seat, { key: named, value: units, node }] of rows.entries()) {
    const country = (inOrder && players[seat]) || named;
    if (!table || entriesIn(units).length === 0) continue;
    const power = powerOf(country, lineOfNode(table.file, node));
    for (const { key, value, node: entry } of entriesIn(units)) {
      const [at, line, type] = [
        territories.named(key),
        lineOfNode(table.file, entry),
        UNIT_TYPES.find((each) => each === textIn(value)?.toLowerCase()),
      ];
      if (!at)
        draft.report(
          'error',
          'setup/unknown-province',
          line,
          `There is no territory "${key}", so this unit is left out.`,
        );
      else if (!type || type === 'wing')
        draft.report(
          'error',
          'setup/unknown-unit',
          line,
          `The unit in ${key} must be an Army or a Fleet, so it is left out.`,
        );
      else if (power) draft.addUnit({ power, type, at }, () => line);
      garrisoned ||= power !== null && !players.includes(country);
    }
  }
  return { garrisoned, placesUnits: !placesNone && rows.some(({ value }) => entriesIn(value).length > 0) };
}
