import { pathText } from '../../../core/geometry/polylines.ts';
import type { ProvinceMap, Province } from '../../../core/provinces/ProvinceMap.ts';
import { escapeXml } from '../../xml/entities.ts';
import { type Chart, looksWet } from './Chart.ts';
import { NAME_FONT } from './lettering.ts';
import { placeNames } from './placeNames.ts';

const round = (value: number): number => Number(value.toPrecision(5));
const path = (attributes: string, d: string | undefined): string =>
  d ? `<path ${attributes} d="${d}"/>` : '';

const SEA = 'class="atlas-sea" fill="#aecfd1"';
const WILD = 'class="atlas-unplayable" fill="#d5d2c0"';

/** A layout drawn in the style of the bundled maps, as parts of an SVG 1.1 file. */
export class Atlas {
  private readonly layout: Chart;
  private readonly map: ProvinceMap;
  private readonly drawn: readonly { province: Province; d: string }[];

  constructor(layout: Chart, map: ProvinceMap) {
    this.layout = layout;
    this.map = map;
    this.drawn = [...layout.shapes].map(([id, { rings }]) => ({
      province: map.province(id),
      d: pathText(rings, { closed: true }),
    }));
  }

  /** The seas, the coasts, and the land that is no province. */
  ground(): string {
    const { box, scenery, links } = this.layout;
    const outlines = (sea: boolean): string =>
      this.drawn.flatMap(({ province, d }) => (looksWet(this.layout, province) === sea ? d : [])).join('');
    const wild = pathText(scenery?.land ?? [], { closed: true });
    const [shore, waters] = [
      wild + outlines(false),
      pathText(scenery?.water ?? [], { closed: true }) + outlines(true),
    ];
    return [
      `<rect ${scenery ? SEA : WILD} x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}"/>`,
      path(`fill="none" ${this.stroke('#8a8168', 0.05)}`, pathText(links ?? [])),
      scenery ? '' : path(SEA, waters),
      path(`class="atlas-sea-border" fill="none" ${this.stroke('#6b9aa5', 0.04)}`, waters),
      scenery
        ? path(
            `class="atlas-shallows" fill="none" stroke-opacity="0.22" ${this.stroke('#ffffff', 0.45)}`,
            shore,
          )
        : '',
      path(`class="atlas-coast" fill="none" ${this.stroke('#4d6f78', 0.09)}`, shore),
      path(WILD, wild),
    ].join('');
  }

  /** A group of the land provinces, with their borders. */
  land(group: string, attributesOf: (province: Province) => string = () => ''): string {
    const lookOf = (province: Province): string => {
      // It keeps a path, which another program colours by its owner.
      if (looksWet(this.layout, province)) return 'fill="none" stroke="none"';
      return province.impassable ? WILD : 'class="atlas-land" fill="#f6eed8"';
    };
    const paths = this.drawn.map(({ province, d }) =>
      province.kind === 'sea' ? '' : path(`${attributesOf(province)} ${lookOf(province)}`.trim(), d),
    );
    return `<g ${group} ${this.stroke('#9c9072', 0.04)}>${paths.join('')}</g>`;
  }

  /** Each province's path, lowest first. */
  shapes(attributesOf: (province: Province) => string | null): string {
    return this.drawn
      .map(({ province, d }) => path(attributesOf(province) ?? '', attributesOf(province) === null ? '' : d))
      .join('\n');
  }

  /** A group of the provinces' names, or of their ids. */
  names(group: string, label: 'name' | 'id'): string {
    const texts = placeNames(this.layout, this.map, (province) => province[label]).flatMap(
      ({ province, lines, size, at }) => {
        const look = looksWet(this.layout, province)
          ? 'class="atlas-sea-name" fill="#2f607a" font-style="italic"'
          : 'class="atlas-plain-name" fill="#3a3226"';
        return lines.map(
          (line, row) =>
            `<text ${look} font-size="${round(size)}" x="${round(at.x)}" y="${round(at.y + size * (row - lines.length / 2 + 0.8))}">${escapeXml(line)}</text>`,
        );
      },
    );
    return `<g ${group} text-anchor="middle" font-family="${NAME_FONT}" text-rendering="geometricPrecision">${texts.join('')}</g>`;
  }

  stroke(colour: string, share: number): string {
    return `stroke="${colour}" stroke-width="${round(this.layout.unitSize * share)}" stroke-linejoin="round"`;
  }
}

/** The picture of a drawing that has none. */
export function atlasSvg(layout: Chart, map: ProvinceMap): string {
  const atlas = new Atlas(layout, map);
  const names = atlas.names('id="FullLabelLayer"', 'name') + atlas.names('id="BriefLabelLayer"', 'id');
  return `<svg xmlns="http://www.w3.org/2000/svg">${atlas.ground()}${atlas.land('class="atlas-border"')}${names}</svg>`;
}

/** Only these provinces of a layout, to go with a picture that lacks them. */
export function traySvg(
  { box, unitSize, powerColours, shapes, anchors }: Chart,
  map: ProvinceMap,
  provinces: readonly Province[],
): string {
  const ids = new Set(provinces.map(({ id }) => id));
  const only = <Value>(all: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...all].filter(([id]) => ids.has(id)));
  const atlas = new Atlas({ box, unitSize, powerColours, shapes: only(shapes), anchors: only(anchors) }, map);
  const seas = atlas.shapes(({ kind }) => (kind === 'sea' ? SEA : null));
  return seas + atlas.land('class="atlas-border"') + atlas.names('', 'name');
}
