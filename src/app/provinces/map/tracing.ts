import { create } from 'zustand';
import type { InputFile } from '../../../formats/files.ts';
import type { OpenMap } from '../../../formats/variants/VariantFormat.ts';
import type { Traced } from '../../../formats/variants/vdiplomacy/traceMap.ts';
import type { TraceReply } from './trace.worker.ts';

/** The image that is being traced, and how much of it is done. */
export const useTracing = create<{ image: InputFile | null; done: number }>(() => ({ image: null, done: 0 }));

/** The last to be asked for goes first: it is the one on screen. */
const waiting = new Set<OpenMap>();
let worker: Worker | null = null;

function next(onTraced: () => void): void {
  const map = [...waiting].at(-1);
  const pending = map?.pending?.();
  if (map) waiting.delete(map);
  if (map && !pending) return next(onTraced);
  useTracing.setState({ image: map?.file ?? null, done: 0 });
  if (!pending) {
    // The images' pixels go with it.
    worker?.terminate();
    worker = null;
    return;
  }
  const finish = (result: Traced | string): void => {
    pending.accept(result);
    next(onTraced);
    onTraced();
  };
  worker ??= new Worker(new URL('./trace.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<TraceReply>) =>
    'done' in data ? useTracing.setState(data) : finish(data.result);
  worker.onerror = () => {
    worker = null;
    finish('The tracer could not be loaded. Reload the page to try again.');
  };
  worker.postMessage(pending.job);
}

/** Traces a map's image off the main thread, after the one in hand. */
export function traceSoon(map: OpenMap, onTraced: () => void): void {
  waiting.delete(map);
  waiting.add(map);
  queueMicrotask(() => useTracing.getState().image || next(onTraced));
}
