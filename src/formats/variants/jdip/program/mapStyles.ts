import { rounded } from './mapParts.ts';

/** The rules that a map's `css` lacks. `colours` is by power. */
export function jdipStyles(unit: number, colours: ReadonlyMap<string, string>, css: string): string[] {
  const defined = new Set(css.match(/(?<=\.)[\p{L}\p{N}_-]+/gu));
  const width = (share: number): string => `fill:none;stroke-width:${rounded(share * unit)}`;
  const dashes = (on: number): string => `stroke-dasharray:${rounded(on * unit)},${rounded(0.15 * unit)}`;
  const styles = new Map([
    ['order-strong', 'fill:none'],
    ['order-strong-casing', 'fill:none;stroke:#222'],
    ['order-plain', width(0.14)],
    ['order-support', `${width(0.14)};${dashes(0.15)}`],
    ['order-convoy', `${width(0.14)};${dashes(0.45)}`],
    ['order-casing', `${width(0.22)};stroke:#222;opacity:0.5`],
    ['nopower', 'fill:none'],
    ['scnopower', 'fill:#222;stroke:#222'],
    ['unordered', 'fill:#e2372b;fill-opacity:0.6'],
  ]);
  const rules = [...styles].flatMap(([name, rule]) => (defined.has(name) ? [] : `.${name} {${rule}}`));
  const classes = [...colours].map(([power, colour]) => ({
    name: power.toLowerCase().replace(/^\d/, 'X$&'),
    colour,
  }));
  const firstWords = classes.map(({ name }) => firstWord(name));
  // "south korea" is also of the class `korea`, so its own rule must come later.
  for (const { name, colour } of classes.toSorted(
    (a, b) => Number(isWord(b.name)) - Number(isWord(a.name)),
  )) {
    const word = firstWord(name);
    const isShared = name !== word && firstWords.indexOf(word) !== firstWords.lastIndexOf(word);
    const looks = {
      '': `fill:${colour};fill-opacity:0.3`,
      // The symbols' letters are black, and must show on a dark colour too.
      unit: `fill:${colour};fill-opacity:0.7`,
      sc: `fill:${colour};fill-opacity:1;stroke:#222`,
    };
    for (const [kind, rule] of Object.entries(looks)) {
      const selector = selectorFor(kind + name);
      const isStyled = (!isShared && defined.has(kind + word)) || (!isWord(name) && css.includes(selector));
      if (!isStyled) rules.push(`${selector} {${rule}}`);
    }
  }
  return rules;
}

const isWord = (name: string): boolean => /^\p{L}[\p{L}\p{N}_-]*$/u.test(name);
const firstWord = (name: string): string => name.split(/\s/)[0] ?? '';

/** jDip puts a power's name into a class attribute as it is, with any spaces and stops. */
function selectorFor(name: string): string {
  if (isWord(name)) return `.${name}`;
  // jDip reads no escapes, so they are only a last resort that keeps the style sheet whole.
  const quote = name.includes('"') ? "'" : '"';
  const escaped = name.replace(
    new RegExp(String.raw`[${quote}\\]|(?<=\]\])>`, 'g'),
    (mark) => `\\0000${mark.charCodeAt(0).toString(16)}`,
  );
  return `[class=${quote}${escaped}${quote}]`;
}
