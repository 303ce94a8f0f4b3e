import { distanceToSegment, type Point } from '../../core/geometry/points.ts';
import { shapeContains } from '../../core/geometry/rings.ts';
import type { Drawn } from '../../core/provinces/design/shores.ts';
import {
  isLinked,
  possibleLinks,
  reversed,
  setAdjacent,
  type MapLink,
} from '../../core/provinces/mapLinks.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import type { Province, ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { counted, listOf, someOf } from '../../core/words.ts';
import { baseName } from '../../formats/files.ts';
import type { MapDrawing } from '../../formats/variants/MapDrawing.ts';
import { provinceAt, touchingPairs } from '../../formats/variants/sharedLines.ts';
import { finding, named, type Finding } from './findings.ts';

/** A map on which more of the adjacent pairs than this do not touch is a diagram. */
const ABSTRACT_SHARE = 0.3;
/** Past this many, missing shapes are one problem. */
const MOST_MISSING = 10;

type Pair = readonly [Province, Province];

/** A drawing that is meant as geography, with the pairs that share an edge on it. */
interface Geography {
  readonly drawing: MapDrawing;
  readonly edges: ReadonlySet<string>;
}

const keyOf = ([a, b]: Pair): string => [a.id, b.id].toSorted().join(' ');

/**
 * Holds all the drawings of one map against it, so that a pair is reported once.
 * `touching` is given for a map whose links follow from its lines. Where they differ, the designer has made an exception.
 */
export function checkDrawings(
  map: ProvinceMap,
  drawings: readonly MapDrawing[],
  touching: Drawn['touching'] | null,
): Finding[] {
  const passable = map.provinces.filter(({ impassable }) => !impassable);
  const links = passable.flatMap((a) => a.neighbours.filter((b) => !b.impassable).map((b): Pair => [a, b]));
  const adjacent = new Map(links.map((pair) => [keyOf(pair), pair]));
  const problems: Finding[] = [];
  const maps: Geography[] = [];
  // A traced map and its original image have the same outlines.
  const traced = drawings.find((drawing) => drawing.traced);
  for (const drawing of drawings.filter((each) => !each.traced || each === traced)) {
    const edges = new Set(
      touching
        ? [...touching].flatMap(([a, others]) => [...others].map((b) => [a, b].toSorted().join(' ')))
        : touchingPairs(drawing).map(({ a, b }) => `${a} ${b}`),
    );
    const drawn = [...adjacent].filter(([, pair]) => isDrawn(drawing, pair));
    const apart = drawn.filter(([key]) => !edges.has(key)).length;
    const abstract = apart > Math.max(drawn.length * ABSTRACT_SHARE, 2);
    if (!abstract) maps.push({ drawing, edges });
    problems.push(...(abstract ? [abstractMap(drawing)] : unitsOutside(map, drawing)));
    problems.push(...missingShapes(drawing, passable));
  }
  const atEdges = [
    ...notAdjacent(map, maps, adjacent),
    ...noArmyRoute(maps, adjacent),
    ...notTouching(maps, adjacent),
  ];
  const noted = (found: Finding): Finding => ({ ...found, kind: ['note', found.kind[1]] });
  // The fault may as well be the tracer's.
  if (traced) return [...problems, ...atEdges].map(noted);
  return [...problems, ...(touching ? atEdges.map(noted) : atEdges)];
}

function isDrawn({ shapes }: MapDrawing, pair: Pair): boolean {
  return pair.every(({ id }) => shapes.has(id));
}

/** A province with no neighbours at all is the graph check's to report, once. */
function isWall({ impassable, neighbours }: Province): boolean {
  return impassable || neighbours.length === 0;
}

function mapNames(maps: readonly Geography[]): string {
  return listOf(maps.map(({ drawing }) => baseName(drawing.file)));
}

function abstractMap({ file, line }: MapDrawing): Finding {
  return finding({ file, line }, ['note', 'drawing/abstract'], {
    message:
      'This map is abstract: many adjacent provinces do not touch. Its edges are not compared with the adjacencies, so check those by eye.',
  });
}

function notAdjacent(map: ProvinceMap, maps: readonly Geography[], adjacent: Map<string, Pair>): Finding[] {
  const keys = new Set(maps.flatMap(({ edges }) => [...edges].filter((key) => !adjacent.has(key))));
  return [...keys].flatMap((key) => {
    const [a, b] = key.split(' ').map((id) => map.province(id));
    const showing = maps.filter(({ edges }) => edges.has(key));
    const [first] = showing;
    if (!a || !b || !first || isWall(a) || isWall(b)) return [];
    const denying = maps.filter(({ drawing, edges }) => isDrawn(drawing, [a, b]) && !edges.has(key));
    const fault = `${named(a)} and ${named(b)} share an edge on ${mapNames(showing)}, but are not adjacent.`;
    const kind = ['warning', 'drawing/not-adjacent'] as const;
    if (denying.length > 0) {
      return finding({ file: first.drawing.file, line: first.drawing.shapes.get(a.id)?.line ?? 1 }, kind, {
        message: `${fault} They lie apart on ${mapNames(denying)}, so redraw the edge.`,
        provinces: [a.id, b.id],
      });
    }
    return finding({ kind: 'province', id: a.id }, kind, {
      message: `${fault} Add the adjacency, or redraw the edge.`,
      provinces: [a.id, b.id],
      fixes: likelyLinks(a, b).map(({ label, links }) => ({
        label,
        edits: links.flatMap((link) => setAdjacent(link, true)),
      })),
    });
  });
}

/** Two shores are joined for fleets too if they lie on one sea. */
function likelyLinks(a: Province, b: Province): { label: string; links: MapLink[] }[] {
  const links = possibleLinks(a, b);
  const [overland, ...bySea] = links;
  if (overland?.unit !== 'army') {
    return links.map((link) => ({ label: `Join ${link.from.id} and ${link.to.id}`, links: [link] }));
  }
  const coast = bySea.find(({ from, to }) =>
    from.exits.fleet.some((sea) => sea.province.kind === 'sea' && to.exits.fleet.includes(sea)),
  );
  const both = coast ? [{ label: 'Join them for armies and fleets', links: [overland, coast] }] : [];
  return [...both, { label: 'Join them for armies', links: [overland] }];
}

/** Fleets join the two, so the pair is adjacent, and only the drawing shows that armies were left out. */
function noArmyRoute(maps: readonly Geography[], adjacent: Map<string, Pair>): Finding[] {
  return [...adjacent].flatMap(([key, [a, b]]) => {
    const [link] = possibleLinks(a, b);
    const touch = maps.length > 0 && maps.every(({ edges }) => edges.has(key));
    if (!touch || link?.unit !== 'army' || isLinked(link) || isLinked(reversed(link))) return [];
    return finding({ kind: 'province', id: a.id }, ['warning', 'drawing/no-army-route'], {
      message: `${named(a)} and ${named(b)} share an edge on ${mapNames(maps)}, but only fleets can cross it. Join them for armies, or draw water between them.`,
      provinces: [a.id, b.id],
      fixes: [{ label: 'Join them for armies', edits: setAdjacent(link, true) }],
    });
  });
}

function notTouching(maps: readonly Geography[], adjacent: Map<string, Pair>): Finding[] {
  return [...adjacent].flatMap(([key, pair]) => {
    const apart = maps.filter(({ drawing, edges }) => isDrawn(drawing, pair) && !edges.has(key));
    if (apart.length === 0) return [];
    const [b, a] = pair;
    return finding({ kind: 'province', id: a.id }, ['note', 'drawing/not-touching'], {
      message: `${named(a)} and ${named(b)} are adjacent, but do not touch on ${mapNames(apart)}. That is right for a strait; otherwise remove the adjacency, or redraw them.`,
      provinces: [a.id, b.id],
    });
  });
}

function missingShapes(
  { file, line, shapes, anchors }: MapDrawing,
  passable: readonly Province[],
): Finding[] {
  const missing = passable.filter((province) => !shapes.has(province.id) && !isWall(province));
  const groups = missing.length > MOST_MISSING ? [missing] : missing.map((province) => [province]);
  return groups.map((group) => {
    const ids = group.map(({ id }) => id);
    const [first = ''] = ids;
    const who =
      group.length > 1
        ? `${counted(group.length, 'province')}: ${listOf(someOf(ids))}`
        : group.map(named).join('');
    return finding({ file, line: anchors.get(first)?.line ?? line }, ['warning', 'drawing/missing-shape'], {
      message: `The map has no shape for ${who}. Draw one, so that it can be clicked.`,
      provinces: ids,
    });
  });
}

function distanceTo(rings: readonly (readonly Point[])[], point: Point): number {
  if (shapeContains(rings, point)) return 0;
  const gaps = rings.flatMap((ring) =>
    ring.map((end, at) => distanceToSegment(point, ring.at(at - 1) ?? end, end)),
  );
  return gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
}

/** A unit that still overlaps its province is in it, and a fleet on a named coast may lie just offshore. */
function unitsOutside(map: ProvinceMap, drawing: MapDrawing): Finding[] {
  return [...drawing.anchors].flatMap(([id, anchor]) => {
    const location = map.find(id);
    const shape = drawing.shapes.get(provinceIdOf(id));
    if (!location || !shape || location.province.impassable) return [];
    if (distanceTo(shape.rings, anchor.unit) <= drawing.unitSize * (location.coast ? 1 : 0.5)) return [];
    const other = map.find(provinceAt(drawing, anchor.unit) ?? '');
    return finding({ file: drawing.file, line: anchor.line }, ['warning', 'drawing/unit-outside'], {
      message: `A unit in ${named(location)} is drawn outside its province${other ? `, in ${named(other)}` : ''}. Move it inside.`,
      provinces: [location.province.id, ...(other ? [other.id] : [])],
    });
  });
}
