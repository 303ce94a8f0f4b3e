import crc32 from 'crc-32';
import { Engine } from 'php-parser';
import { memoWeak } from '../../../core/memo.ts';
import { type InputFile, checkFileSize } from '../../files.ts';
import { InputError, messageOf } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { decodeText } from '../../text.ts';
import type { SourceLine } from '../VariantFormat.ts';

/** A node of php-parser's tree. Its fields differ by kind, so they are reached by name. */
export interface PhpNode {
  readonly kind: string;
  readonly loc: {
    readonly start: { readonly line: number; readonly offset: number };
    readonly end: { readonly offset: number };
  } | null;
  readonly [field: string]: unknown;
}

export interface PhpFile {
  readonly path: string;
  readonly text: string;
  readonly statements: readonly PhpNode[];
}

const isNode = (value: unknown): value is PhpNode =>
  typeof value === 'object' && value !== null && 'kind' in value;

export function child(node: PhpNode | undefined, field: string): PhpNode | undefined {
  const value = node?.[field];
  return isNode(value) ? value : undefined;
}

export function children(node: PhpNode | undefined, field: string): PhpNode[] {
  return [node?.[field]].flat().filter(isNode);
}

/** Of a variable, a class, a method or a constant. */
export function phpName(node: PhpNode | undefined): string {
  return typeof node?.name === 'string' ? node.name : node?.name ? phpName(child(node, 'name')) : '';
}

/** `name`, given `$this->name`. */
export function propertyOfThis(node: PhpNode | undefined): string | undefined {
  return node?.kind === 'propertylookup' && phpName(child(node, 'what')) === 'this'
    ? phpName(child(node, 'offset'))
    : undefined;
}

export function lineOfNode({ path }: PhpFile, node: PhpNode | undefined): SourceLine {
  return { file: path, line: node?.loc?.start.line ?? 1 };
}

/** These nodes and all below them, each with how many arrays, calls and blocks it lies in. */
function* walk(roots: readonly PhpNode[]): Generator<[PhpNode, number]> {
  const pending = roots.map((node): [PhpNode, number] => [node, 0]).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    const [node, depth] = next;
    const below = depth + Number(node.kind === 'array' || node.kind === 'call' || node.kind === 'block');
    for (const part of Object.values(node).flat().reverse()) if (isNode(part)) pending.push([part, below]);
  }
}

export function nodesIn(roots: readonly PhpNode[], kind: string): PhpNode[] {
  const found: PhpNode[] = [];
  for (const [node] of walk(roots)) if (node.kind === kind) found.push(node);
  return found;
}

/** Version 7 still takes all that older variants write. */
const newEngine = (): Engine =>
  new Engine({ parser: { version: '7.4' }, lexer: { short_tags: true }, ast: { withPositions: true } });

/** PHP as a tree. Nothing in it is ever run. */
export const parsePhp = memoWeak(({ path, bytes }: InputFile): PhpFile => {
  checkFileSize(path, bytes.length, LIMITS.phpBytes);
  const { text } = decodeText(bytes, path);
  const engine = newEngine();
  const tooDeep = (line: number): InputError =>
    new InputError(
      { file: path, line },
      `The PHP is nested more than ${LIMITS.nesting} deep, which is the limit.`,
    );
  let statements: PhpNode[];
  try {
    const program: unknown = engine.parseCode(text, path);
    statements = isNode(program) ? children(program, 'children') : [];
  } catch (error) {
    const line = Number(Reflect.get(Object(Reflect.get(engine.lexer, 'yylloc')), 'first_line')) || 1;
    if (error instanceof RangeError) throw tooDeep(line);
    const cause = messageOf(error)
      .replace(/^Parse Error : |\s+on line \d+$| \(T_\w+\)/g, '')
      .slice(0, 200);
    throw new InputError({ file: path, line }, `This is not valid PHP: ${cause}.`);
  }
  for (const [node, depth] of walk(statements))
    if (depth > LIMITS.nesting) throw tooDeep(node.loc?.start.line ?? 1);
  return { path, text, statements };
});

/** The same for two copies of some code that differ only in comments, spacing, braces, letter case and kind of quotes. */
export function fingerprintOf({ text }: PhpFile, { loc }: PhpNode): string {
  const tokens: unknown[] = newEngine().tokenGetAll(
    `<?php ${text.slice(loc?.start.offset, loc?.end.offset)}`,
  );
  const words = tokens.flatMap((token) =>
    Array.isArray(token)
      ? /COMMENT|OPEN_TAG/.test(String(token[0]))
        ? []
        : String(token[1])
      : String(token),
  );
  return shortHash(
    words
      .join('')
      .replace(/[\s{}'"]/g, '')
      .toLowerCase(),
  );
}

export function shortHash(text: string): string {
  return (crc32.str(text) >>> 0).toString(36);
}
