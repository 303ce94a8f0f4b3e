import { counted } from '../../core/words.ts';
import type { InputFile } from '../../formats/files.ts';
import { InputError, messageOf } from '../../formats/InputError.ts';
import { inOrderOfNeed, type Item, sameData, slotKey } from '../../formats/saved/item.ts';
import { readItems } from '../../formats/saved/readSaved.ts';
import { writeWorkFiles } from '../../formats/saved/workFile.ts';
import { download } from '../download.ts';
import { findPack } from '../provinces/library.ts';
import { SHOW_SAVED_WORK } from '../shell/openDialog.ts';
import { notify, reportError } from '../shell/notices.ts';
import { erase, readAll, setAside } from './database.ts';
import { describe } from './describe.ts';
import { heldAside } from './ledger.ts';
import { readRecords } from './restore.ts';
import { saveNow } from './saver.ts';
import { editedFiles } from './shelves/edits.ts';
import { packOf } from './shelves/packs.ts';
import { displace, ownItemAt, ownSlots } from './work.ts';

export interface Aside {
  readonly key: string;
  readonly item: Item;
  readonly savedAt?: number;
  readonly remove: () => unknown;
}

/** The versions set aside, newest first. */
export async function readAsides(): Promise<Aside[]> {
  await saveNow();
  const stored = await readAll().catch(() => []);
  return [
    ...[...heldAside].map((item, at) => ({ key: `held:${at}`, item, remove: () => heldAside.delete(item) })),
    ...readRecords(stored.filter(([key]) => key.startsWith('aside:')))
      .toSorted((a, b) => b.savedAt - a.savedAt)
      .map((record) => ({ ...record, remove: () => erase(record.key) })),
  ];
}

export function ownItems(): Item[] {
  return ownSlots().flatMap((slot) => ownItemAt(slot) ?? []);
}

/** Of several items for one slot, the last is the one in use. */
export async function saveWorkFile(): Promise<void> {
  const asides = (await readAsides()).map(({ item }) => item);
  const files = writeWorkFiles([...asides, ...ownItems()].toSorted(inOrderOfNeed));
  const day = new Date().toLocaleDateString('sv');
  for (const [index, text] of files.entries()) {
    const part = files.length > 1 ? `-part-${index + 1}` : '';
    download(`rulescope-work-${day}${part}.json`, text, 'application/json');
  }
}

async function takeIn(item: Item, edits: Item | undefined): Promise<void> {
  if (item.kind === 'pack' && findPack(item.id)) return;
  if (item.kind === 'pack') editedFiles(packOf(item), edits?.kind === 'edits' ? edits : null);
  await displace(item, item);
}

/** Adds the file's work to what is here. A different version that was here is set aside. */
export async function openWorkFile(file: InputFile): Promise<void> {
  const items = readItems(file).toSorted(inOrderOfNeed);
  const inUse = new Map(items.map((item) => [slotKey(item), item]));
  const before = await readAsides();
  let opened = 0;
  for (const item of items) {
    try {
      if (inUse.get(slotKey(item)) === item)
        await takeIn(item, inUse.get(slotKey({ kind: 'edits', id: item.id })));
      else if (!before.some((aside) => sameData(aside.item, item))) await setAside(item);
      opened++;
    } catch (error) {
      reportError(
        new InputError({ file: file.path }, `${describe(item).title} was left out. ${messageOf(error)}`),
      );
    }
  }
  const more = (await readAsides()).length - before.length;
  const kept = more > 0 ? ` ${counted(more, 'other version is', 'other versions are')} set aside.` : '';
  notify(
    more > 0 ? 'caution' : 'yes',
    `Opened ${counted(opened, 'piece')} of saved work.${kept}`,
    SHOW_SAVED_WORK,
  );
}
