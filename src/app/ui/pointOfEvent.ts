import type { MouseEvent } from 'react';
import type { Box, Point } from '../../core/geometry/points.ts';

/** Where an event happened, in the board's own coordinates. The layer's first child must fill the box. */
export function pointOfEvent({ clientX, clientY, currentTarget }: MouseEvent, box: Box): Point {
  const { left, top, width } = (currentTarget.firstElementChild ?? currentTarget).getBoundingClientRect();
  const scale = box.width / width;
  return { x: box.x + (clientX - left) * scale, y: box.y + (clientY - top) * scale };
}
