import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './corpus.ts';

/** The manual's programs, each with the output that its comments promise. */
export const manualExamples = ['docs/rule-sets.md', 'docs/commands.md'].flatMap((page) =>
  [...readFileSync(join(projectRoot, page), 'utf8').matchAll(/```ts\r?\n(.*?)```/gs)].map(
    ([, code = ''], at) => ({
      name: `example ${at + 1} in ${page}`,
      code,
      promised: [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => output),
    }),
  ),
);
