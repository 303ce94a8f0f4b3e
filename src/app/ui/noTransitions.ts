import { selection } from 'd3-selection';

// Stands in for d3-transition, which d3-zoom imports only to cut animations short. A Surface has none,
// and the real one would add 5 kB to the first screen. vite.config.ts makes the swap.

export function interrupt(): void {}

Object.assign(selection.prototype, {
  interrupt<Selection>(this: Selection): Selection {
    return this;
  },
});
