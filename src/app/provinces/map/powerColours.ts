import type { Variant } from '../../../core/provinces/variant.ts';
import { isColour } from '../../../formats/variants/art.ts';
import type { MapDrawing } from '../../../formats/variants/MapDrawing.ts';

export type PowerColours = (power: string) => string;

/** Hues this far apart never repeat, and neighbours in the list differ most. */
const GOLDEN_ANGLE = 137.508;
const LIGHTNESSES = [46, 68, 34];

const TRADITIONAL = new Map(
  Object.entries({
    austria: '#c8372d',
    england: '#2136a6',
    france: '#2f8cf0',
    germany: '#4a4541',
    italy: '#2f8f4a',
    russia: '#8d5bb5',
    turkey: '#e0a815',
  }),
);

/** The map's own colours, else the traditional ones, else the one that a power is named after, else made-up ones. */
export function powerColours({ powers }: Variant, drawing: MapDrawing | null): PowerColours {
  const colours = new Map(
    powers.map(({ name }, index) => {
      const madeUp = `hsl(${Math.round((8 + index * GOLDEN_ANGLE) % 360)} 58% ${LIGHTNESSES[index % LIGHTNESSES.length]}%)`;
      return [
        name,
        drawing?.powerColours.get(name.toLowerCase()) ??
          TRADITIONAL.get(name.toLowerCase()) ??
          (isColour(name.toLowerCase()) ? name.toLowerCase() : madeUp),
      ];
    }),
  );
  return (power) => colours.get(power) ?? 'gray';
}
