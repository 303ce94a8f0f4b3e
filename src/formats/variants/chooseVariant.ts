import { squash } from '../../core/closest.ts';
import { InputError } from '../InputError.ts';
import type { OpenVariant } from './VariantFormat.ts';

/** The variant with this name or alias, in any letter case and punctuation. */
export function findVariant<Entry extends Pick<OpenVariant, 'variant'>>(
  variants: readonly Entry[],
  name: string,
): Entry | undefined {
  const wanted = squash(name);
  return (
    variants.find(({ variant }) => variant.name === name) ??
    variants.find(({ variant }) => squash(variant.name) === wanted) ??
    variants.find(({ variant }) => variant.aliases.some((alias) => squash(alias) === wanted))
  );
}

/** The variant that a pack opens on. */
export function defaultVariant(variants: readonly OpenVariant[]): OpenVariant | undefined {
  const sound = variants.filter((entry) => !refusalOf(entry));
  return sound.find(({ preferred }) => preferred) ?? sound[0] ?? variants[0];
}

/** Why a variant's answers cannot be trusted, if they cannot. */
export function refusalOf({ problems }: Pick<OpenVariant, 'problems'>): InputError | null {
  const blocking = problems.find((problem) => problem.blocking);
  return blocking ? new InputError({ file: blocking.file, line: blocking.line }, blocking.message) : null;
}
