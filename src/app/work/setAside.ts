import { ownerOf, type Aside, type Kind, type Slot } from '../../formats/saved/item.ts';
import { notify } from '../ui/notices.ts';
import { work } from './openWork.ts';

/** What each kind of work is called in a sentence. */
export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  pack: 'pack',
  edits: 'edits to the pack',
  rules: 'choice of rules',
  position: 'position',
  game: 'game',
  cases: 'case file',
  board: 'board',
  form: 'unfinished form',
};

/** The slots of a pack or a board, and of all the work on it. */
export function slotsOn(owner: string): Slot[] {
  return [...work.state.own.values()].filter((item) => ownerOf(item) === owner);
}

/** Says that something was set aside, if it was, and offers it back. */
export function tellSetAside(what: string, aside: readonly Aside[], onBack?: () => void): void {
  if (aside.length === 0) return;
  notify('caution', `${what} is set aside, under Saved work.`, {
    label: 'Bring it back',
    run() {
      work.replace(aside.map(({ item }) => [item, item]));
      onBack?.();
    },
  });
}
