import { counted, listOf } from '../../core/words.ts';
import { notify } from '../ui/notices.ts';
import { work } from '../work/openWork.ts';
import type { SaverNews } from '../work/Saver.ts';
import { KIND_NAMES, slotsOn } from '../work/setAside.ts';
import { SHOW_SAVED_WORK } from './shell.ts';

export function tellNews(news: SaverNews): void {
  const { refused, failure } = work.state;
  if (news.kind === 'updated') {
    if (news.slot.kind !== 'form')
      notify('info', `The ${KIND_NAMES[news.slot.kind]} changed in another tab. This one is up to date.`);
    return;
  }
  const pieces = counted(refused.size, 'piece of saved work was', 'pieces of saved work were');
  const texts = {
    crossed: 'Two tabs changed the same work. Both versions are kept.',
    refused: `${pieces} not opened, and left untouched. ${[...refused.values()][0]}`,
    failure: failure ?? '',
  };
  notify('caution', texts[news.kind], SHOW_SAVED_WORK);
}

/** `owners` are the packs and boards that the last page hung on. */
export function setSuspectsAside(owners: readonly string[]): void {
  const aside = work.close(owners.flatMap(slotsOn));
  const kinds = listOf([...new Set(aside.map(({ item }) => `the ${KIND_NAMES[item.kind]}`))]);
  if (aside.length > 0)
    notify(
      'caution',
      `Rulescope stopped last time while it was showing your work, so it has set aside ${kinds}. Nothing is deleted.`,
      SHOW_SAVED_WORK,
    );
}
