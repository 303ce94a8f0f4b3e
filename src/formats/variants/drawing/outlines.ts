import { flattenPath } from '../../../core/geometry/flattenPath.ts';
import type { Point } from '../../../core/geometry/points.ts';
import { shapeFrom, type FillRule } from '../../../core/geometry/rings.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { FARTHEST, hrefOf, lengthIn, localName, numbersIn } from '../../xml/svg.ts';
import type { XmlElement } from '../../xml/xml.ts';
import { TOO_MANY_POINTS } from './countPoints.ts';

/** What an element takes from those around it. */
interface Context {
  readonly transform: string;
  readonly rule: FillRule;
}

export type OutlineReader = (element: XmlElement) => Point[][];

const GROUPS = new Set(['g', 'a', 'switch', 'svg']);

/** Gives the shape that any element fills, in the root's coordinates, working each out once. */
export function outlineReader(
  file: string,
  elements: readonly XmlElement[],
  tolerance: number,
): OutlineReader {
  const parents = new Map(elements.flatMap((parent) => parent.children.map((child) => [child, parent])));
  const byId = new Map(elements.toReversed().map((element) => [`#${element.attributes.get('id')}`, element]));
  const known = new Map<XmlElement, Point[][]>();
  let work = 0;

  const spend = (amount: number, { line }: XmlElement): void => {
    if ((work += amount) > LIMITS.outlinePoints) throw new InputError({ file, line }, TOO_MANY_POINTS);
  };

  const around = (element: XmlElement): Context => {
    const parent = parents.get(element);
    return parent && parents.has(parent) ? enter(parent, around(parent)) : { transform: '', rule: 'nonzero' };
  };

  const read = (element: XmlElement, outer: Context, trail: readonly XmlElement[]): Point[][] => {
    if (trail.includes(element) || trail.length > LIMITS.nesting) return [];
    // Paid before the work is done: a point takes some ten characters.
    const paid = [...element.attributes.values()].reduce((sum, { length }) => sum + length, 0) / 10;
    spend(5 + paid + outer.transform.length / 10, element);
    const context = enter(element, outer);
    const d = pathOf(element);
    if (d === '') {
      const name = localName(element);
      const used = name === 'use' ? byId.get(hrefOf(element) ?? '') : undefined;
      const parts = used ? [used] : GROUPS.has(name) ? element.children : [];
      return parts.flatMap((part) => read(part, context, [...trail, element]));
    }
    const rings = flattenPath(d, context.transform, tolerance).filter((ring) => ring.every(isNear));
    spend(Math.max(rings.flat().length - paid, 0), element);
    return shapeFrom(rings, context.rule);
  };

  return (element) => {
    const rings = known.get(element) ?? read(element, around(element), []);
    known.set(element, rings);
    return rings;
  };
}

function isNear({ x, y }: Point): boolean {
  return Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST;
}

function enter(element: XmlElement, outer: Context): Context {
  const { attributes } = element;
  const placed = ['use', 'svg'].includes(localName(element));
  const shift = placed ? `translate(${lengthIn(element, 'x') ?? 0} ${lengthIn(element, 'y') ?? 0})` : '';
  const rule =
    /fill-rule\s*:\s*(\w+)/.exec(attributes.get('style') ?? '')?.[1] ?? attributes.get('fill-rule');
  return {
    transform: `${outer.transform} ${attributes.get('transform') ?? ''} ${shift}`.trim(),
    rule: rule === 'evenodd' || rule === 'nonzero' ? rule : outer.rule,
  };
}

/** Any of SVG's basic shapes as a path; empty for other elements. */
function pathOf(element: XmlElement): string {
  const at = (name: string): number => lengthIn(element, name) ?? 0;
  switch (localName(element)) {
    case 'path':
      return element.attributes.get('d') ?? '';
    case 'polygon':
    case 'polyline': {
      const numbers = numbersIn(element.attributes.get('points'));
      return `M${numbers.slice(0, numbers.length - (numbers.length % 2)).join(' ')}`;
    }
    case 'rect':
      return `M${at('x')} ${at('y')}h${at('width')}v${at('height')}h${-at('width')}`;
    case 'circle':
    case 'ellipse': {
      const [across, down] = [at('rx') || at('r'), at('ry') || at('r')];
      const half = `a${across} ${down} 0 0 1`;
      return `M${at('cx') - across} ${at('cy')}${half} ${2 * across} 0${half} ${-2 * across} 0`;
    }
    default:
      return '';
  }
}
