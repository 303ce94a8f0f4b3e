/** What a file's internal DTD adds to its content. Nothing outside the file is ever fetched. */
export interface Doctype {
  readonly start: number;
  readonly end: number;
  /** Element name -> attribute name -> default value. */
  readonly defaults: ReadonlyMap<string, ReadonlyMap<string, string>>;
  readonly entities: ReadonlyMap<string, string>;
}

const ATTRIBUTE =
  /([^\s"'()]+)\s+(?:\([^()]*\)|[A-Z]+)\s+(?:#REQUIRED|#IMPLIED|(?:#FIXED\s+)?("[^"]*"|'[^']*'))/y;

/** Finds the DOCTYPE. Returns null if there is none, and its offset if it never closes. */
export function readDoctype(text: string): Doctype | null | number {
  const start = findStart(text);
  if (start < 0) return null;
  const defaults = new Map<string, Map<string, string>>();
  const entities = new Map<string, string>();
  const token = /<!--|"[^"]*"|'[^']*'|[<>[\]]/g;
  let inSubset = false;
  let opened = start;
  token.lastIndex = start + 1;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match;
    if (found === '<!--') {
      const end = text.indexOf('-->', match.index);
      if (end < 0) break;
      token.lastIndex = end + 3;
    } else if (found === '[' || found === ']') inSubset = found === '[';
    else if (found === '<') opened = match.index;
    else if (found === '>' && !inSubset) return { start, end: token.lastIndex, defaults, entities };
    else if (found === '>') {
      readDeclaration(text.slice(opened, match.index), defaults, entities);
      opened = match.index;
    }
  }
  return start;
}

/** Only the declaration, comments and space may come before a DOCTYPE. */
function findStart(text: string): number {
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
    if (text.slice(at, at + 9).toUpperCase() === '<!DOCTYPE') return at;
    if (text.startsWith('<!--', at)) at = text.indexOf('-->', at);
    else if (text.startsWith('<?', at)) at = text.indexOf('?>', at);
    else return -1;
    if (at < 0) return -1;
  }
  return -1;
}

function readDeclaration(
  declaration: string,
  defaults: Map<string, Map<string, string>>,
  entities: Map<string, string>,
): void {
  const [, entity, value] = /^<!ENTITY\s+([^\s%]+)\s+("[^"]*"|'[^']*')/.exec(declaration) ?? [];
  if (entity && value && !entities.has(entity)) entities.set(entity, value.slice(1, -1));
  const [head, element] = /^<!ATTLIST\s+(\S+)/.exec(declaration) ?? [];
  if (!head || !element) return;
  const attributes = defaults.get(element) ?? new Map<string, string>();
  defaults.set(element, attributes);
  let rest = declaration.slice(head.length);
  for (;;) {
    rest = rest.trimStart();
    ATTRIBUTE.lastIndex = 0;
    const [whole, name, quoted] = ATTRIBUTE.exec(rest) ?? [];
    if (!whole || !name) return;
    if (quoted) attributes.set(name, quoted.slice(1, -1));
    rest = rest.slice(whole.length);
  }
}
