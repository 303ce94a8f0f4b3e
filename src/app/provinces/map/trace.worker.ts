import { InputError, messageOf } from '../../../formats/InputError.ts';
import { type Traced, type TraceJob, traceMap } from '../../../formats/variants/vdiplomacy/traceMap.ts';

/** How much is done, then the result or why there is none. */
export type TraceReply = { readonly done: number } | { readonly result: Traced | string };

const reply = (message: TraceReply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<TraceJob>) => {
  try {
    reply({ result: traceMap(data, (done) => reply({ done })) });
  } catch (error) {
    reply({ result: error instanceof InputError ? error.reason : messageOf(error) });
  }
});
