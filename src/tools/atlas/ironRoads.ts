import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../cli/disk.ts';
import { BUNDLE_FOLDER } from '../../cli/paths.ts';
import { findVariant } from '../../formats/variants/chooseVariant.ts';
import { convertVariants } from '../../formats/variants/convert.ts';
import { openPack } from '../../formats/variants/formats.ts';
import { IRON_ROADS } from '../../formats/variants/ironRoads.ts';
import { sortFiles } from '../../formats/variants/sortFiles.ts';

const standard = findVariant(
  sortFiles(readFolder(join(BUNDLE_FOLDER, 'packs/europe'))).packs.flatMap((pack) => openPack(pack).variants),
  'Standard',
);
if (!standard) throw new Error('The bundled variant Standard is missing.');

const document = { ...standard.document, ...IRON_ROADS };
const [file] = convertVariants([{ document, maps: standard.maps, problems: [] }], 'rulescope').files;
const folder = join(BUNDLE_FOLDER, 'packs/railways');
mkdirSync(folder, { recursive: true });
if (file) writeFileSync(join(folder, 'iron-roads.rulescope.json'), file.bytes);
