import { describePlace } from '../InputError.ts';
import { refusalOf } from './chooseVariant.ts';
import { openPack, VARIANT_FORMATS } from './formats.ts';
import type { OpenVariant, PackFiles, WrittenVariant } from './VariantFormat.ts';

/** The ids of the formats that any variant can be written in. */
export const WRITABLE_FORMATS = VARIANT_FORMATS.flatMap(({ id, write }) => (write ? id : []));

/** Variants as the files of a format. No two of the files share a name. */
export function convertVariants(
  variants: readonly Pick<OpenVariant, 'document' | 'maps' | 'problems'>[],
  to: string,
): WrittenVariant {
  const write = VARIANT_FORMATS.find(({ id }) => id === to.toLowerCase())?.write;
  if (!write)
    throw new RangeError(
      `Rulescope cannot convert to "${to}". It converts to: ${WRITABLE_FORMATS.join(', ')}.`,
    );
  const written = variants.map(write);
  const taken = new Set<string>();
  const files = written
    .flatMap((each) => each.files)
    .map(({ path: wanted, bytes }) => {
      let path = wanted;
      for (let copy = 2; taken.has(path.toLowerCase()); copy++)
        path = wanted.replace(/(\.[a-z]+)*$/, (ending) => ` (${copy})${ending}`);
      taken.add(path.toLowerCase());
      return { path, bytes };
    });
  const faults = variants.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'));
  const unread = faults.map(
    (fault) => `Written as Rulescope reads it, despite a fault at ${describePlace(fault)}: ${fault.message}`,
  );
  return { files, losses: [...new Set([...written.flatMap(({ losses }) => losses), ...unread])] };
}

/** Every variant of a pack, in another format. Throws if any cannot be read. */
export function convertPack(pack: PackFiles, to: string): WrittenVariant {
  const { variants, broken } = openPack(pack);
  const [fault] = [
    ...broken.map(({ error }) => error),
    ...variants.flatMap((entry) => refusalOf(entry) ?? []),
  ];
  if (fault) throw fault;
  return convertVariants(variants, to);
}
