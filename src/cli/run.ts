import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { NameIndex } from '../core/closest.ts';
import { messageOf } from '../formats/InputError.ts';
import { FLAGS, UsageError, type Command, type FlagName, type Flags } from './command.ts';
import { COMMANDS } from './commands.ts';
import { helpText, usageOf } from './help.ts';
import { PACKAGE_ROOT } from './paths.ts';
import { serve } from './serve.ts';
import { isSource } from './source.ts';

export interface Result {
  readonly out: string;
  readonly warnings: readonly string[];
  readonly status: 0 | 1;
}

const COMMON_FLAGS: readonly FlagName[] = ['json', 'variant', 'rules'];

/** Carries out a command line. Throws for unusable arguments or input. */
export async function run(args: readonly string[]): Promise<Result> {
  const plain = (out: string): Result => ({ out, warnings: [], status: 0 });
  const { values: flags, positionals } = parse(args);
  const [first, ...operands] = positionals;
  if (flags.help || first === 'help') return plain(helpText());
  if (flags.version) return plain(version());
  const command = COMMANDS.find(({ name }) => name === first);
  if (!command) {
    refuseUnknownCommand(first, operands);
    checkFlags('Serving the app', ['port', 'no-open'], flags);
    return plain(`Rulescope is at ${(await serve(first, flags)).address}\nPress Ctrl+C to stop it.`);
  }
  checkFlags(`"${command.name}"`, command.flags, flags);
  checkOperands(command, operands);
  const { json, text, status = 0, warnings = [] } = await command.run(operands, flags);
  return { out: flags.json ? JSON.stringify(json, null, 2) : text(), warnings, status };
}

function parse(args: readonly string[]): { values: Flags; positionals: string[] } {
  try {
    return parseArgs({ args: [...args], options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${messageOf(error).split(/\.\s/)[0]}. See rulescope --help.`);
  }
}

function version(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string })
    .version;
}

function refuseUnknownCommand(word: string | undefined, rest: readonly string[]): void {
  if (word === undefined) return;
  const names = COMMANDS.map(({ name }) => name);
  const [meant] = new NameIndex(names.map((name) => [name, name])).suggest(word);
  if (rest.length === 0 && (!meant || isSource(word))) return;
  const hint = meant ? `Did you mean "${meant}"?` : `The commands are ${names.join(', ')}.`;
  throw new UsageError(`There is no command "${word}". ${hint}`);
}

function checkFlags(subject: string, allowed: readonly FlagName[], flags: Flags): void {
  const odd = (Object.keys(flags) as FlagName[]).find(
    (flag) => ![...COMMON_FLAGS, ...allowed].includes(flag),
  );
  if (odd) throw new UsageError(`${subject} does not take --${odd}. See rulescope --help.`);
}

function checkOperands(command: Command, given: readonly string[]): void {
  const missing = command.operands[given.length];
  const extra = command.operands.at(-1)?.endsWith('…') ? undefined : given[command.operands.length];
  if (missing === undefined && extra === undefined) return;
  const fault = missing
    ? `${missing} is missing`
    : `"${extra}" is one argument too many; quote text that has spaces`;
  throw new UsageError(`${fault}. Usage: ${usageOf(command)}`);
}
