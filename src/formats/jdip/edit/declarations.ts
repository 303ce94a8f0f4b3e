import { BORDER_ATTRIBUTES } from '../../../core/provinces/borderAttributes.ts';
import type { XmlFile } from '../XmlFile.ts';
import { readDtd } from './dtd.ts';
import { lineEndOf, type TextEdit } from './textEdits.ts';
import { indentAt, replacing } from './xmlEdits.ts';

const BORDER_TYPES: Partial<Record<string, string>> = { id: 'ID #REQUIRED', description: 'CDATA #REQUIRED' };

/** Adds to an adjacency file's DTD what it lacks for borders with these attributes. */
export function declareBorders(file: XmlFile, used: readonly string[]): TextEdit[] {
  const dtd = readDtd(file);
  if (!dtd) return [];
  const { elements, attributes, end } = dtd;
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
  const gap = lineEndOf(file.text) + ((root && indentAt(file.text, root.start)) ?? '');
  const edits = lines.map((line) => replacing(file, end, end, gap + line));
  if (root?.model.startsWith('(') && !root.model.includes('BORDER_DEFINITIONS')) {
    const model = /^\([\w\s,+*?]*\)$/.test(root.model) ? root.model.slice(1, -1) : root.model;
    const { modelStart } = root;
    edits.push(
      replacing(file, modelStart, modelStart + root.model.length, `(BORDER_DEFINITIONS?, ${model})`),
    );
  }
  return edits;
}

/** Declares the attributes that the file's borders use now. */
export function declareUsedBorders(file: XmlFile): TextEdit[] {
  const borders = file.root.children
    .flatMap(({ children }) => children)
    .filter(({ name }) => name === 'BORDER');
  const used = new Set(borders.flatMap(({ attributes }) => [...attributes.keys()]));
  return borders.length > 0 ? declareBorders(file, [...used]) : [];
}
