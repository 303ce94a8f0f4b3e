import type { InputFile } from '../files.ts';
import { describePlace } from '../InputError.ts';
import { refusalOf } from './chooseVariant.ts';
import { writeDiplicity } from './diplicity/writeDiplicity.ts';
import { writeDpjudge } from './dpjudge/writeDpjudge.ts';
import { openPack } from './formats.ts';
import { writeJdip } from './jdip/writeJdip.ts';
import { writeRulescope } from './rulescope/rulescopeFormat.ts';
import type { OpenVariant, PackFiles, WrittenVariant, Exported } from './VariantFormat.ts';

/** By the name that `convert --to` takes. */
const WRITERS = new Map<string, (variant: Exported) => WrittenVariant>([
  ['rulescope', writeRulescope],
  ['jdip', (variant) => writeJdip(variant, 'dip.order.')],
  ['jdip-fork', (variant) => writeJdip(variant, 'info.jdip.order.')],
  ['diplicity', writeDiplicity],
  ['dpjudge', writeDpjudge],
]);

export const WRITABLE_FORMATS = [...WRITERS.keys()];

/** Variants as the files of a format. No two of the files share a name. */
export function convertVariants(
  variants: readonly (Exported & Pick<OpenVariant, 'problems'>)[],
  to: string,
): WrittenVariant {
  const write = WRITERS.get(to.toLowerCase());
  if (!write)
    throw new RangeError(
      `Rulescope cannot convert to "${to}". It converts to: ${WRITABLE_FORMATS.join(', ')}.`,
    );
  const written = variants.map(write);
  const taken = new Set<string>();
  // The files of one variant are found by each other's names, so they take the same number.
  const files = written.flatMap(({ files: own }) => {
    const numbered = (copy: number): InputFile[] =>
      own.map(({ path, bytes }) => ({
        path: copy > 1 ? path.replace(/(\.[a-z]+)*$/, ` (${copy})$&`) : path,
        bytes,
      }));
    let copy = 1;
    while (numbered(copy).some(({ path }) => taken.has(path.toLowerCase()))) copy++;
    for (const { path } of numbered(copy)) taken.add(path.toLowerCase());
    return numbered(copy);
  });
  const losses = written.flatMap((each, at) =>
    each.losses.map((loss) => (variants.length > 1 ? `${variants[at]?.document.name}: ${loss}` : loss)),
  );
  const faults = variants.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'));
  const unread = faults.map(
    (fault) => `Written as Rulescope reads it, despite a fault at ${describePlace(fault)}: ${fault.message}`,
  );
  return { files, losses: [...new Set([...losses, ...unread])] };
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
