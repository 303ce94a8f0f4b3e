import { LIMITS } from '../../../../formats/limits.ts';

/** What one element has painted on its behalf. */
interface Reference {
  readonly property: string;
  readonly target: Element;
}

const FILTER_INPUTS = ['in', 'in2'];

/** A filter paints an input again for each step that takes it. */
function stepsOf(filter: Element): number {
  const results = new Map<string | null, number>();
  let last = 0;
  for (const step of filter.children) {
    const inputs = [step, ...step.children].flatMap((part) =>
      FILTER_INPUTS.flatMap((name) => part.getAttribute(name) ?? []),
    );
    last = inputs.reduce((sum, input) => sum + (results.get(input) ?? 0), 1 + (inputs.length < 2 ? last : 0));
    results.set(step.getAttribute('result'), last);
  }
  return last;
}

/** Every reference to a definition, whether an attribute or a rule of the style sheet makes it. */
function referencesIn(svg: SVGSVGElement, rules: readonly CSSStyleRule[]): Map<Element, Reference[]> {
  const byId = new Map([svg, ...svg.querySelectorAll('[id]')].reverse().map((found) => [found.id, found]));
  const references = new Map<Element, Reference[]>();
  const note = (element: Element, property: string, id = ''): void => {
    const target = byId.get(id);
    if (target) references.set(element, [...(references.get(element) ?? []), { property, target }]);
  };
  const noteUrls = (element: Element, css: string): void => {
    for (const [, property = '', id] of css.matchAll(/([\w-]*):[^:;]*?url\(\s*["']?#([^"')\s]+)/gi))
      note(element, property, id);
  };
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    for (const { name, value } of element.attributes) {
      if (name === 'href') note(element, name, value.slice(1));
      else if (value.includes('#') && value.includes('('))
        noteUrls(element, name === 'style' ? value : `${name}:${value}`);
    }
  }
  for (const { selectorText, style } of rules.filter((rule) => /url\(/i.test(rule.style.cssText)))
    for (const element of [svg, ...svg.querySelectorAll(selectorText)])
      if (element.matches(selectorText)) noteUrls(element, style.cssText);
  return references;
}

/**
 * Copies, clips, masks, patterns, markers and filters paint other parts of a drawing again, and nested ones multiply.
 * This removes those that are circular or would take the drawing past the limit, and tells whether there were any.
 */
export function limitRepeats(svg: SVGSVGElement, rules: readonly CSSStyleRule[]): boolean {
  const references = referencesIn(svg, rules);
  const costs = new Map<Element, number>();
  const lengthOf = (element: Element): number =>
    (element.getAttribute('d') ?? element.getAttribute('points') ?? '').length;
  /** Paint and markers are handed down to every shape below, copies included, and a marker goes on each corner. */
  const costOfReference = (
    element: Element,
    { property, target }: Reference,
    depth: number,
    size: number,
  ): number => {
    const paint = /^(fill|stroke|marker)/.test(property) && !target.localName.endsWith('Gradient');
    const corners = /^marker(-mid)?$/.test(property)
      ? [element, ...element.querySelectorAll('*')].reduce((sum, shape) => sum + lengthOf(shape) / 4, 1)
      : 1;
    // A definition takes the paint of the groups that it stands in.
    const inherited = ancestorsOf(target)
      .flatMap((group) => references.get(group) ?? [])
      .filter(
        (outer) =>
          /^(fill|stroke|marker)/.test(outer.property) && /^(pattern|marker)$/.test(outer.target.localName),
      )
      .reduce((sum, outer) => sum + (outer.target === target ? 0 : costOf(outer.target, depth + 1)), 1);
    return costOf(target, depth + 1) * inherited * (paint ? Math.max(size, corners) : 1);
  };
  const costOf = (element: Element, depth: number): number => {
    const known = costs.get(element);
    if (known !== undefined) return known;
    if (depth > 2 * LIMITS.nesting) return Infinity;
    // Whoever meets this element again before it is measured has gone round in a circle.
    costs.set(element, Infinity);
    const own = element.localName === 'filter' ? stepsOf(element) : 1 + lengthOf(element) / 1000;
    const size = [...element.children].reduce((sum, child) => sum + costOf(child, depth + 1), own);
    const cost = (references.get(element) ?? []).reduce(
      (sum, reference) => sum + costOfReference(element, reference, depth, sum),
      size,
    );
    costs.set(element, cost);
    return cost;
  };
  const cut = new Set<Element>();
  let left: number = LIMITS.copiedElements;
  for (const [element, own] of references) {
    for (const reference of own.filter(({ target }) => !target.localName.endsWith('Gradient'))) {
      const copy = element.localName === 'use' && reference.property === 'href';
      const cost = costOfReference(element, reference, 0, 1 + element.getElementsByTagName('*').length);
      if (cost <= left) left -= cost;
      else cut.add(copy ? element : reference.target);
    }
  }
  for (const element of cut) element.remove();
  return cut.size > 0;
}

function ancestorsOf({ parentElement }: Element): Element[] {
  return parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];
}
