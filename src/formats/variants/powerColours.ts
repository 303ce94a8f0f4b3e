import colourNames from 'color-name';
import type { Variant } from '../../core/provinces/variant.ts';
import { isColour } from './art.ts';
import type { MapDrawing } from './MapDrawing.ts';

export type PowerColours = (power: string) => string;

/** Hues this far apart never repeat, and neighbours in the list differ most. */
const GOLDEN_ANGLE = 137.508;
const LIGHTNESSES = [0.46, 0.68, 0.34];
const SATURATION = 0.58;

const TRADITIONAL = new Map(
  Object.entries({
    austria: '#c8372d',
    england: '#2136a6',
    france: '#2f8cf0',
    germany: '#4a4541',
    italy: '#2f8f4a',
    russia: '#8d5bb5',
    turkey: '#e0a815',
    neutral: '#a39a86',
  }),
);

/** Not as hsl(), which SVG 1.1, and so jDip, lacks. */
export function hexOf(hue: number, lightness: number, saturation = SATURATION): string {
  const channels = [0, 8, 4].map((offset) => {
    const turn = (offset + hue / 30) % 12;
    const swing = saturation * Math.min(lightness, 1 - lightness);
    return Math.round(255 * (lightness - swing * Math.max(-1, Math.min(turn - 3, 9 - turn, 1))));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Any colour that `isColour` accepts, as #rrggbb. */
export function hexColour(colour: string): string {
  if (colour.startsWith('#')) return colour.length > 4 ? colour : colour.replace(/\w/g, '$&$&');
  const named = Object.entries(colourNames).find(([name]) => name === colour)?.[1];
  const channels =
    named ??
    (colour.match(/[\d.]+%?/g) ?? []).map(
      (part) => Number.parseFloat(part) * (part.endsWith('%') ? 2.55 : 1),
    );
  return `#${channels.map((channel) => Math.min(Math.round(channel), 255).toString(16).padStart(2, '0')).join('')}`;
}

/** The map's own colours, else the traditional ones, else the one that a power is named after, else made-up ones. */
export function powerColours({ powers }: Variant, drawing: MapDrawing | null): PowerColours {
  const colours = new Map(
    powers.map(({ name, active }, index) => {
      const madeUp = hexOf((8 + index * GOLDEN_ANGLE) % 360, LIGHTNESSES[index % LIGHTNESSES.length] ?? 0);
      return [
        name,
        drawing?.powerColours.get(name.toLowerCase()) ??
          TRADITIONAL.get(!active && /^neutral/i.test(name) ? 'neutral' : name.toLowerCase()) ??
          (isColour(name.toLowerCase()) ? name.toLowerCase() : madeUp),
      ];
    }),
  );
  return (power) => colours.get(power) ?? 'gray';
}
