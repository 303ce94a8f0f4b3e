import { LIMITS } from '../../../../formats/limits.ts';

/** Removes each `use` that is circular, or whose copies would take the drawing past the limit. */
export function limitCopies(svg: SVGSVGElement): void {
  const byId = new Map(
    [svg, ...svg.querySelectorAll('[id]')].reverse().map((found) => [`#${found.id}`, found]),
  );
  const sizes = new Map<Element, number>();

  const sizeOf = (element: Element, depth: number): number => {
    const known = sizes.get(element);
    if (known !== undefined) return known;
    if (depth > 2 * LIMITS.nesting) return Infinity;
    // Whoever meets this element again before it is measured has gone round in a circle.
    sizes.set(element, Infinity);
    const used = element.localName === 'use' ? byId.get(element.getAttribute('href') ?? '') : undefined;
    const own = 1 + (element.getAttribute('d') ?? element.getAttribute('points') ?? '').length / 1000;
    const size = (used ? [used] : [...element.children]).reduce(
      (sum, part) => sum + sizeOf(part, depth + 1),
      own,
    );
    sizes.set(element, size);
    return size;
  };

  let left: number = LIMITS.copiedElements;
  for (const use of svg.querySelectorAll('use')) {
    const size = sizeOf(use, 0);
    if (size > left) use.remove();
    else left -= size;
  }
}
