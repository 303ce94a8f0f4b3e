import type { Variant } from '../../../core/provinces/variant.ts';
import type { MapDrawing } from '../../../formats/jdip/drawing/readDrawing.ts';

export type PowerColours = (power: string) => string;

/** Hues this far apart never repeat, and neighbours in the list differ most. */
const GOLDEN_ANGLE = 137.508;
const LIGHTNESSES = [46, 68, 34];

/** The map's own colours, and made-up ones for powers that it does not know. */
export function powerColours({ powers }: Variant, drawing: MapDrawing | null): PowerColours {
  const colours = new Map(
    powers.map(({ name }, index) => {
      const madeUp = `hsl(${Math.round((8 + index * GOLDEN_ANGLE) % 360)} 58% ${LIGHTNESSES[index % LIGHTNESSES.length]}%)`;
      return [name, drawing?.powerColours.get(name.toLowerCase()) ?? madeUp];
    }),
  );
  return (power) => colours.get(power) ?? 'gray';
}
