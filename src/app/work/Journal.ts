import { toJson } from '../../formats/saved/savedFile.ts';
import type { Notepad } from './ports.ts';
import type { Write } from './records.ts';

const PREFIX = 'unsaved.';

/** A page that is closing cannot wait for the database. It leaves its last writes here for the next one. */
export class Journal {
  private readonly notepad: Notepad;
  /** By record key: the write that was last offered, and the revision that is on the notepad. */
  private readonly notes = new Map<string, { write: Write; revision: string | undefined }>();

  constructor(notepad: Notepad) {
    this.notepad = notepad;
  }

  /** False if there is no room for it. */
  add(write: Write): boolean {
    const { key, record } = write;
    const earlier = this.notes.get(key);
    if (earlier?.write === write) return earlier.revision === record.revision;
    const fits = this.notepad.set(PREFIX + record.revision, toJson(write));
    if (fits && earlier?.revision !== record.revision) this.drop(key);
    this.notes.set(key, { write, revision: fits ? record.revision : earlier?.revision });
    return fits;
  }

  /** Once the database has this write, no earlier one for its record is needed. */
  done({ key, record }: Write): void {
    this.notepad.remove(PREFIX + record.revision);
    if ((this.notes.get(key)?.write.record.savedAt ?? Infinity) <= record.savedAt) this.drop(key);
  }

  /** Oldest first. What a newer Rulescope left is passed over. The items are still to be checked. */
  async leftBehind(): Promise<Write[]> {
    const notes = this.notepad
      .keys()
      .flatMap((key) => (key.startsWith(PREFIX) && this.notepad.get(key)) || []);
    if (notes.length === 0) return [];
    const { isJournalNote } = await import('../../formats/saved/readSaved.ts');
    return notes
      .filter(isJournalNote)
      .map((note) => JSON.parse(note) as Write)
      .toSorted((a, b) => a.record.savedAt - b.record.savedAt);
  }

  private drop(key: string): void {
    this.notepad.remove(`${PREFIX}${this.notes.get(key)?.revision}`);
    this.notes.delete(key);
  }
}
