import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../cli/disk.ts';
import { BUNDLE_FOLDER } from '../../cli/paths.ts';
import type { ProvinceTest, Effect, ProvinceRule, Way } from '../../core/provinces/house/provinceRule.ts';
import type { UnitType } from '../../core/provinces/order.ts';
import { findVariant } from '../../formats/variants/chooseVariant.ts';
import { convertVariants } from '../../formats/variants/convert.ts';
import { openPack } from '../../formats/variants/formats.ts';
import { sortFiles } from '../../formats/variants/sortFiles.ts';

const only = (type: UnitType): ProvinceTest => ({ kind: 'unit', types: [type] });
const rule = (name: string, effect: Effect, ...of: ProvinceRule['when'][]): ProvinceRule => ({
  name,
  enabled: true,
  effect,
  when: { kind: 'all', of },
});
const link = (from: string, to: string): Way & { kind: 'link' } => ({
  kind: 'link',
  from: from.split(' '),
  to: to.split(' '),
  bothWays: true,
});

const HOUSE_RULES = [
  rule(
    'Nord Express',
    link('ber', 'par war'),
    only('army'),
    { kind: 'order', orders: ['move'] },
    { kind: 'season', seasons: ['spring'] },
  ),
  rule(
    'Orient Express',
    link('vie', 'bul'),
    only('army'),
    { kind: 'order', orders: ['move'] },
    { kind: 'year', first: 1903, last: null },
  ),
  rule('The Bosporus', link('bla', 'aeg'), only('fleet'), {
    kind: 'occupant',
    places: ['con'],
    holder: 'own',
    powers: [],
  }),
  rule('North Sea ferry', link('edi', 'nwy'), only('army'), { kind: 'order', orders: ['move', 'retreat'] }),
  rule(
    'Seasick',
    { kind: 'strength', orders: ['move', 'retreat'], by: -0.5, cuts: false },
    { ...link('edi', 'nwy'), kind: 'crossing' },
  ),
];

const standard = findVariant(
  sortFiles(readFolder(join(BUNDLE_FOLDER, 'packs/europe'))).packs.flatMap((pack) => openPack(pack).variants),
  'Standard',
);
if (!standard) throw new Error('The bundled variant Standard is missing.');

const document = {
  ...standard.document,
  name: 'Iron Roads',
  description:
    'The classic board in the age of steam. Trains run in the spring, the Bosporus opens to whoever stands in Constantinople, a ferry lands armies at half strength, and every neutral centre has a garrison.',
  rules: { ruleSets: ['garrisons'], chains: [], houseRules: HOUSE_RULES },
};
const [file] = convertVariants([{ document, maps: standard.maps, problems: [] }], 'rulescope').files;
const folder = join(BUNDLE_FOLDER, 'packs/railways');
mkdirSync(folder, { recursive: true });
if (file) writeFileSync(join(folder, 'iron-roads.rulescope.json'), file.bytes);
