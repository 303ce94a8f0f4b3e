import { diplicityFormat } from './diplicity/diplicityFormat.ts';
import { dpjudgeFormat } from './dpjudge/dpjudgeFormat.ts';
import { jdipFormat } from './jdip/jdipFormat.ts';
import { rulescopeFormat } from './rulescope/rulescopeFormat.ts';
import type { OpenPack, PackFiles, VariantFormat } from './VariantFormat.ts';
import { vdiplomacyFormat } from './vdiplomacy/vdiplomacyFormat.ts';

/** Every format, for the app and the commands alike. */
const VARIANT_FORMATS: readonly VariantFormat[] = [
  vdiplomacyFormat,
  diplicityFormat,
  dpjudgeFormat,
  rulescopeFormat,
  jdipFormat,
];

/** Going by the names of the files, since their text may be broken while it is edited. */
export function formatOf(pack: PackFiles): VariantFormat {
  return VARIANT_FORMATS.find((format) => format.owns(pack)) ?? jdipFormat;
}

export function openPack(pack: PackFiles): OpenPack {
  return formatOf(pack).open(pack);
}
