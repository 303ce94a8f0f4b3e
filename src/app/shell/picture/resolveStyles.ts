/** Properties that children inherit. One is written only where it differs from the parent's. */
const INHERITED =
  `color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-dasharray
  stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit paint-order marker-start marker-mid marker-end
  font-family font-size font-style font-weight font-stretch font-variant-caps font-variant-numeric letter-spacing
  word-spacing text-anchor text-transform dominant-baseline writing-mode direction white-space-collapse visibility
  shape-rendering image-rendering`.split(/\s+/);

/** The others, with the values that need not be written. */
const INITIAL: Readonly<Record<string, string>> = {
  display: 'inline',
  opacity: '1',
  filter: 'none',
  'clip-path': 'none',
  'mask-image': 'none',
  'mix-blend-mode': 'normal',
  'vector-effect': 'none',
  'stop-color': 'rgb(0, 0, 0)',
  'stop-opacity': '1',
  'flood-color': 'rgb(0, 0, 0)',
  'flood-opacity': '1',
  'baseline-shift': '0px',
  'alignment-baseline': 'auto',
  'text-decoration-line': 'none',
};

/** What only the live page has a use for. */
const PAGE_ONLY = /^(class|style|role|tabindex|aria-.*|data-.*|pointer-events)$/;

type Values = ReadonlyMap<string, string>;

/** Ids get a prefix, so that nothing in a pack can stand in for a shape of the app's. */
function renamed(value: string, prefix: string): string {
  return value.replace(/url\(\s*["']?[^#()]*#([^"')]+)["']?\s*\)/g, `url(#${prefix}$1)`);
}

/** Mixed colours compute to `color(srgb …)`, which drawing programs do not read. */
function portable(value: string): string {
  return value.replace(/color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)/g, (_, ...parts: string[]) => {
    const channels = parts.slice(0, 3).map((part) => Math.round(Number(part) * 255));
    return `rgba(${channels.join(', ')}, ${parts[3] ?? 1})`;
  });
}

function declarations(source: Element, style: CSSStyleDeclaration, own: Values, parent: Values): string[][] {
  const moved =
    style.transform !== 'none' && (!source.hasAttribute('transform') || style.transformBox !== 'view-box');
  // An attribute that a style sheet overruled must stay overruled.
  const needed = (name: string, value: string, usual: string | undefined): boolean =>
    value !== '' && (value !== usual || source.hasAttribute(name));
  const display = style.display === 'none' ? 'none' : 'inline';
  const others = Object.keys(INITIAL).map(
    (name) => [name, name === 'display' ? display : style.getPropertyValue(name)] as const,
  );
  const placing = moved ? ['transform', 'transform-origin', 'transform-box'] : [];
  return [
    ...[...own].filter(([name, value]) => needed(name, value, parent.get(name))),
    ...others.filter(([name, value]) => needed(name, value, INITIAL[name])).map((pair) => [...pair]),
    ...placing.map((name) => [name, style.getPropertyValue(name)]),
  ];
}

/** A copy of live SVG that looks the same with no style sheet, and so has none to leak. Null if it shows nothing. */
export function resolved(source: Element, prefix: string, parent: Values = new Map()): Element | null {
  if (!(source instanceof SVGElement) || /^(style|title|foreignObject)$/.test(source.localName)) return null;
  const style = getComputedStyle(source);
  if (style.display === 'none' && !source.id && !source.querySelector('[id]')) return null;
  const copy = document.createElementNS(source.namespaceURI, source.localName);
  const own = new Map(INHERITED.map((name) => [name, style.getPropertyValue(name)]));
  for (const { name, value } of source.attributes) {
    if (PAGE_ONLY.test(name) || own.has(name) || name in INITIAL) continue;
    if (name === 'id') copy.id = prefix + value;
    else
      copy.setAttribute(name, name === 'href' ? value.replace(/^#/, `#${prefix}`) : renamed(value, prefix));
  }
  const css = declarations(source, style, own, parent).map((pair) => pair.join(':'));
  if (css.length > 0) copy.setAttribute('style', portable(renamed(css.join(';'), prefix)));
  for (const child of source.childNodes) {
    const part =
      child instanceof Element ? resolved(child, prefix, own) : child instanceof Text && child.data;
    if (part) copy.append(part);
  }
  return copy;
}
