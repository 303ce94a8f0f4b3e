import { listOf } from '../../core/words.ts';
import type { Slot } from '../../formats/saved/item.ts';
import { notify, reportError } from '../shell/notices.ts';
import { describe } from './describe.ts';
import { bringBack, discard, ownItemAt, slotsOfPack } from './work.ts';

/** Closes a pack. If any work went with it, says so and offers to undo; then gives true. */
export function discardWithUndo(pack: Slot): boolean {
  const [name, ...work] = slotsOfPack(pack.id)
    .flatMap((slot) => ownItemAt(slot) ?? [])
    .map((item) => describe(item).title);
  const items = discard(pack);
  if (work.length === 0) return false;
  notify('caution', `${name} was closed, and with it went: ${listOf(work)}.`, {
    label: 'Bring it back',
    run: () => void bringBack(items).catch(reportError),
  });
  return true;
}
