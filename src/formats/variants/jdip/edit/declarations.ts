import { BORDER_ATTRIBUTES } from '../../../../core/provinces/borderAttributes.ts';
import { lineEndOf, type TextEdit } from '../../../textEdits.ts';
import { descendants } from '../../../xml/svg.ts';
import type { XmlFile } from '../XmlFile.ts';
import { readDtd, type Dtd, type ElementRule } from './dtd.ts';
import { indentAt, replacing } from './xmlEdits.ts';

const BORDER_TYPES: Partial<Record<string, string>> = { id: 'ID #REQUIRED', description: 'CDATA #REQUIRED' };

/** Adds to an adjacency file's DTD what it lacks for borders with these attributes. */
export function declareBorders(file: XmlFile, used: readonly string[]): TextEdit[] {
  const dtd = readDtd(file);
  if (!dtd) return [];
  const { elements, attributes } = dtd;
  const missing = BORDER_ATTRIBUTES.filter(
    (name) => used.includes(name) && !attributes.get('BORDER')?.has(name),
  );
  const lines = [
    !elements.has('BORDER_DEFINITIONS') && '<!ELEMENT BORDER_DEFINITIONS (BORDER+)>',
    !elements.has('BORDER') && '<!ELEMENT BORDER EMPTY>',
    ...missing.map((name) => `<!ATTLIST BORDER ${name} ${BORDER_TYPES[name] ?? 'CDATA #IMPLIED'}>`),
    !attributes.get('PROVINCE')?.has('borders') && '<!ATTLIST PROVINCE borders IDREFS #IMPLIED>',
  ].filter((line) => line !== false);
  const root = elements.get(file.root.name);
  const allowed = !root || root.model.includes('BORDER_DEFINITIONS');
  return [
    ...addDeclarations(file, dtd, lines),
    ...(allowed ? [] : extendModel(file, root, (rest) => `BORDER_DEFINITIONS?, ${rest}`)),
  ];
}

export function declareAttribute(file: XmlFile, element: string, name: string, type: string): TextEdit[] {
  const dtd = readDtd(file);
  if (!dtd || dtd.attributes.get(element)?.has(name)) return [];
  return addDeclarations(file, dtd, [`<!ATTLIST ${element} ${name} ${type}>`]);
}

function addDeclarations(file: XmlFile, { elements, end }: Dtd, lines: readonly string[]): TextEdit[] {
  const [first] = elements.values();
  const gap = lineEndOf(file.text) + ((first && indentAt(file.text, first.start)) ?? '');
  return lines.map((line) => replacing(file, end, end, gap + line));
}

function extendModel(
  file: XmlFile,
  { model, modelStart }: ElementRule,
  extend: (rest: string) => string,
): TextEdit[] {
  if (!model.startsWith('(') || model.includes('#PCDATA')) return [];
  const rest = /^\([\w\s,+*?]*\)$/.test(model) ? model.slice(1, -1) : model;
  return [replacing(file, modelStart, modelStart + model.length, `(${extend(rest)})`)];
}

/** Declares an empty element as the file uses it, and lets it come last in the elements that hold it. */
export function declareElement(file: XmlFile, name: string): TextEdit[] {
  const dtd = readDtd(file);
  const parents = descendants(file.root).filter(({ children }) =>
    children.some((child) => child.name === name),
  );
  const uses = parents.flatMap(({ children }) => children.filter((child) => child.name === name));
  if (!dtd || uses.some(({ content }) => content.length > 0)) return [];
  const keys = new Set(uses.flatMap(({ attributes }) => [...attributes.keys()]));
  const rules = [...new Set(parents.map((parent) => parent.name))].flatMap(
    (parent) => dtd.elements.get(parent) ?? [],
  );
  return [
    ...addDeclarations(file, dtd, [
      `<!ELEMENT ${name} EMPTY>`,
      ...[...keys].map((key) => `<!ATTLIST ${name} ${key} CDATA #IMPLIED>`),
    ]),
    ...rules.flatMap((rule) =>
      rule.model.includes(name) ? [] : extendModel(file, rule, (rest) => `${rest}, ${name}*`),
    ),
  ];
}

/** Declares the attributes that the file's borders use now. */
export function declareUsedBorders(file: XmlFile): TextEdit[] {
  const borders = file.root.children
    .flatMap(({ children }) => children)
    .filter(({ name }) => name === 'BORDER');
  const used = new Set(borders.flatMap(({ attributes }) => [...attributes.keys()]));
  return borders.length > 0 ? declareBorders(file, [...used]) : [];
}
