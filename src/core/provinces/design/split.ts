import { shapeOf, type Arc } from '../../geometry/planar/arcs.ts';
import { cutFace } from '../../geometry/planar/cut.ts';
import type { Point } from '../../geometry/points.ts';
import { lengthOf, pointAlong } from '../../geometry/polylines.ts';
import { areaOf, interiorPoint, shapeContains, topShapeFinder, type Ring } from '../../geometry/rings.ts';
import { commonest } from '../../groups.ts';
import { provinceIdOf } from '../order.ts';
import { hasCanal } from './coasts.ts';
import { bareProvince, DesignError, freePlaceholder, provinceIn, terrainOf, type Design } from './design.ts';
import { withPlacesInRules } from './follow.ts';
import { withoutIdleOrigins } from './followBorders.ts';
import { endsIn, surveyOf, type Link } from './links.ts';
import { relinked } from './relink.ts';

/** A province's shape in two parts, before anything is decided about what it holds. */
export interface Cut {
  readonly id: string;
  readonly added: { readonly id: string; readonly name: string };
  readonly arcs: readonly Arc[];
}

export type Part = 'old' | 'new';

/** Where each thing goes. The old part keeps the name. */
export interface SplitChoices {
  readonly centre: Part;
  readonly unit: Part;
  /** The borders and house rules that name the province. */
  readonly rules: Part | 'both';
  /** The links that the drawing does not show. */
  readonly links: Part | 'both';
}

/** In unit widths. */
const LEAST_WIDTH = 0.15;

function meanWidthOf(shape: readonly Ring[]): number {
  return (2 * areaOf(shape)) / shape.reduce((sum, ring) => sum + lengthOf(ring), 0);
}

/** Cuts the province that most of the stroke lies in. The part where its unit stands is the old one. */
export function cutWith(design: Design, stroke: readonly Point[], wanted?: string): Cut {
  const { arcs, document, unitSize } = design;
  const samples = Array.from({ length: 15 }, (_, at) =>
    pointAlong(stroke, (lengthOf(stroke) * (at + 0.5)) / 15),
  );
  const shapes = document.provinces.map((province) => shapeOf(arcs, province.id));
  const id =
    wanted ??
    document.provinces[commonest(samples.map(topShapeFinder(shapes)).filter((at) => at >= 0)) ?? -1]?.id;
  if (!id) throw new DesignError('Draw the line across a province.');
  const added = freePlaceholder(document);
  const cut = cutFace(arcs, id, stroke, added.id);
  const { name } = provinceIn(document, id);
  if (!cut)
    throw new DesignError(
      `That line does not part ${name}. Draw it from one edge to another, without crossing itself.`,
    );
  if ([id, added.id].some((face) => meanWidthOf(shapeOf(cut, face)) < LEAST_WIDTH * unitSize))
    throw new DesignError(`That would cut only a sliver off ${name}. Draw the line nearer its middle.`);
  const stand = design.places.get(id) ?? interiorPoint(shapeOf(arcs, id));
  const result = { id, added, arcs: cut };
  return shapeContains(shapeOf(cut, added.id), stand) ? withPartsSwapped(result) : result;
}

export function withPartsSwapped(cut: Cut): Cut {
  const other = (face: string): string =>
    face === cut.id ? cut.added.id : face === cut.added.id ? cut.id : face;
  return {
    ...cut,
    arcs: cut.arcs.map((arc) => ({ ...arc, left: other(arc.left), right: other(arc.right) })),
  };
}

/** The things of a province about which a split or a merge has a choice. */
export function holdingsOf(design: Design, id: string): (keyof SplitChoices)[] {
  const { document } = design;
  const isNamed =
    JSON.stringify(withPlacesInRules(document, (place) => (provinceIdOf(place) === id ? [] : [place]))) !==
    JSON.stringify(withPlacesInRules(document, (place) => [place]));
  const held = {
    centre: document.centres.some((centre) => centre.id === id),
    unit: document.units.some(({ at }) => provinceIdOf(at) === id),
    rules: isNamed || provinceIn(document, id).borders.length > 0,
    links: surveyOf(design).added.some((link) => endsIn(link, id)),
  };
  return (['centre', 'unit', 'rules', 'links'] as const).filter((key) => held[key]);
}

export const USUAL_CHOICES: SplitChoices = { centre: 'old', unit: 'old', rules: 'both', links: 'old' };

export function split(design: Design, { id, added, arcs }: Cut, choices = USUAL_CHOICES): Design {
  const old = provinceIn(design.document, id);
  const heirs =
    (choice: Part | 'both') =>
    (place: string): string[] =>
      provinceIdOf(place) !== id
        ? [place]
        : [...(choice === 'new' ? [] : [place]), ...(choice === 'old' ? [] : [added.id])];
  const linksOf = (links: readonly Link[], choice: Part | 'both'): Link[] =>
    links.flatMap((link) =>
      heirs(choice)(link.from).flatMap((from) => heirs(choice)(link.to).map((to) => ({ ...link, from, to }))),
    );
  const parts = [
    { ...old, borders: choices.rules === 'new' ? [] : old.borders },
    {
      ...bareProvince(added.id, added.name, terrainOf(old)),
      convoyableCoast: old.convoyableCoast,
      borders: choices.rules === 'old' ? [] : old.borders,
    },
  ];
  const { provinces, centres, units } = design.document;
  const document = withPlacesInRules(
    {
      ...design.document,
      provinces: provinces.flatMap((each) => (each === old ? parts : each)),
      centres: centres.map((centre) => ({ ...centre, id: heirs(choices.centre)(centre.id).join() })),
      units: units.map((unit) => ({ ...unit, at: heirs(choices.unit)(unit.at).join() })),
    },
    heirs(choices.rules),
  );
  const { added: extra, removed, drawn } = surveyOf(design);
  const redrawn = [id, added.id];
  const after = relinked(
    design,
    {
      ...design,
      document,
      arcs,
      places: new Map([...design.places].filter(([place]) => provinceIdOf(place) !== id)),
    },
    {
      redrawn,
      canals: hasCanal(old, drawn.shores.get(id)) ? redrawn : [],
      exceptions: { added: linksOf(extra, choices.links), removed: linksOf(removed, 'both') },
    },
  );
  return { ...after, document: withoutIdleOrigins(after.document, redrawn) };
}
