import { useEffect, useState } from 'react';
import type { Recipe } from '../../../core/hexes/search.ts';
import type { SearchReply } from './search.worker.ts';

export interface Searching {
  /** The best board so far, which is of an earlier recipe until the first report. */
  readonly reply: SearchReply | null;
  readonly isRunning: boolean;
  /** Null until there is a board to stop at. */
  readonly stop: (() => void) | null;
}

/** Searches in a worker. Another recipe ends the search in hand. */
export function useSearch(recipe: Recipe): Searching {
  const [last, setLast] = useState<{ recipe: Recipe; reply: SearchReply } | null>(null);
  const [stopped, setStopped] = useState<Recipe | null>(null);
  const isStopped = stopped === recipe;
  useEffect(() => {
    if (isStopped) return undefined;
    const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<SearchReply>) => setLast({ recipe, reply: data });
    worker.onerror = () =>
      setLast({
        recipe,
        reply: { fault: 'The generator could not be loaded. Reload the page to try again.' },
      });
    worker.postMessage(recipe);
    return () => worker.terminate();
  }, [recipe, isStopped]);
  const isCurrent = last?.recipe === recipe;
  const isRunning = !isStopped && (!isCurrent || ('done' in last.reply && last.reply.done < 1));
  return {
    reply: last?.reply ?? null,
    isRunning,
    stop: isRunning && isCurrent ? () => setStopped(recipe) : null,
  };
}
