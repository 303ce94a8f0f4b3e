import { LIMITS } from '../../limits.ts';
import { type PhpNode, child, phpName, propertyOfThis, children } from './php.ts';

export interface PhpEntry {
  readonly key: string;
  readonly value: PhpValue;
  readonly node: PhpNode;
}

/** Undefined where only running the code could tell. */
export type PhpValue = string | number | boolean | null | readonly PhpEntry[] | undefined;

/** By name: `turn` for `$turn`, and `this.name` for `$this->name`. */
export type Scope = (name: string) => PhpValue;

const LONGEST_TEXT = 100_000;

const OPERATORS = new Map<unknown, (a: number, b: number) => number | boolean>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
  ['==', (a, b) => a === b],
  ['===', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
]);

const FUNCTIONS = new Map([
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['abs', Math.abs],
  ['intval', Math.trunc],
]);

export function textIn(value: PhpValue): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function entriesIn(value: PhpValue): readonly PhpEntry[] {
  return typeof value === 'object' && value !== null ? value : [];
}

/** The value of an expression that is made of literals, arithmetic and the names in scope. */
export function constantOf(node: PhpNode | undefined, scope: Scope, depth = 0): PhpValue {
  if (!node || depth > 4 * LIMITS.nesting) return undefined;
  const inner = (part: PhpNode | undefined): PhpValue => constantOf(part, scope, depth + 1);
  const field = (name: string): PhpValue => inner(child(node, name));
  const joined = (parts: PhpValue[]): PhpValue => {
    const texts = parts.map(textIn);
    return texts.includes(undefined) || texts.reduce((sum, text = '') => sum + text.length, 0) > LONGEST_TEXT
      ? undefined
      : texts.join('');
  };
  switch (node.kind) {
    case 'string':
    case 'nowdoc':
      return String(node.value);
    case 'number':
      return Number(node.value);
    case 'boolean':
      return Boolean(node.value);
    case 'nullkeyword':
      return null;
    case 'variable':
      return scope(phpName(node));
    case 'propertylookup':
      return scope(`this.${propertyOfThis(node)}`);
    case 'encapsed':
      return joined(children(node, 'value').map((part) => inner(child(part, 'expression'))));
    case 'unary':
      return node.type === '-' ? -Number(field('what')) : undefined;
    case 'retif': {
      const test = field('test');
      return test === undefined ? undefined : field(test ? 'trueExpr' : 'falseExpr');
    }
    case 'bin': {
      const [left, right] = [field('left'), field('right')];
      if (node.type === '.') return joined([left, right]);
      return textIn(left) && textIn(right)
        ? OPERATORS.get(node.type)?.(Number(left), Number(right))
        : undefined;
    }
    case 'call': {
      const [name, first] = [phpName(child(node, 'what')), inner(children(node, 'arguments')[0])];
      // The site's translation of a text or a path.
      if (/^l_[trs]$/.test(name)) return first;
      return typeof first === 'number' ? FUNCTIONS.get(name)?.(first) : undefined;
    }
    case 'array': {
      let next = 0;
      // Of two entries with one key, the last counts.
      const entries = new Map<string, PhpEntry>();
      for (const item of children(node, 'items')) {
        const key = textIn(inner(child(item, 'key'))) ?? String(next);
        if (/^\d+$/.test(key)) next = Math.max(next, Number(key) + 1);
        entries.set(key, {
          key,
          value: inner(item.kind === 'entry' ? child(item, 'value') : item),
          node: item,
        });
      }
      return [...entries.values()];
    }
    default:
      return undefined;
  }
}

/** What a run of assignments, tests and returns gives back, if that can be told from the scope. */
export function returnedBy(body: PhpNode | undefined, outer: Scope): PhpValue {
  const locals = new Map<string, PhpValue>();
  const scope: Scope = (name) => (locals.has(name) ? locals.get(name) : outer(name));
  const pending = body ? [body] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const expression = child(node, 'expression');
    if (node.kind === 'return') return constantOf(child(node, 'expr'), scope);
    if (node.kind === 'block') for (const each of children(node, 'children').reverse()) pending.push(each);
    else if (expression?.kind === 'assign')
      locals.set(phpName(child(expression, 'left')), constantOf(child(expression, 'right'), scope));
    else if (node.kind === 'if') {
      const test = constantOf(child(node, 'test'), scope);
      if (test === undefined) return undefined;
      pending.push(...children(node, test ? 'body' : 'alternate'));
    }
  }
  return undefined;
}
