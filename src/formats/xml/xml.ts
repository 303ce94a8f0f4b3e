import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { InputError, messageOf } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { lineFinder } from '../text.ts';
import { type Doctype, readDoctype } from './doctype.ts';
import { entityExpander } from './entities.ts';
import { findBreak, findOpenComment } from './findBreak.ts';

export interface XmlElement {
  /** As written, with its prefix. */
  readonly name: string;
  /** With the DTD's defaults filled in. */
  readonly attributes: ReadonlyMap<string, string>;
  /** Elements and text, in order. */
  readonly content: readonly (XmlElement | string)[];
  readonly children: readonly XmlElement[];
  readonly line: number;
  /** Offsets of the whole element in the text that was parsed. */
  readonly start: number;
  readonly end: number;
}

export interface XmlDocument {
  readonly root: XmlElement;
  readonly doctype: Doctype | null;
}

/** A node as fast-xml-parser gives it with `preserveOrder`. */
type RawNode = Record<string | symbol, unknown>;

const ATTRIBUTES = ':@';
const TEXT = '#text';
const CDATA = '#cdata';
const PREFIX = '@';
const POSITION = XMLParser.getMetaDataSymbol() as symbol;

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  attributeNamePrefix: PREFIX,
  cdataPropName: CDATA,
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  processEntities: false,
  trimValues: false,
  maxNestedTags: LIMITS.nesting * 2,
});

/** Reads XML into a tree that knows its lines. Throws a located `InputError` if it is not well formed. */
export function parseXml(source: string, file: string): XmlDocument {
  const lineAt = lineFinder(source);
  const doctype = readDoctype(source);
  if (typeof doctype === 'number') {
    const { line, reason } = findOpenComment(source) ?? {
      line: lineAt(doctype),
      reason: 'The DOCTYPE is never closed. It should end with "]>".',
    };
    throw new InputError({ file, line }, reason);
  }
  const text = forParser(source, doctype);
  validate(text, file);
  const expand = entityExpander(doctype?.entities ?? new Map());
  let line = 1;

  const convert = (node: RawNode, depth: number): XmlElement | string => {
    if (TEXT in node) return expand(String(node[TEXT]));
    if (CDATA in node) return (node[CDATA] as RawNode[]).map((part) => part[TEXT]).join('');
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES) ?? '';
    const position = node[POSITION] as { startIndex?: number; endIndex?: number } | undefined;
    const { startIndex: start = 0, endIndex: end = start } = position ?? {};
    line = lineAt(start);
    if (depth > LIMITS.nesting) throw new RangeError(TOO_DEEP);
    const attributes = new Map(doctype?.defaults.get(name));
    for (const [key, value] of Object.entries((node[ATTRIBUTES] ?? {}) as Record<string, string>)) {
      attributes.set(key.slice(PREFIX.length), expand(value.replace(/[\t\n]/g, ' ')));
    }
    const content = (node[name] as RawNode[]).map((child) => convert(child, depth + 1));
    return {
      name,
      attributes,
      content,
      children: content.filter(isElement),
      line: lineAt(start),
      start,
      end,
    };
  };

  try {
    const root = (parser.parse(text) as RawNode[]).map((node) => convert(node, 1)).find(isElement);
    if (!root) throw new Error('There is no XML element in this file.');
    return { root, doctype };
  } catch (error) {
    const reason = messageOf(error);
    // The validator passes over what follows the root element.
    const broken = /not closed/.test(reason) ? findBreak(text) : null;
    if (broken)
      throw new InputError({ file, line: broken.line }, `This is not well-formed XML. ${broken.reason}`);
    throw new InputError({ file, line }, /nested tags/i.test(reason) ? TOO_DEEP : reason);
  }
}

const TOO_DEEP = `Elements are nested more than ${LIMITS.nesting} deep, which is past the limit.`;

const SOUND_DECLARATION = /^<\?xml( \w+="[\w.-]+")+ ?\?>/;

/** Blanks the DOCTYPE and a faulty declaration, which the parser cannot take, and keeps every offset and line. */
export function forParser(source: string, doctype: Doctype | null): string {
  const blank = (part: string): string => part.replace(/[^\r\n]/g, ' ');
  const { start, end } = doctype ?? { start: 0, end: 0 };
  const text = source.slice(0, start) + blank(source.slice(start, end)) + source.slice(end);
  // Any change makes a second copy of the text, which every attribute would keep alive.
  const declared = SOUND_DECLARATION.test(text) ? text : text.replace(/^\s*<\?xml\s[^>]*\?>/, blank);
  return declared.replace(/\r(?!\n)/g, '\n');
}

function validate(text: string, file: string): void {
  if (text.trim() === '') throw new InputError({ file, line: 1 }, 'The file is empty.');
  const result = XMLValidator.validate(text);
  if (result === true) return;
  const { reason, ...place } = findBreak(text) ?? {
    line: result.err.line,
    reason: result.err.msg.includes("'&'") ? 'A "&" must be written as &amp;' : result.err.msg.slice(0, 300),
  };
  throw new InputError({ file, ...place }, `This is not well-formed XML. ${reason}`);
}

function isElement(node: XmlElement | string): node is XmlElement {
  return typeof node !== 'string';
}

/** Child elements by name, in any letter case. */
export function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  const wanted = name.toLowerCase();
  return parent?.children.filter((child) => child.name.toLowerCase() === wanted) ?? [];
}

/** An attribute by name, in any letter case, trimmed. */
export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const wanted = name.toLowerCase();
  let found: string | undefined;
  // The last match wins, since what was written follows the DTD's defaults.
  for (const [key, value] of element?.attributes ?? []) if (key.toLowerCase() === wanted) found = value;
  return found?.trim();
}

export function textOf(element: XmlElement | undefined): string {
  return element?.content.map((part) => (isElement(part) ? textOf(part) : part)).join('') ?? '';
}
