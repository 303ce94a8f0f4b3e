import { lineEndOf, type TextEdit } from '../../../textEdits.ts';
import { escapeXml } from '../../../xml/entities.ts';
import type { XmlElement } from '../../../xml/xml.ts';
import type { XmlFile } from '../XmlFile.ts';

/** Where an attribute stands in its tag: from the space before its name to its closing quote. */
interface WrittenAttribute {
  readonly name: string;
  readonly start: number;
  readonly valueStart: number;
  readonly end: number;
  readonly quote: string;
}

export function writtenAttributes({ text }: XmlFile, element: XmlElement): WrittenAttribute[] {
  const pattern = /(\s+([^\s=<>/]+)\s*=\s*)("[^"]*"|'[^']*')/y;
  pattern.lastIndex = afterName(element);
  const found: WrittenAttribute[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [, lead = '', name = '', value = ''] = match;
    const valueStart = match.index + lead.length + 1;
    found.push({ name, start: match.index, valueStart, end: pattern.lastIndex, quote: value.charAt(0) });
  }
  return found;
}

function afterName({ start, name }: XmlElement): number {
  return start + 1 + name.length;
}

export function replacing({ path }: XmlFile, from: number, to: number, insert: string): TextEdit {
  return { file: path, from, to, insert };
}

/** Sets one attribute, or with null removes it, and leaves the rest of the tag as it is. */
export function setAttribute(
  file: XmlFile,
  element: XmlElement,
  name: string,
  value: string | null,
): TextEdit[] {
  const all = writtenAttributes(file, element);
  const written = all.findLast((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (value === null) return written ? [replacing(file, written.start, written.end, '')] : [];
  if (!written) {
    const end = all.at(-1)?.end ?? afterName(element);
    return [replacing(file, end, end, attributeText(name, value))];
  }
  const escaped = written.quote === "'" ? escapeXml(value).replaceAll("'", '&apos;') : escapeXml(value);
  return [replacing(file, written.valueStart, written.end - 1, escaped)];
}

function attributeText(name: string, value: string): string {
  return ` ${name}="${escapeXml(value)}"`;
}

export interface ListChange {
  /** What each word becomes. Null takes it out. */
  readonly map?: (word: string) => string | null;
  readonly add?: readonly string[];
  /** Remove the attribute with its last word. */
  readonly optional?: boolean;
}

const LIST_WORD = /([\s,;]*)([^\s,;]+(?: \([^()]*\))?)/g;

const REFERENCE = /([\s,;:]*)([^\s,;:]+(?: \([^()]*\))?)/g;

/** Changes some words of a list, and keeps the spelling and spacing of the others. */
export function editList(file: XmlFile, element: XmlElement, name: string, change: ListChange): TextEdit[] {
  const { map = (word) => word, add = [], optional = false } = change;
  const written = writtenAttributes(file, element).findLast(
    (candidate) => candidate.name.toLowerCase() === name.toLowerCase(),
  );
  const raw = written ? file.text.slice(written.valueStart, written.end - 1) : '';
  // Words that an entity supplies can be changed only by writing them out.
  const expanded = !written || raw.includes('&');
  const list = expanded ? (element.attributes.get(written?.name ?? name) ?? '') : raw;
  const words = [...list.matchAll(name === 'refs' ? REFERENCE : LIST_WORD)].map(
    ([, gap = '', word = '']) => ({ gap, word }),
  );
  const tail = list.slice(words.reduce((length, { gap, word }) => length + gap.length + word.length, 0));
  const spell = (word: string): string => (expanded ? word : escapeXml(word).replaceAll("'", '&apos;'));
  const kept = words.flatMap(({ gap, word }) => {
    const next = map(word);
    return next === null ? [] : { gap, word: next === word ? word : spell(next) };
  });
  const all = [...kept, ...add.map((word) => ({ gap: words[1]?.gap ?? ' ', word: spell(word) }))];
  const result =
    all.map(({ gap, word }, at) => (at === 0 ? (words[0]?.gap ?? '') : gap) + word).join('') + tail;
  if (result === list) return [];
  if (all.length === 0 && optional) return setAttribute(file, element, name, null);
  if (expanded) return setAttribute(file, element, name, result);
  return [replacing(file, written.valueStart, written.end - 1, result)];
}

export function emptyTag(file: XmlFile, name: string, attributes: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([key, value]) => attributeText(key, value));
  return `<${name}${pairs.join('')}${/["']( ?)\/>/.exec(file.text)?.[1] ?? ''}/>`;
}

/** The space before an offset, if nothing else is before it on its line. */
export function indentAt(text: string, offset: number): string | null {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || /[\r\n]/.test(text.charAt(start - 1)) ? text.slice(start, offset) : null;
}

function lineBreakAt({ text }: XmlFile, element: XmlElement): string {
  const indent = indentAt(text, element.start);
  return indent === null ? '' : lineEndOf(text) + indent;
}

function indentStep({ text, root }: XmlFile): string {
  const inner = indentAt(text, root.children[0]?.start ?? root.start) ?? '';
  return inner.slice(indentAt(text, root.start)?.length ?? 0) || '  ';
}

/** Adds lines at the end of an element, indented like its other children. */
export function append(file: XmlFile, parent: XmlElement, lines: readonly string[]): TextEdit {
  const { text } = file;
  const outer = lineBreakAt(file, parent);
  const last = parent.children.at(-1);
  const gap = last ? lineBreakAt(file, last) : outer && outer + indentStep(file);
  const added = lines.map((line) => gap + line).join('');
  if (text.startsWith('/>', parent.end - 2)) {
    return replacing(file, parent.end - 2, parent.end, `>${added}${outer}</${parent.name}>`);
  }
  const closing = text.lastIndexOf('</', parent.end - 1);
  const end = parent.start + text.slice(parent.start, closing).trimEnd().length;
  return replacing(file, end, end, added + (end === closing && !last ? outer : ''));
}

/** Adds lines as the first children, above any comment that heads the present ones. */
export function prepend(file: XmlFile, parent: XmlElement, lines: readonly string[]): TextEdit {
  const [first] = parent.children;
  if (!first) return append(file, parent, lines);
  const open = file.text.indexOf('>', writtenAttributes(file, parent).at(-1)?.end ?? parent.start) + 1;
  return replacing(file, open, open, lines.map((line) => lineBreakAt(file, first) + line).join(''));
}

/** Adds lines after an element, indented like it. */
export function after(file: XmlFile, element: XmlElement, lines: readonly string[]): TextEdit {
  return replacing(
    file,
    element.end,
    element.end,
    lines.map((line) => lineBreakAt(file, element) + line).join(''),
  );
}

export function wrapped(file: XmlFile, name: string, lines: readonly string[]): string[] {
  return [`<${name}>`, ...lines.map((line) => indentStep(file) + line), `</${name}>`];
}

/** Takes the element's line with it, if it has the line to itself. */
export function removeElement(file: XmlFile, { start, end }: XmlElement): TextEdit {
  const indent = indentAt(file.text, start);
  const rest = /[ \t]*(?:\r\n?|\n)/y;
  rest.lastIndex = end;
  const alone = indent !== null && rest.test(file.text);
  return alone ? replacing(file, start - indent.length, rest.lastIndex, '') : replacing(file, start, end, '');
}
