import { ownerOf, sameData, type Aside } from '../../formats/saved/item.ts';
import { writeWorkFiles, type WorkFile } from '../../formats/saved/workFile.ts';
import { download } from '../ui/download.ts';
import type { Work } from './Work.ts';

/** Downloads work, in parts if one file would be too large to open again. */
export function saveWorkFile(name: string, contents: WorkFile): void {
  const files = writeWorkFiles(contents);
  for (const [index, text] of files.entries())
    download(`${name}${files.length > 1 ? `-part-${index + 1}` : ''}.json`, text, 'application/json');
}

/** Adds a file's work to what is here. A different version that was here is set aside. Gives the number set aside. */
export function takeIn(work: Work, { items, aside }: WorkFile, here: readonly Aside[]): number {
  const isNew = ({ item }: Aside): boolean =>
    !sameData(work.own(item), item) && !here.some((other) => sameData(other.item, item));
  // A pack's id is made from its files, so one that is open already is the same pack.
  const displaced = work.replace(
    items.filter((item) => item.kind !== 'pack' || !work.own(item)).map((item) => [item, item]),
  );
  const others = aside.filter(
    (each) => isNew(each) && !displaced.some(({ item }) => sameData(item, each.item)),
  );
  work.addAside(others);
  return displaced.length + others.length;
}

/** Puts a version in use again, with all that was set aside together with it. */
export function bringBack(work: Work, savedAt: number, all: readonly Aside[]): void {
  const items = all.filter((aside) => aside.savedAt === savedAt).map(({ item }) => item);
  // Work on a pack is of no use without it.
  const pack = all.find(
    ({ item }) => item.kind === 'pack' && !work.own(item) && items.some((each) => ownerOf(each) === item.id),
  );
  work.replace([...(pack ? [pack.item] : []), ...items].map((item) => [item, item]));
}
