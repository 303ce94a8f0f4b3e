import type { Notepad } from './ports.ts';

const KEY = 'showing';
/** How long another tab gets to finish what it is showing. */
const PATIENCE_MS = 2500;
const FRAMES = 6;

/**
 * Some work can hang a tab in ways that no check foresees. A page notes whose work it is about to draw, and
 * takes the note back once it has. A note that stays tells the next page to set that work aside.
 */
export class HangGuard {
  private readonly notepad: Notepad;
  private owners: readonly string[] = [];
  private framesLeft = 0;
  private aliveAt = 0;

  constructor(notepad: Notepad) {
    this.notepad = notepad;
  }

  /** The ids of the packs and boards that stopped the last page. */
  async suspects(): Promise<string[]> {
    const note = (): string[] => this.notepad.get(KEY)?.split('\n') ?? [];
    const deadline = Math.min(Number(note()[0]), Date.now()) + PATIENCE_MS;
    while (note().length > 0 && Date.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, 100));
    const owners = note().slice(1);
    this.notepad.remove(KEY);
    return owners;
  }

  /** A hidden page draws nothing, so there is nothing to wait for. */
  watch(owners: readonly string[]): void {
    if (owners.length === 0 || document.hidden) return;
    const counting = this.framesLeft > 0;
    this.owners = [...new Set([...(counting ? this.owners : []), ...owners])];
    this.notepad.set(KEY, [Date.now(), ...this.owners].join('\n'));
    this.framesLeft = FRAMES;
    this.aliveAt = performance.now();
    if (!counting) requestAnimationFrame(this.count);
  }

  /** A page that is left while it still draws frames has not hung. */
  leave(): void {
    if (this.framesLeft > 0 && performance.now() - this.aliveAt < PATIENCE_MS) this.notepad.remove(KEY);
  }

  private readonly count = (): void => {
    this.aliveAt = performance.now();
    if (--this.framesLeft > 0) requestAnimationFrame(this.count);
    else this.notepad.remove(KEY);
  };
}
