import type { Variant } from '../../../core/provinces/variant.ts';
import { hexOf, powerColours, hexColour } from '../powerColours.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import { propertyOf } from './Classes.ts';
import { entriesIn } from './phpValues.ts';
import type { VariantClass } from './VariantClass.ts';

type Triple = readonly [number, number, number];

/** In CIELAB. Nearer colours are taken for each other on a small token. */
const APART = 16;

/** A pale tint as a colour of the same hue that a unit can wear. */
function deepened([red, green, blue]: Triple): string {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 510;
  const saturation = (most - least) / (255 - Math.abs(most + least - 255) || 1);
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return hexOf(hue + 360, Math.min(lightness, 0.12 + lightness * 0.48), Math.min(saturation * 1.3, 0.62));
}

function labOf(colour: string): Triple {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => {
    const channel = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  const [x = 0, y = 0, z = 0] = [
    0.4339 * red + 0.3762 * green + 0.1899 * blue,
    0.2126 * red + 0.7152 * green + 0.0722 * blue,
    0.0177 * red + 0.1095 * green + 0.8728 * blue,
  ].map((share) => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const gap = (a: Triple, b: Triple): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** How unlike two colours, given as #rrggbb, look. */
export const difference = (a: string, b: string): number => gap(labOf(a), labOf(b));

/** Colours that a unit can wear. */
function spareColours(): { colour: string; lab: Triple }[] {
  return Array.from({ length: 36 }, (_, step) => step * 10).flatMap((hue) =>
    [0.22, 0.31, 0.4, 0.49, 0.58, 0.67].flatMap((lightness) =>
      [0.2, 0.42, 0.62, 0.8].map((saturation) => {
        const colour = hexOf(hue, lightness, saturation);
        return { colour, lab: labOf(colour) };
      }),
    ),
  );
}

/** A colour that is too like an earlier or a `fixed` one gives way to the nearest that is like no other. */
function keptApart(colours: readonly string[], fixed: readonly string[]): string[] {
  const taken = fixed.map(labOf);
  const room = (lab: Triple): number =>
    taken.reduce((least, other) => Math.min(least, gap(lab, other)), APART);
  const stays = colours.map(labOf).map((lab) => room(lab) >= APART && taken.push(lab) > 0);
  const spares = stays.every(Boolean)
    ? []
    : spareColours().map((each) => ({ ...each, room: room(each.lab) }));
  return colours.map((colour, at) => {
    if (stays[at]) return colour;
    const wished = labOf(colour);
    const best = spares.reduce((a, b) =>
      (b.room - a.room || gap(a.lab, wished) - gap(b.lab, wished)) > 0 ? b : a,
    );
    for (const spare of spares) spare.room = Math.min(spare.room, gap(spare.lab, best.lab));
    return best.colour;
  });
}

/** The site's colours are pale tints for the land. A unit needs a deeper one, which no other power has. */
export function coloursOf({ hooks }: VariantClass, variant: Variant): DrawingDocument['colours'] {
  const given = new Map(
    entriesIn(propertyOf(hooks.get('drawMap') ?? [], 'countryColors')?.value).flatMap(({ key, value }) => {
      const power = variant.powers[Number(key) - 1];
      const [red = 0, green = 0, blue = 0] = entriesIn(value).map((channel) =>
        Math.min(Math.max(Number(channel.value) || 0, 0), 255),
      );
      return power?.active ? [[power.name, deepened([red, green, blue])] as const] : [];
    }),
  );
  const usual = powerColours(variant, null);
  const others = variant.powers.flatMap(({ name }) => (given.has(name) ? [] : hexColour(usual(name))));
  const colours = keptApart([...given.values()], others);
  return [...given].map(([power, colour], at) => ({ power, colour: colours[at] ?? colour }));
}
