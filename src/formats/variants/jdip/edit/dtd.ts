import type { XmlFile } from '../XmlFile.ts';

export interface AttributeRule {
  /** `CDATA`, `ID`, `IDREFS`, or a choice such as `(true|false)`. */
  readonly type: string;
  readonly required: boolean;
}

export interface ElementRule {
  /** `EMPTY`, or the children, such as `(UNIQUENAME*, ADJACENCY+)`. */
  readonly model: string;
  /** Offsets of the declaration and of its model. */
  readonly start: number;
  readonly modelStart: number;
}

export interface Dtd {
  readonly elements: ReadonlyMap<string, ElementRule>;
  readonly attributes: ReadonlyMap<string, ReadonlyMap<string, AttributeRule>>;
  /** The offset after its last declaration or comment. */
  readonly end: number;
}

const DECLARATION = /<!--[^]*?-->|<!(ELEMENT|ATTLIST|ENTITY)\s+([^\s(>]+)\s*|("[^"]*"|'[^']*')|>/g;
const ATTRIBUTE =
  /\s*([^\s"'()]+)\s+(\([^()]*\)|[A-Z]+)\s+(#REQUIRED|#IMPLIED|(?:#FIXED\s+)?(?:"[^"]*"|'[^']*'))/gy;

/** The rules of a file's internal DTD. Null if it has none, or takes some from elsewhere. */
export function readDtd({ text, doctype }: XmlFile): Dtd | null {
  const source = doctype ? text.slice(doctype.start, doctype.end) : '';
  if (!doctype || !/^<!DOCTYPE\s+[^\s[]+\s*\[/.test(source)) return null;
  const elements = new Map<string, ElementRule>();
  const attributes = new Map<string, Map<string, AttributeRule>>();
  let open: RegExpExecArray | null = null;
  for (const match of source.matchAll(DECLARATION)) {
    if (match[2] === '%') return null;
    if (match[1]) open = match;
    if (match[0] !== '>' || !open) continue;
    const [head, kind, name = ''] = open;
    const body = source.slice(open.index + head.length, match.index).trimEnd();
    const start = doctype.start + open.index;
    if (kind === 'ELEMENT') elements.set(name, { model: body, start, modelStart: start + head.length });
    if (kind === 'ATTLIST') attributes.set(name, withAttributes(attributes.get(name) ?? new Map(), body));
    open = null;
  }
  const end = doctype.start + source.slice(0, source.lastIndexOf(']')).trimEnd().length;
  return elements.size > 0 ? { elements, attributes, end } : null;
}

function withAttributes(rules: Map<string, AttributeRule>, body: string): Map<string, AttributeRule> {
  for (const [, name = '', type = '', presence] of body.matchAll(ATTRIBUTE)) {
    if (!rules.has(name))
      rules.set(name, { type: type.replace(/\s/g, ''), required: presence === '#REQUIRED' });
  }
  return rules;
}

export function isXmlName(text: string): boolean {
  return /^[\p{L}_:][\p{L}\p{N}_:.-]*$/u.test(text);
}
