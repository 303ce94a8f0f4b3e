/** What a drawing needs. Nothing here positions a box, animates, or defines a font or a variable. */
const PROPERTY =
  /^(fill|stroke|font|text|marker|stop|flood|color|clip|mask|white-space)(-|$)|^(opacity|display|visibility|overflow-[xy]|filter|paint-order|vector-effect|(shape|image)-rendering|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|writing-mode|direction|mix-blend-mode|transform(-origin|-box)?)$/;

const HARMLESS_FUNCTION =
  /^(|rgba?|hsla?|var|calc|matrix|translate[xy]?|scale[xy]?|rotate|skew[xy]|blur|drop-shadow)$/i;

/** True if a value can name nothing outside the drawing. An escape could hide such a name. */
export function isContained(value: string): boolean {
  if (value.includes('\\')) return false;
  const pieces = value.split('(');
  return pieces.slice(1).every((argument, index) => {
    const name = /[a-z-]*$/i.exec(pieces[index]?.slice(-20) ?? '')?.[0] ?? '';
    return name.toLowerCase() === 'url' ? /^ *["']?#/.test(argument) : HARMLESS_FUNCTION.test(name);
  });
}

/** jDip knows the generic fonts by their Java names. */
export function mendFontNames(css: string): string {
  return css.replace(/\bsansserif\b/gi, 'sans-serif').replace(/\bmonospaced\b/gi, 'monospace');
}

/** jDip takes a font size without a unit, which browsers drop. */
function mendFontSizes(css: string): string {
  return css.replace(/(font-size\s{0,9}:\s{0,9}[\d.]{1,20})(?=\s*(?:[;}!]|$))/gi, '$1px');
}

/** The browser parses the text, in a sheet that belongs to no page and so fetches nothing. */
export function styleRules(css: string): CSSStyleRule[] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(mendFontSizes(mendFontNames(css)));
  return [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
}

/** Without `!important`, so that the app has the last word. */
function cleanDeclarations(style: CSSStyleDeclaration): string {
  return [...style]
    .map((name) => ({ name, value: style.getPropertyValue(name) }))
    .filter(({ name, value }) => PROPERTY.test(name) && value !== '' && isContained(value))
    .map(({ name, value }) => `${name}:${value}`)
    .join(';');
}

/** Keeps plain rules that paint the drawing, and drops every at-rule and all that reaches outside it. */
export function cleanStyleSheet(css: string): string {
  return styleRules(css)
    .filter(({ selectorText }) => !/:host|::|&/i.test(selectorText))
    .map(({ selectorText, style }) => `${selectorText}{${cleanDeclarations(style)}}`)
    .join('\n');
}

export function cleanStyleAttribute(css: string): string {
  const [rule] = styleRules(`*{${css}}`);
  return rule ? cleanDeclarations(rule.style) : '';
}
