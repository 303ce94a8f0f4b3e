import { squash } from '../../../../core/closest.ts';
import type { ClassPrefix } from '../edit/respell.ts';
import type { Pack } from '../readPack.ts';

/**
 * The packs that come with jDip: the original's zip, the fork's folder, and the variants' names.
 * A pack that repeats a name with its version, or an alias, is refused beside them.
 */
const SHIPPED: readonly (readonly [original: string, fork: string, variants: string])[] = [
  ['1900Variants', '1900', '1900'],
  ['aberrationVariant', 'aberration', 'Aberration V'],
  ['ancmedVariant', 'ancient_med', 'Ancient Mediterranean'],
  ['asiaVariants', 'asia', 'Asia'],
  ['chaosDPJudgeVariant', 'chaos_dp', 'Chaos (DPJudge)'],
  ['chaosNJudgeVariant', 'chaos', 'Chaos'],
  ['hundredVariants', 'hundred', 'Hundred3 v1 [H31], Hundred3 v2 [H32]'],
  ['imperialVariant', 'imperial', 'Imperial'],
  ['imperiumVariants', 'imperium', 'Imperium'],
  ['loeb9Variants', 'loeb9', 'Loeb9'],
  ['milanVariants', 'milan', 'Milan, Crowded Milan'],
  ['modernVariants', 'modern', 'Modern, Modern (with Wings), Modern Shift'],
  ['octarineVariants', 'octarine', 'Octarine'],
  ['pureVariants', 'pure', 'Pure'],
  ['renaissanceVariant', 'renaissance', 'Renaissance'],
  ['rootzVariants', 'rootz', 'Root Z'],
  ['sailhoVariants', 'sailho', 'Sail Ho!, Sail Ho! Crowded'],
  [
    'stdVariants',
    'stdVariants',
    'Standard, Standard [No Units], Standard (6 Players), Standard (5 Players), 1898, Britain, Crowded, Crowded 1898, Fleet Rome, Shift-Left, Shift-Right, Shift-Around',
  ],
  ['youngstownVariants', 'youngstown', 'Youngstown'],
];

/** Those that are more than a name in other punctuation. */
const ALIASES = 'aberration ancientmed h31 hundred31 hundred h32 hundred32 sailho2'.split(' ');

const TAKEN = new Set([...SHIPPED.flatMap(([, , names]) => names.split(', ').map(squash)), ...ALIASES]);

export function isShippedName(name: string): boolean {
  return TAKEN.has(squash(name));
}

/** The name of the zip that jDip ships with these variants, if it has one. */
export function shippedZipOf({ variants }: Pack, prefix: ClassPrefix): string | null {
  const own = new Set(variants.map(({ variant }) => variant.name));
  const shipped = SHIPPED.find(([, , names]) => names.split(', ').every((name) => own.has(name)));
  if (!shipped) return null;
  return prefix === 'dip.order.' ? shipped[0] : `${shipped[1]}Variants`;
}
