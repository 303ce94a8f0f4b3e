import { arcsBetween, OUTSIDE, ringsByFace, shapeOf, snapped } from '../../../core/geometry/planar/arcs.ts';
import { between, distance, type Point } from '../../../core/geometry/points.ts';
import { interiorPoint, shapeContains } from '../../../core/geometry/rings.ts';
import { memoWeak } from '../../../core/memo.ts';
import { WATER, WILD, type Design } from '../../../core/provinces/design/design.ts';
import { surveyOf } from '../../../core/provinces/design/links.ts';
import type { InputFile } from '../../files.ts';
import { orNull } from '../../InputError.ts';
import { anchorAt, withCentres } from '../drawing/anchors.ts';
import { hexColour, powerColours } from '../powerColours.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import { drawingText, writeVariantFile } from '../rulescope/writeVariantFile.ts';
import type { OpenVariant } from '../VariantFormat.ts';

/** Null unless the variant's one drawing is made of shared lines, with a shape for every province and no picture. */
export const designOf = memoWeak(({ document, maps, variant }: OpenVariant): Design | null => {
  const only = maps.length === 1 ? maps[0] : undefined;
  const read = only ? orNull(only.read) : null;
  const drawing = read && only?.asDocument?.();
  if (!drawing || drawing.svg !== undefined) return null;
  const { box, unitSize, shapes, scenery, places } = drawing;
  const lines = drawing.arcs.map((numbers) =>
    numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] ?? 0 })),
  );
  const faces = new Map([
    ...shapes.map(({ id, rings }) => [id, rings] as const),
    [WILD, scenery?.land ?? []],
    [WATER, scenery?.water ?? []],
  ]);
  const arcs = arcsBetween(lines, faces);
  const isOnEdge = ({ x, y }: Point): boolean =>
    [x - box.x, y - box.y, box.x + box.width - x, box.y + box.height - y].some((gap) => Math.abs(gap) < 0.2);
  const isWhole = arcs.every(
    ({ left, right, points }) => (left !== OUTSIDE && right !== OUTSIDE) || points.every(isOnEdge),
  );
  if (
    !isWhole ||
    shapes.length !== document.provinces.length ||
    document.provinces.some(({ id }) => !faces.get(id)?.length)
  )
    return null;
  const colourOf = powerColours(variant, read);
  return {
    document,
    arcs,
    box,
    unitSize,
    colours: new Map(document.powers.map(({ name }) => [name, hexColour(colourOf(name))])),
    places: new Map(places.map(({ id, unit: [x, y] }) => [id, { x, y }])),
  };
});

function placesOf(design: Design): DrawingDocument['places'] {
  const { document, arcs, unitSize, places } = design;
  const shapes = new Map(document.provinces.map(({ id }) => [id, { rings: shapeOf(arcs, id), line: 1 }]));
  const shores = new Map([...surveyOf(design).coasts].map(([shore, place]) => [place, shore]));
  const anchors = new Map(
    document.provinces.flatMap(({ id, fleet }) => {
      const rings = shapes.get(id)?.rings ?? [];
      const known = places.get(id);
      const stand = known && shapeContains(rings, known) ? known : interiorPoint(rings);
      const coasts = fleet
        .flatMap(({ coast }) => (coast ? `${id}/${coast}` : []))
        .map((place) => {
          const middle = shores.get(place)?.middle;
          return [
            place,
            middle
              ? between(middle, stand, Math.min((unitSize * 0.3) / (distance(middle, stand) || 1), 0.5))
              : (places.get(place) ?? stand),
          ] as const;
        });
      return [[id, stand] as const, ...coasts].map(
        ([place, point]) => [place, anchorAt(point, unitSize, 1)] as const,
      );
    }),
  );
  const centres = withCentres({
    unitSize,
    shapes,
    anchors: new Map([...anchors].filter(([id]) => document.centres.some((centre) => centre.id === id))),
  });
  const pair = (point: Point): [number, number] => [snapped(point).x, snapped(point).y];
  return [...anchors].map(([id, { unit }]) => {
    const centre = centres.get(id)?.centre;
    return { id, unit: pair(unit), centre: centre ? pair(centre) : undefined };
  });
}

/** As a Rulescope variant file. */
export function writeDesign(design: Design): InputFile {
  const { document, arcs, box, unitSize, colours } = design;
  const ringsOf = (face: string): number[][] => ringsByFace(arcs).get(face) ?? [];
  const drawing: DrawingDocument = {
    id: 'map',
    title: 'Map',
    box,
    unitSize,
    colours: [...colours].map(([power, colour]) => ({ power, colour })),
    places: placesOf(design),
    arcs: arcs.map(({ points }) => points.flatMap(({ x, y }) => [x, y])),
    shapes: document.provinces.map(({ id }) => ({ id, rings: ringsOf(id) })),
    scenery: { land: ringsOf(WILD), water: ringsOf(WATER) },
    images: [],
  };
  return writeVariantFile(document, [drawingText(drawing)]);
}
