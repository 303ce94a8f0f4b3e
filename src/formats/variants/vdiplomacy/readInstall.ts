import type { Point } from '../../../core/geometry/points.ts';
import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { type Classes, absentFolder } from './Classes.ts';
import {
  type PhpNode,
  phpName,
  child,
  parsePhp,
  lineOfNode,
  children,
  nodesIn,
  type PhpFile,
} from './php.ts';
import { type PhpValue, type Scope, textIn, constantOf, entriesIn } from './phpValues.ts';

export interface Territory {
  readonly name: string;
  readonly type: string;
  supply: boolean;
  /** A number from 1, or a name. */
  readonly country: string;
  /** On the large map, and on the small. */
  readonly points: readonly [Point, Point];
  readonly at: SourceLine;
}

export interface Install {
  /** In the order of their numbers. */
  readonly territories: Territory[];
  readonly borders: { from: string; to: string; fleet: boolean; army: boolean; at: SourceLine }[];
  /** What it tells the database afterwards. */
  readonly queries: { sql: string; at: SourceLine }[];
  /** Code that changes the map in some other way. */
  readonly unread: SourceLine[];
}

const isYes = (value: PhpValue): boolean => value === 'Yes' || value === true;
const calledName = (call: PhpNode): string =>
  phpName(child(child(call, 'what'), 'offset') ?? child(call, 'what'));

/** Calls that every install.php makes, and that change no rule. */
const HOUSEKEEPING = /^(runSQL|terrJSON|defined|die|l_[trs]|file_exists|copy|territoriesJSONFile|unset)$/i;

/** Reads the tables of an install.php. The loop over each says what its columns are. */
export function readInstall(first: InputFile, classes: Classes, outer: Scope): Install {
  const install: Install = { territories: [], borders: [], queries: [], unread: [] };
  const variables = new Map<string, PhpValue>();
  const scope: Scope = (name) => variables.get(name) ?? outer(name);
  const included = new Set<InputFile>();

  const include = (input: InputFile): void => {
    included.add(input);
    const file = parsePhp(input);
    for (const statement of file.statements) {
      const at = lineOfNode(file, statement);
      const expression = child(statement, 'expression');
      const target = expression?.kind === 'assign' ? child(expression, 'left') : undefined;
      if (statement.kind === 'foreach') readLoop(file, statement, scope, install);
      else if (expression?.kind === 'include') {
        const path = textIn(constantOf(child(expression, 'target'), scope)) ?? '';
        const [found, folder] = [classes.fileAt(path), /variants\/(\w+)\//.exec(path)?.[1]];
        if (folder && !found) throw absentFolder(at, folder);
        if (found && !included.has(found)) include(found);
        if (!folder && !path.endsWith('variants/install.php')) install.unread.push(at);
      } else if (target?.kind === 'variable' && expression?.operator === '=')
        variables.set(phpName(target), constantOf(child(expression, 'right'), scope));
      else if (target?.kind === 'staticlookup') continue;
      else if (phpName(child(target, 'offset')) === 'supply') {
        const name = constantOf(child(child(target, 'what'), 'offset'), scope);
        const territory = install.territories.find((each) => each.name === name);
        if (territory) territory.supply = isYes(constantOf(child(expression, 'right'), scope));
      } else if (expression?.kind === 'call' && calledName(expression) === 'sql_put')
        install.queries.push({
          sql: textIn(constantOf(children(expression, 'arguments')[0], scope)) ?? '',
          at,
        });
      else if (
        target ||
        nodesIn([statement], 'new').length > 0 ||
        nodesIn([statement], 'call').some((call) => !HOUSEKEEPING.test(calledName(call)))
      )
        install.unread.push(at);
    }
  };
  include(first);
  if (install.territories.length === 0)
    throw new InputError(
      { file: first.path, line: 1 },
      'No territory is listed. Rulescope looks for an array, and a foreach that makes an InstallTerritory of each row.',
    );
  return install;
}

function readLoop(file: PhpFile, loop: PhpNode, scope: Scope, install: Install): void {
  const made = nodesIn([loop], 'new').find((node) => phpName(child(node, 'what')) === 'InstallTerritory');
  const linked = nodesIn([loop], 'call').find((call) => calledName(call) === 'addBorder');
  const columns = children(nodesIn([loop], 'list')[0], 'items').map((item) => phpName(child(item, 'value')));
  const table = constantOf(child(loop, 'source'), scope);
  if (!made && !linked) return void install.unread.push(lineOfNode(file, loop));
  if (!Array.isArray(table) || columns.length === 0)
    throw new InputError(
      lineOfNode(file, loop),
      'This loop needs a plain array, and a list(…) that names its columns. Rulescope does not run PHP.',
    );
  const given = children(made ?? linked, 'arguments').map(phpName);
  const ends = linked ? nodesIn([linked], 'offsetlookup').map((node) => phpName(child(node, 'offset'))) : [];
  // A country's name is turned into its number on the way, so its column has another name.
  const country = columns.includes(given[3] ?? '')
    ? given[3]
    : columns.find((column) => /country/i.test(column));
  for (const { value, node } of entriesIn(table)) {
    const [row, at] = [entriesIn(value), lineOfNode(file, node)];
    const cell = (column = ''): string => {
      const found = row[columns.indexOf(column)]?.value;
      if (typeof found === 'boolean') return found ? 'Yes' : 'No';
      const text = textIn(found);
      if (text === undefined)
        throw new InputError(
          at,
          `This row has no plain value for $${column}. Its columns are: ${columns.join(', ')}.`,
        );
      return text;
    };
    if (made) {
      const [name, type, supply] = given;
      const pointAt = (first: number): Point => {
        const [x = 0, y = 0] = given.slice(first, first + 2).map((column) => Number(cell(column)) || 0);
        return { x, y };
      };
      install.territories.push({
        name: cell(name),
        type: cell(type),
        supply: isYes(cell(supply)),
        country: cell(country),
        points: [pointAt(4), pointAt(6)],
        at,
      });
    } else
      install.borders.push({
        from: cell(ends[0]),
        to: cell(ends[1]),
        fleet: isYes(cell(given[1])),
        army: isYes(cell(given[2])),
        at,
      });
  }
}
