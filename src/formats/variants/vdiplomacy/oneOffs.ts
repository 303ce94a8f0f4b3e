import {
  type ProvinceRule,
  type ProvinceTest,
  houseRule,
} from '../../../core/provinces/house/provinceRule.ts';
import type { RuleSource } from './readRules.ts';

interface OneOff {
  /** Of all the variant's code that is not in `KNOWN_CODE`. If that has changed, it is listed as not modelled. */
  readonly print: string;
  readonly rules: (source: RuleSource) => ProvinceRule[];
}

const placesNamed = ({ territories }: RuleSource, ...starts: string[]): string[] =>
  territories.provinces.flatMap(({ name }) =>
    starts.some((start) => name.startsWith(start)) ? (territories.named(name) ?? []) : [],
  );

function rulesOf1900(source: RuleSource): ProvinceRule[] {
  const cape: ProvinceTest = {
    kind: 'crossing',
    from: placesNamed(source, 'Mid-Atlantic'),
    to: placesNamed(source, 'Egypt', 'Hejaz'),
    bothWays: true,
  };
  const emergency: ProvinceTest[] = [
    { kind: 'power', powers: ['Russia'] },
    { kind: 'homeCentres', compare: 'at least', value: 1 },
    { kind: 'homeCentres', compare: 'at most', value: 3 },
  ];
  return [
    houseRule('No support round the Cape', { kind: 'forbid', orders: ['support'] }, cape),
    houseRule(
      'Half strength round the Cape',
      { kind: 'strength', orders: ['move', 'convoyedMove', 'retreat'], by: -0.5, cuts: false },
      cape,
    ),
    houseRule('Russian emergency measures', { kind: 'keep', units: 1 }, ...emergency),
    houseRule(
      'Emergency builds in Siberia',
      { kind: 'build', places: placesNamed(source, 'Siberia') },
      ...emergency,
    ),
    houseRule('No builds in the colonies', {
      kind: 'noBuild',
      places: placesNamed(source, 'Egypt', 'Algeria'),
    }),
  ];
}

function rulesOfImperial(source: RuleSource): ProvinceRule[] {
  const { territories } = source;
  const homes = territories.provinces.flatMap(({ name, supply, country }) =>
    supply && country !== '0' ? (territories.named(name) ?? []) : [],
  );
  return [
    houseRule(
      'The Turkish Straits',
      { kind: 'forbid', orders: ['move', 'support', 'retreat'] },
      {
        kind: 'crossing',
        from: placesNamed(source, 'Aegean Sea'),
        to: placesNamed(source, 'Black Sea'),
        bothWays: true,
      },
      {
        kind: 'not',
        of: [{ kind: 'owner', places: placesNamed(source, 'Constantinople'), holder: 'own', powers: [] }],
      },
    ),
    houseRule('Build in any home centre', { kind: 'build', places: homes }),
  ];
}

function rulesOfHaven({ variant, territories }: RuleSource): ProvinceRule[] {
  const places = (variant.text('eternal').match(/\d+/g) ?? []).flatMap(
    (number) => territories.numbered(Number(number)) ?? [],
  );
  return [houseRule('Eternal centres', { kind: 'build', places })];
}

/** Famous variants whose rules are their own, by folder. */
export const ONE_OFFS = new Map<string, OneOff>([
  ['Baron1900', { print: 'sxstw5', rules: rulesOf1900 }],
  ['Imperial2', { print: '1r7gsl3', rules: rulesOfImperial }],
  ['Haven', { print: 'kxngsd', rules: rulesOfHaven }],
]);
