import { searchBoards, type Progress, type Recipe } from '../../../core/hexes/search.ts';
import { messageOf } from '../../../formats/InputError.ts';

export type SearchReply = Progress | { readonly fault: string };

const reply = (message: SearchReply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Recipe>) => {
  try {
    for (const progress of searchBoards(data)) reply(progress);
  } catch (error) {
    reply({ fault: messageOf(error) });
  }
});
