import type { PackItem } from '../../../formats/saved/item.ts';
import { restoreFile, saveFile } from '../../../formats/saved/savedFile.ts';
import { addPack, findPack, type LibraryPack, useLibrary } from '../../provinces/library.ts';
import { closePack } from '../../provinces/openPacks.ts';
import { keep } from '../saver.ts';
import type { Shelf } from '../shelf.ts';

export function packOf({ id, name, folder, files: saved }: PackItem): LibraryPack {
  const files = saved.map((file) => restoreFile(file, folder));
  return { id, name, folder, files, original: files, bundled: false };
}

const packs: Shelf<PackItem> = {
  kind: 'pack',
  stores: [useLibrary],
  entries: () =>
    useLibrary
      .getState()
      .packs.filter(({ bundled }) => !bundled)
      .map(({ id, name, folder, original }) => ({
        id,
        sources: [original],
        item: () => ({
          kind: 'pack',
          id,
          name,
          folder,
          files: original.map((file) => saveFile(file, folder)),
        }),
      })),
  put(id, item) {
    const pack = findPack(id);
    if (item) addPack(packOf(item));
    else if (pack) closePack(pack);
  },
};

keep(packs);
