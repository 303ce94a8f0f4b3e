import type { Point } from '../../../../core/geometry/points.ts';
import { pathText } from '../../../../core/geometry/polylines.ts';
import type { ProvinceMap, Province } from '../../../../core/provinces/ProvinceMap.ts';
import { editFiles } from '../../../editFiles.ts';
import type { InputFile } from '../../../files.ts';
import { escapeXml } from '../../../xml/entities.ts';
import { childrenNamed } from '../../../xml/xml.ts';
import { layOutGraph } from '../../graph/graphLayout.ts';
import { graphOf } from '../../graph/graphOf.ts';
import { emptyTag, setAttribute, removeElement, append, replacing } from '../edit/xmlEdits.ts';
import type { Pack } from '../readPack.ts';
import { mapsInUse } from './mapObstacles.ts';
import { rounded } from './mapParts.ts';

const DISC = 1.3;

/** A map for a variant that has none: its provinces as discs, joined by their links. */
function graphSvg(map: ProvinceMap): string {
  const { box, unitSize, points } = layOutGraph(...graphOf(map));
  const at = ({ id }: Province): Point => points.get(id) ?? box;
  const disc = (province: Province, attributes: string): string =>
    `<circle ${attributes} cx="${rounded(at(province).x)}" cy="${rounded(at(province).y)}" r="${rounded(unitSize * DISC)}"/>`;
  const links = pathText(map.provinces.flatMap((from) => from.neighbours.map((to) => [at(from), at(to)])));
  const frame = [box.x, box.y, box.width, box.height].map(rounded);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${frame.join(' ')}">`,
    `<g id="MapLayer" stroke="#8a8168"><rect x="${frame[0]}" y="${frame[1]}" width="${frame[2]}" height="${frame[3]}" fill="#fff" stroke="none"/>`,
    `<path d="${links}"/>`,
    ...map.provinces.map((each) => disc(each, `fill="${each.kind === 'sea' ? '#cfe2e6' : '#f6eed8'}"`)),
    '</g><g id="MouseLayer">',
    ...map.provinces.map((each) => disc(each, `id="${escapeXml(each.id)}"`)),
    '</g></svg>\n',
  ].join('\n');
}

/** The pack's files with a graph for each variant that has no map, in place of any that it names in vain. */
export function withGraphMaps(pack: Pack): InputFile[] {
  const { index, folder } = pack;
  const drawn = new Set(mapsInUse(pack).map(({ input }) => input));
  const bare = pack.variants.filter(({ maps }) => !maps.some(({ file }) => drawn.has(file)));
  const [first] = childrenNamed(index.root, 'VARIANT');
  const graphs = [...new Set(bare.map(({ variant }) => variant.map))];
  const idOf = (map: ProvinceMap): string => `rulescope_graph_${graphs.indexOf(map) + 1}`;
  const definitions = graphs.map((map) => {
    const attributes = {
      id: idOf(map),
      title: 'Graph of adjacencies',
      URI: `${idOf(map)}.svg`,
      thumbURI: '',
    };
    return `${emptyTag(index, 'MAP_DEFINITION', attributes).replace(/ ?\/>$/, '>')}<DESCRIPTION>A graph.</DESCRIPTION></MAP_DEFINITION>`;
  });
  const edits = bare.flatMap(({ element, variant }) => {
    const [map = element] = childrenNamed(element, 'MAP');
    const [old, ...others] = childrenNamed(map, 'MAP_GRAPHIC');
    const ref = idOf(variant.map);
    return old
      ? [...setAttribute(index, old, 'ref', ref), ...others.map((other) => removeElement(index, other))]
      : append(index, map, [emptyTag(index, 'MAP_GRAPHIC', { ref, default: 'true' })]);
  });
  const start = first?.start ?? 0;
  return [
    ...editFiles(pack.files, [replacing(index, start, start, definitions.join('')), ...edits]),
    ...graphs.map((map) => ({
      path: `${folder}${idOf(map)}.svg`,
      bytes: new TextEncoder().encode(graphSvg(map)),
    })),
  ];
}
