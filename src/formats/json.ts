import { parse, type ValueNode } from '@humanwhocodes/momoa';
import * as v from 'valibot';
import { listOf } from '../core/words.ts';
import { checkFileSize, type InputFile } from './files.ts';
import { InputError, messageOf } from './InputError.ts';
import { LIMITS } from './limits.ts';
import { whole } from './schemas.ts';
import { decodeText, lineFinder } from './text.ts';

export type JsonPath = readonly (string | number)[];

/** A JSON file's value, and the way back from a path in it to a line. */
export interface JsonFile {
  readonly value: unknown;
  lineOf(path: JsonPath): number;
  faultAt(path: JsonPath, reason: string): InputError;
}

export function readJson({ path: file, bytes }: InputFile, mostBytes?: number): JsonFile {
  checkFileSize(file, bytes.length, mostBytes);
  const text = decodeText(bytes, file).text.replace(/\r\n?/g, '\n');
  checkNesting(text, file);
  // Places cost far more to parse than values, so they wait until one is asked for.
  let tree: ValueNode | undefined;
  const lineOf = (path: JsonPath): number => nodeAt((tree ??= parse(text).body), path).loc.start.line;
  const faultAt = (path: JsonPath, reason: string): InputError =>
    new InputError(
      { file, line: lineOf(path) },
      path.length > 0 ? `${describePath(path)}: ${reason}` : reason,
    );
  try {
    return { value: JSON.parse(text), lineOf, faultAt };
  } catch (error) {
    throw syntaxFault(text, file, error);
  }
}

export function validate<Output>(json: JsonFile, schema: v.GenericSchema<unknown, Output>): Output {
  const result = v.safeParse(schema, json.value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  if (issue.type === 'max_length' && issue.message.startsWith('Invalid'))
    throw json.faultAt(
      path,
      `This is too long: the limit is ${String(issue.requirement)}, and it has ${issue.received}.`,
    );
  if (issue.kind === 'validation') throw json.faultAt(path, issue.message);
  if (issue.type === 'strict_object' && issue.expected === 'never')
    throw json.faultAt(path, 'There is no such field. Is it misspelt?');
  if (issue.received === 'undefined') throw json.faultAt(path, 'This is missing.');
  throw json.faultAt(
    path,
    `Expected ${inWords(issue.expected ?? '')}, but found ${inWords(issue.received.slice(0, 60))}.`,
  );
}

const TYPE_WORDS = new Map([
  ['Array', 'a list'],
  ['Object', 'an object'],
  ['string', 'text'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
]);

/** Valibot writes types as TypeScript does: `("settlement" | "city")`. */
function inWords(type: string): string {
  const choices = /^\((.*)\)$/.exec(type)?.[1]?.split(' | ') ?? [type];
  return listOf(
    choices.map((choice) => TYPE_WORDS.get(choice) ?? choice),
    'or',
  );
}

function syntaxFault(text: string, file: string, fallback: unknown): InputError {
  if (text.trim() === '') return new InputError({ file, line: 1 }, 'The file is empty.');
  let error = fallback;
  try {
    parse(text);
  } catch (located) {
    error = located;
  }
  const line = v.is(v.object({ line: v.number() }), error) ? error.line : 1;
  const cause = messageOf(error)
    .replace(/ \(\d+:\d+\)$/, '')
    .replace(/token R(Brace|Bracket) found\./, 'closing bracket. Is there a comma too many before it?');
  return new InputError({ file, line }, `This is not valid JSON. ${cause}`);
}

function checkNesting(text: string, file: string): void {
  let depth = 0;
  let quoted = false;
  for (const { 0: mark, index } of text.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') quoted = !quoted;
    if (quoted) continue;
    if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > LIMITS.nesting) {
      const line = lineFinder(text)(index);
      throw new InputError({ file, line }, `The JSON nests deeper than the limit of ${LIMITS.nesting}.`);
    }
  }
}

/** The deepest node that the path reaches. */
export function nodeAt(node: ValueNode, [step, ...rest]: JsonPath): ValueNode {
  let child: ValueNode | undefined;
  if (node.type === 'Array' && typeof step === 'number') child = node.elements[step]?.value;
  if (node.type === 'Object') {
    child = node.members.findLast(
      ({ name }) => name.type === 'String' && name.value.toLowerCase() === String(step).toLowerCase(),
    )?.value;
  }
  return child ? nodeAt(child, rest) : node;
}

/** One entry of a list to a line, so that files can be read, edited and compared. */
export function laidOut(value: unknown, indent = ''): string {
  const inner = `${indent}  `;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item === 'number')) return JSON.stringify(value);
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`;
  }
  const fields = Object.entries(value).flatMap(([key, field]) =>
    field === undefined ? [] : `${inner}"${key}": ${laidOut(field, inner)}`,
  );
  return `{\n${fields.join(',\n')}\n${indent}}`;
}

/** Refuses a version that this Rulescope cannot read. `what` is what a newer one did. */
export function readVersion(json: JsonFile, newest: number, what: string): number {
  const { version } = validate(json, v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) }));
  if (version <= newest) return version;
  throw json.faultAt(
    ['version'],
    `A newer Rulescope ${what} as version ${version}; this one reads up to version ${newest}.`,
  );
}

export function describePath(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step))
    .join('');
}
