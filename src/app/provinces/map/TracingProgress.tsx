import type { ReactNode } from 'react';
import type { InputFile } from '../../../formats/files.ts';
import { useTracing } from './tracing.ts';

/** Stands in for a map until its image has been traced. */
export function TracingProgress({
  name,
  image,
}: {
  readonly name: string;
  readonly image: InputFile | undefined;
}): ReactNode {
  const done = useTracing((tracing) => (tracing.image === image ? tracing.done : 0));
  return (
    <div className="tracing" role="status">
      <label>
        Tracing the map of {name}…
        <progress value={Math.max(done, 0.05)} />
      </label>
    </div>
  );
}
