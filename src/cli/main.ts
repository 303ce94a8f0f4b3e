#!/usr/bin/env node
import { messageOf } from '../formats/InputError.ts';
import { run } from './run.ts';

/** Text from a file must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit());

try {
  const { out, warnings, status } = await run(process.argv.slice(2));
  for (const warning of warnings) console.error(printable(warning));
  console.log(printable(out));
  process.exitCode = status;
} catch (error) {
  console.error(`rulescope: ${printable(messageOf(error))}`);
  process.exitCode = 2;
}
