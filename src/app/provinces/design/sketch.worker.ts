import { messageOf } from '../../../formats/InputError.ts';
import type { Pixels } from '../../../formats/variants/sketch/ink.ts';
import { traceSketch } from '../../../formats/variants/sketch/traceSketch.ts';

export interface SketchJob {
  readonly file: string;
  readonly pixels: Pixels;
}

addEventListener('message', ({ data: { file, pixels } }: MessageEvent<SketchJob>) => {
  try {
    postMessage(traceSketch(file, pixels));
  } catch (error) {
    postMessage(messageOf(error));
  }
});
