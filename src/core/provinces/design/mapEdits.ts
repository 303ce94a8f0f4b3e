import { squash } from '../../closest.ts';
import { relabelled } from '../../geometry/planar/arcs.ts';
import { withDrag, withLoop, type Grip } from '../../geometry/planar/reshape.ts';
import type { Point } from '../../geometry/points.ts';
import type { ProvinceDocument } from '../document.ts';
import { provinceIdOf } from '../order.ts';
import { hasCanal } from './coasts.ts';
import {
  bareProvince,
  DesignError,
  freePlaceholder,
  provinceIn,
  terrainOf,
  WATER,
  type Design,
  type Terrain,
} from './design.ts';
import { withIdChanged, withPlacesInRules } from './follow.ts';
import { withoutBordersBetween } from './followBorders.ts';
import { endsIn, linksLess, listedLinks, surveyOf, type Exceptions, type Link } from './links.ts';
import { relinked } from './relink.ts';

/** Where both provinces have one, whose centre and whose unit stay. */
export interface MergeChoices {
  readonly centre?: string;
  readonly unit?: string;
}

function exceptionsBut(design: Design, isDropped: (link: Link) => boolean): Exceptions {
  const { added, removed } = surveyOf(design);
  return {
    added: added.filter((link) => !isDropped(link)),
    removed: removed.filter((link) => !isDropped(link)),
  };
}

function withProvince(
  design: Design,
  id: string,
  change: (province: ProvinceDocument) => ProvinceDocument,
): Design {
  return {
    ...design,
    document: {
      ...design.document,
      provinces: design.document.provinces.map((each) => (each.id === id ? change(each) : each)),
    },
  };
}

/** `kept` gives the whole its name and its terrain. */
export function merge(
  design: Design,
  kept: string,
  gone: string,
  { centre = kept, unit = kept }: MergeChoices = {},
): Design {
  const parted = withoutBordersBetween(design.document, [kept, gone]);
  const [whole, part] = [provinceIn(parted, kept), provinceIn(parted, gone)];
  if (
    !design.arcs.some(
      ({ left, right }) => (left === kept && right === gone) || (left === gone && right === kept),
    )
  )
    throw new DesignError(`${whole.name} and ${part.name} do not touch. Choose a neighbour.`);
  const place = (each: string): string => (provinceIdOf(each) === gone ? kept : each);
  const oneOf = <Each>(all: readonly Each[], idOf: (each: Each) => string, preferred: string): Each[] => {
    const rivals = all.filter((each) => [kept, gone].includes(idOf(each)));
    return all.filter((each) => rivals.length < 2 || !rivals.includes(each) || idOf(each) === preferred);
  };
  const { provinces, centres, units } = parted;
  const document = withPlacesInRules(
    {
      ...parted,
      provinces: provinces.flatMap((each) =>
        each === part
          ? []
          : each === whole
            ? { ...whole, borders: [...new Set([...whole.borders, ...part.borders])] }
            : each,
      ),
      centres: oneOf(centres, ({ id }) => id, centre).map((each) => ({ ...each, id: place(each.id) })),
      units: oneOf(units, ({ at }) => provinceIdOf(at), unit).map((each) => ({
        ...each,
        at: place(each.at),
      })),
    },
    (each) => [place(each)],
  );
  const { drawn } = surveyOf(design);
  const { added, removed } = exceptionsBut(
    design,
    (link) => terrainOf(whole) !== terrainOf(part) && endsIn(link, gone),
  );
  const moved = (links: readonly Link[]): Link[] =>
    links.map((link) => ({ ...link, from: place(link.from), to: place(link.to) }));
  return relinked(
    design,
    { ...design, document, arcs: relabelled(design.arcs, gone, kept) },
    {
      redrawn: [kept],
      canals: [whole, part].some((each) => hasCanal(each, drawn.shores.get(each.id))) ? [kept] : [],
      // A line that was closed to one part stays open if the other could cross it.
      exceptions: {
        added: moved(added),
        removed: linksLess(moved(removed), moved(listedLinks(design.document))),
      },
    },
  );
}

export function withTerrain(design: Design, id: string, terrain: Terrain): Design {
  if (terrainOf(provinceIn(design.document, id)) === terrain) return design;
  const { army, fleet, impassable } = bareProvince(id, '', terrain);
  const after = withProvince(design, id, (province) => ({
    ...province,
    army,
    fleet,
    impassable,
    convoyableCoast: false,
  }));
  return relinked(design, after, {
    redrawn: [id],
    exceptions: exceptionsBut(design, (link) => endsIn(link, id)),
  });
}

/** Makes a province of the inside of a loop: land at sea, and a lake on land. */
export function withIsland(design: Design, loop: readonly Point[]): { design: Design; id: string } {
  const { id, name } = freePlaceholder(design.document);
  const arcs = withLoop(design.arcs, loop, id);
  if (!arcs)
    throw new DesignError('An island needs open room: its outline may not cross itself or another line.');
  const host = arcs.at(-1)?.left;
  const isAtSea =
    host === WATER || design.document.provinces.some((each) => each.id === host && terrainOf(each) === 'sea');
  const document = {
    ...design.document,
    provinces: [...design.document.provinces, bareProvince(id, name, isAtSea ? 'land' : 'sea')],
  };
  return {
    id,
    design: relinked(design, { ...design, document, arcs }, { redrawn: [id], exceptions: surveyOf(design) }),
  };
}

export function withLineDragged(design: Design, grip: Grip, to: Point): Design {
  const arcs = withDrag(design.arcs, grip, to, design.unitSize);
  if (!arcs) throw new DesignError('The line would cross another there. Drag it less far.');
  return relinked(design, { ...design, arcs }, { redrawn: [], exceptions: surveyOf(design) });
}

export function withCanal(design: Design, id: string, isOpen: boolean): Design {
  return relinked(design, design, {
    redrawn: [id],
    canals: isOpen ? [id] : [],
    exceptions: surveyOf(design),
  });
}

/** The links between two provinces are those of the drawing again. */
export function withoutException(design: Design, a: string, b: string): Design {
  const exceptions = exceptionsBut(design, (link) => endsIn(link, a) && endsIn(link, b));
  return relinked(design, design, { redrawn: [], exceptions });
}

export function withName(design: Design, before: string, name: string, id: string): Design {
  const others = design.document.provinces.filter((each) => each.id !== before);
  for (const word of [name, id]) {
    const rival = others.find((each) =>
      [each.id, each.name, ...each.aliases].some((known) => squash(known) === squash(word)),
    );
    if (squash(word) === '') throw new DesignError('A province needs a name and an abbreviation.');
    if (rival) throw new DesignError(`“${word}” already means ${rival.name}. Choose another.`);
  }
  if (!/^[\p{L}][\p{L}\d]*$/u.test(id))
    throw new DesignError('An abbreviation is letters and digits, and begins with a letter.');
  const renamed = withProvince(design, before, (province) =>
    province.name === name ? province : { ...province, name, aliases: [], spelt: undefined },
  );
  return id === before ? renamed : withIdChanged(renamed, before, id);
}
