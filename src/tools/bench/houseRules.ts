import { readInputFile } from '../../cli/disk.ts';
import type { ProvinceRule, Effect, ProvinceTest } from '../../core/provinces/house/provinceRule.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import type { InputFile } from '../../formats/files.ts';
import { convertVariants } from '../../formats/variants/convert.ts';
import { readVariantFile } from '../../formats/variants/rulescope/readVariantFile.ts';

/** Iron Roads, with its own house rules and as many more, of every effect in turn, as make up the count. */
export function withHouseRules(count: number): InputFile {
  const entry = readVariantFile(readInputFile('public/packs/railways/iron-roads.rulescope.json'));
  const { document, variant } = entry;
  const places = variant.position.units.map(({ at }) => provinceIdOf(at));
  const added = Array.from({ length: count - document.rules.houseRules.length }, (_, index): ProvinceRule => {
    const [here, there] = [places.slice(index, index + 2), places.slice(index + 5, index + 6)];
    const effects: Effect[] = [
      { kind: 'forbid', orders: ['move', 'convoyedMove', 'support', 'retreat'] },
      { kind: 'link', from: here, to: there, bothWays: true },
      { kind: 'strength', orders: ['move', 'convoyedMove', 'retreat'], by: -0.5, cuts: false },
      { kind: 'convoy', places: here },
      { kind: 'build', places: here },
      { kind: 'keep', units: 1 },
    ];
    const effect = effects[index % effects.length] ?? { kind: 'keep', units: 1 };
    const where: ProvinceTest[] = 'orders' in effect ? [{ kind: 'origin', places: here }] : [];
    const of: ProvinceTest[] = [
      { kind: 'homeCentres', compare: 'at least', value: 1 },
      { kind: 'occupant', places: there, holder: 'another', powers: [] },
      ...where,
    ];
    return { name: `Rule ${index + 1}`, enabled: true, effect, when: { kind: 'all', of } };
  });
  const rules = { ...document.rules, houseRules: [...document.rules.houseRules, ...added] };
  const [file] = convertVariants([{ ...entry, document: { ...document, rules } }], 'rulescope').files;
  if (!file) throw new Error('Iron Roads could not be written.');
  return file;
}
