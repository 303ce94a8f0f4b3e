import { meanOf, moved, type Box, type Point, distance } from '../../../core/geometry/points.ts';
import { pathText } from '../../../core/geometry/polylines.ts';
import { shapeContains, type Ring, discAround } from '../../../core/geometry/rings.ts';
import { memoWeak } from '../../../core/memo.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { InputFile } from '../../../formats/files.ts';
import { InputError } from '../../../formats/InputError.ts';
import { besideUnit } from '../../../formats/variants/drawing/anchors.ts';
import { graphOf } from '../../../formats/variants/graph/graphOf.ts';
import type { MapDrawing } from '../../../formats/variants/MapDrawing.ts';
import { sharedLine } from '../../../formats/variants/sharedLines.ts';
import type { OpenMap, OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import type { GraphLayout } from '../../../formats/variants/graph/graphLayout.ts';
import { type LayOut, useLayout, inRows } from './layoutLoader.ts';
import { traceSoon } from './tracing.ts';

/** The map id that asks for the graph layout. */
export const GRAPH_MAP = '(graph)';

/** The radius of a province that is drawn as a disc, in unit sizes. */
export const DISC = 1.3;

interface Places {
  readonly unit: Point;
  readonly dislodged: Point;
  readonly centre: Point | null;
}

/** Where things are on screen, whether on a pack's drawing or on a layout of its graph. */
export class Geography {
  readonly box: Box;
  /** The width of a unit's token. Every mark is sized by it. */
  readonly unitSize: number;
  readonly drawing: MapDrawing | null;
  readonly source: OpenMap | null;
  /** Why the pack's own map is not shown, if it has one. */
  readonly fault: string | null;
  /** By province, lowest first. */
  readonly shapes = new Map<string, readonly Ring[]>();
  /** The provinces that are not on the drawing, and are shown as discs. */
  readonly discs = new Map<string, Point>();
  private readonly places: Map<string, Places>;
  private readonly outlines = new Map<string, string>();

  constructor(
    map: ProvinceMap,
    layout: MapDrawing | GraphLayout,
    source: OpenMap | null,
    fault: string | null,
  ) {
    const drawing = 'points' in layout ? null : layout;
    this.box = layout.box;
    this.unitSize = layout.unitSize;
    this.drawing = drawing;
    this.source = source;
    this.fault = fault;
    this.places = new Map(drawing?.anchors);
    for (const [id, { rings }] of drawing?.shapes ?? []) this.shapes.set(id, rings);
    for (const { id, berths, neighbours } of map.provinces) {
      const known = this.places.get(id) ?? berths.map((berth) => this.places.get(berth.id)).find(Boolean);
      if (known) {
        this.places.set(id, known);
        if (!this.shapes.has(id)) this.shapes.set(id, [discAround(known.unit, this.unitSize * 0.8)]);
      } else if (neighbours.length > 0 || !drawing?.traced) {
        // A traced map leaves out the site's bookkeeping, which has no links.
        this.addDisc(id, ('points' in layout && layout.points.get(id)) || this.amid(neighbours));
      }
    }
  }

  /** Its image is still being traced, and its places are stand-ins. */
  get isWaiting(): boolean {
    return this.source !== null && this.drawing === null;
  }

  /** Where a unit stands. */
  anchor(location: string): Point {
    return this.placesOf(location).unit;
  }

  /** Where the map says, but far enough aside to leave the attacker in sight. */
  dislodgedAnchor(location: string): Point {
    const { unit, dislodged } = this.placesOf(location);
    const [gap, least] = [distance(unit, dislodged), this.unitSize * 1.1];
    if (gap >= least) return dislodged;
    // It must stand clear of its attacker, and still look to be in the province.
    const wished = gap === 0 ? -Math.PI / 4 : Math.atan2(dislodged.y - unit.y, dislodged.x - unit.x);
    const toward = (angle: number, reach: number): Point =>
      moved(unit, { x: Math.cos(angle), y: Math.sin(angle) }, reach);
    const shape = this.shapes.get(provinceIdOf(location)) ?? [];
    const roomy = [0, 1, -1, 2, -2, 3, -3, 4]
      .map((eighths) => wished + (eighths * Math.PI) / 4)
      .find((angle) => shapeContains(shape, toward(angle, least * 1.35)));
    return toward(roomy ?? wished, least);
  }

  centreAnchor(province: string): Point {
    const { centre, unit } = this.placesOf(province);
    return centre ?? besideUnit(unit, this.unitSize);
  }

  /** The `d` of a province's shape. */
  outline(province: string): string {
    const path = this.outlines.get(province) ?? pathText(this.shapes.get(province) ?? [], { closed: true });
    this.outlines.set(province, path);
    return path;
  }

  /** The lines along which two provinces meet, longest first. Their normals point from `a` into `b`. */
  linesBetween(a: string, b: string): Point[][] {
    return this.drawing ? sharedLine(this.drawing, a, b) : [];
  }

  private placesOf(location: string): Places {
    const corner = { x: this.box.x, y: this.box.y };
    const known = this.places.get(location) ?? this.places.get(provinceIdOf(location));
    return known ?? { unit: corner, dislodged: corner, centre: null };
  }

  /** The name takes the top of a disc, and the unit the middle. */
  private addDisc(id: string, middle: Point): void {
    const at = (x: number, y: number): Point => moved(middle, { x, y }, this.unitSize);
    this.discs.set(id, middle);
    this.shapes.set(id, [discAround(middle, this.unitSize * DISC)]);
    this.places.set(id, { unit: at(0, 0.56), dislodged: at(-0.8, 0.75), centre: at(0.88, 0.45) });
  }

  private amid(neighbours: readonly { id: string }[]): Point {
    const points = neighbours.flatMap(({ id }) => this.places.get(id)?.unit ?? []);
    const spare = moved(this.box, { x: 1.5 + this.discs.size * 3, y: 1.5 }, this.unitSize);
    return points.length < 2 ? spare : meanOf(points);
  }
}

interface Made {
  readonly geography: Geography;
  readonly file: InputFile | undefined;
  readonly layOut: LayOut;
}

/** A board's geographies by map id. A graph is kept only for as long as its layout is the one in use. */
const madeFor = memoWeak<ProvinceMap, Map<string | undefined, Made>>(() => new Map());

export function geographyOf(entry: OpenVariant, mapId: string | null, layOut: LayOut): Geography {
  const { variant, maps } = entry;
  const source = mapId === GRAPH_MAP ? null : (maps.find(({ id }) => id === mapId) ?? maps[0] ?? null);
  if (source?.pending?.()) {
    traceSoon(source, () => useLayout.setState(({ traced }) => ({ traced: traced + 1 })));
    return new Geography(variant.map, inRows(...graphOf(variant.map)), source, null);
  }
  const made = madeFor(variant.map);
  const last = made.get(source?.id);
  if (last && last.file === source?.file && (last.geography.drawing || last.layOut === layOut))
    return last.geography;
  const geography = build(entry, source, layOut);
  made.set(source?.id, { geography, file: source?.file, layOut });
  return geography;
}

/** A drawing that cannot be read, or that shows another board, gives way to the graph. */
function build({ variant: { map } }: OpenVariant, source: OpenMap | null, layOut: LayOut): Geography {
  const asGraph = (fault: string | null): Geography =>
    new Geography(map, layOut(...graphOf(map)), null, fault);
  if (!source) return asGraph(null);
  try {
    const drawing = source.read();
    if (drawing.anchors.size >= map.provinces.length / 2) return new Geography(map, drawing, source, null);
    return asGraph(`${drawing.file}: This map places fewer than half of the provinces.`);
  } catch (error) {
    if (error instanceof InputError) return asGraph(error.message);
    throw error;
  }
}
