import type { VariantDocument } from '../../core/provinces/document.ts';
import { type ProvinceTest, type Way, houseRule } from '../../core/provinces/house/provinceRule.ts';
import type { UnitType } from '../../core/provinces/order.ts';

const only = (type: UnitType): ProvinceTest => ({ kind: 'unit', types: [type] });

const link = (from: string, to: string): Way & { kind: 'link' } => ({
  kind: 'link',
  from: from.split(' '),
  to: to.split(' '),
  bothWays: true,
});

const HOUSE_RULES = [
  houseRule(
    'Nord Express',
    link('ber', 'par war'),
    only('army'),
    { kind: 'order', orders: ['move'] },
    { kind: 'season', seasons: ['spring'] },
  ),
  houseRule(
    'Orient Express',
    link('vie', 'bul'),
    only('army'),
    { kind: 'order', orders: ['move'] },
    { kind: 'year', first: 1903, last: null },
  ),
  houseRule('The Bosporus', link('bla', 'aeg'), only('fleet'), {
    kind: 'occupant',
    places: ['con'],
    holder: 'own',
    powers: [],
  }),
  houseRule('North Sea ferry', link('edi', 'nwy'), only('army'), {
    kind: 'order',
    orders: ['move', 'retreat'],
  }),
  houseRule(
    'Seasick',
    { kind: 'strength', orders: ['move', 'retreat'], by: -0.5, cuts: false },
    { ...link('edi', 'nwy'), kind: 'crossing' },
  ),
];

/** What the bundled variant Iron Roads adds to Standard. Its file is written from this, and the gallery shows it from this. */
export const IRON_ROADS: Pick<VariantDocument, 'name' | 'description' | 'rules'> = {
  name: 'Iron Roads',
  description:
    'The classic board in the age of steam. Trains run in the spring, the Bosporus opens to whoever stands in Constantinople, a ferry lands armies at half strength, and every neutral centre has a garrison.',
  rules: { ruleSets: ['garrisons'], chains: [], houseRules: HOUSE_RULES },
};
