import { lineFinder } from '../text.ts';

export interface Break {
  readonly line: number;
  readonly column?: number;
  readonly reason: string;
}

interface Opened {
  readonly name: string;
  readonly at: number;
  /** Whether something has stood inside it, by the look of the lines. */
  filled?: boolean;
  /** Where the first thing begins that, by the look of the lines, stands beside it and not inside. */
  due?: number;
}

const MARKUP = /<!--|<!\[CDATA\[|<\?|<(\/?)([^\s<>/="']*)/g;
const ATTRIBUTE = /\s+([^\s<>/="']+)\s*=\s*("[^"]*"|'[^']*')/y;
const SECTIONS: Readonly<Record<string, readonly [what: string, end: string]>> = {
  '<!--': ['comment', '-->'],
  '<![CDATA[': ['CDATA section', ']]>'],
  '<?': ['instruction', '?>'],
};

/**
 * Where a person would say that XML is broken, and why. A parser stops where it can go no further,
 * which may be far below. The text is known to be broken, and has no DOCTYPE.
 */
export function findBreak(text: string): Break | null {
  const lineAt = lineFinder(text);
  const fault = (at: number, reason: string): Break => ({
    line: lineAt(at),
    column: at - text.lastIndexOf('\n', at - 1),
    reason,
  });
  const open: Opened[] = [];
  // Of nested elements with one name, the indentation tells which lost its closing tag.
  const suspects = new Map<string, Opened>();
  const unclosed = (last: Opened, noticed: number): Break => {
    const { name, at, due = noticed } = suspects.get(last.name) ?? last;
    const end = text.slice(0, due).trimEnd().length;
    return fault(end, `</${name}> is missing after this, to close the <${name}> of line ${lineAt(at)}.`);
  };
  MARKUP.lastIndex = 0;
  for (let found = MARKUP.exec(text); found; found = MARKUP.exec(text)) {
    const { 0: mark, 1: slash, 2: name = '', index: at } = found;
    const section = SECTIONS[mark];
    if (section) {
      const end = text.indexOf(section[1], at + mark.length);
      if (end < 0 || text.slice(at + 1, end).includes(mark))
        return fault(at, `The ${section[0]} that opens here is never closed. End it with ${section[1]}`);
      MARKUP.lastIndex = end;
      continue;
    }
    if (!/^[\p{L}_:]/u.test(name)) return fault(at, 'A "<" must begin a tag. In text, write it as &lt;');
    const tag = readTag(text, MARKUP.lastIndex, `<${slash}${name}>`);
    if ('reason' in tag) return fault(tag.at, tag.reason);
    MARKUP.lastIndex = tag.at;
    if (!slash) {
      const parent = open.at(-1);
      const level = parent && indentAt(text, at) <= indentAt(text, parent.at);
      if (parent && level && (parent.filled || parent.name === name)) parent.due ??= at;
      else if (parent && !level) parent.filled = true;
      if (text[tag.at - 2] !== '/') open.push({ name, at });
      continue;
    }
    const last = open.pop();
    if (!last)
      return fault(at, `</${name}> closes nothing. Remove it, or add the <${name}> that it belongs to.`);
    if (last.name === name) {
      if (indentAt(text, at) < indentAt(text, last.at) && !suspects.has(name))
        suspects.set(name, { due: at, ...last });
    } else if (open.some((outer) => outer.name === name)) return unclosed(last, at);
    else {
      const advice = `Correct the name, or add the <${name}> that it belongs to.`;
      return fault(at, `</${name}> does not close the <${last.name}> of line ${lineAt(last.at)}. ${advice}`);
    }
  }
  const last = open.at(-1);
  return last ? fault(text.trimEnd().length, `The file ends before <${last.name}> is closed.`) : null;
}

/** The first comment in the DOCTYPE that runs on into another, or to the end. It would hide whatever lies between. */
export function findOpenComment(text: string, doctypeEnd = text.length): Break | null {
  for (const { 0: comment, index } of text.slice(0, doctypeEnd).matchAll(/<!--[^]*?(?:-->|(?=<!--)|$)/g)) {
    if (!comment.endsWith('-->'))
      return {
        line: lineFinder(text)(index),
        reason: 'The comment that opens here is never closed. End it with -->',
      };
  }
  return null;
}

/** Not a number where other text comes first on the line, so that no comparison holds. */
function indentAt(text: string, at: number): number {
  return /\n([ \t]*)$/.exec(text.slice(Math.max(at - 200, 0), at))?.[1]?.length ?? NaN;
}

/** The offset after a tag, or the place and cause of its fault. */
function readTag(text: string, from: number, tag: string): { at: number } | { at: number; reason: string } {
  const names = new Set<string>();
  let at = (ATTRIBUTE.lastIndex = from);
  for (let found = ATTRIBUTE.exec(text); found; found = ATTRIBUTE.exec(text)) {
    const [, name = '', value = ''] = found;
    const start = ATTRIBUTE.lastIndex - value.length;
    if (names.has(name)) return { at: start, reason: `${tag} has the attribute ${name} twice. Remove one.` };
    if (/=\s*.$/.test(value) && !/[\s/>]/.test(text.charAt(ATTRIBUTE.lastIndex)))
      return { at: start, reason: `The value of ${name} lacks its closing quote.` };
    names.add(name);
    at = ATTRIBUTE.lastIndex;
  }
  const rest = text.slice(at, at + 200);
  const end = /^\s*\/?>/.exec(rest);
  if (end) return { at: at + end[0].length };
  const [, gap = '', word, quote] = /^(\s*)([^\s<>/=]+)\s*(?:=\s*(["']))?/.exec(rest) ?? [];
  if (!word || (!quote && !rest.includes('=') && !/^[^<]*>/.test(rest)))
    return { at, reason: `The tag ${tag} lacks its closing ">".` };
  if (/^\s*[^\s=]+\s*=\s*[“”„‘’]/.test(rest))
    return {
      at: at + gap.length,
      reason: `In ${tag}, the value of ${word} is in curly quotes. Use straight ones: "…".`,
    };
  const cause = !quote
    ? `write ${word}="…", with the value in quotes, or end the tag before it with ">"`
    : gap
      ? `the value of ${word} lacks its closing quote`
      : `put a space before ${word}`;
  return { at: at + gap.length, reason: `In ${tag}, ${cause}.` };
}
