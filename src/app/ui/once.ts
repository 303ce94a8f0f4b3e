import type { MouseEvent } from 'react';

/** A click handler that passes over the second click of a double click, which may have landed on something new. */
export function once(act: (event: MouseEvent) => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) act(event);
  };
}
