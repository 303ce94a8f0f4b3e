import { type Command, FLAGS } from './command.ts';
import { COMMANDS } from './commands.ts';

export function usageOf({ name, operands, flags, required }: Command): string {
  const options = flags.map((flag) =>
    required?.includes(flag) ? FLAGS[flag].usage : `[${FLAGS[flag].usage}]`,
  );
  return ['rulescope', name, ...operands, ...options].join(' ');
}

export function helpText(): string {
  return [
    'Rulescope: may this piece go there, and if not, why not?',
    '',
    '  rulescope [SOURCE] [--port N] [--no-open]',
    '      Serve the app on 127.0.0.1, with SOURCE open',
    ...COMMANDS.flatMap((command) => [`  ${usageOf(command)}`, `      ${command.summary}`]),
    '',
    'SOURCE is a pack (a folder or a zip), a variant or board file, or a bundled name such as Standard or base.',
    '',
    ...Object.values(FLAGS).map(({ usage, help }) => `  ${usage.padEnd(17)}${help}`),
    '',
    'Exit status: 0 fine, 1 faults found or cases failed, 2 unusable arguments or input.',
  ].join('\n');
}
