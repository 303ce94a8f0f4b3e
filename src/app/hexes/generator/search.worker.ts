import { searchBoards, type Progress, type Recipe } from '../../../core/hexes/search';
import { messageOf } from '../../../formats/InputError';

export type SearchReply = Progress | { readonly fault: string };

const reply = (message: SearchReply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Recipe>) => {
  try {
    for (const progress of searchBoards(data)) reply(progress);
  } catch (error) {
    reply({ fault: messageOf(error) });
  }
});
