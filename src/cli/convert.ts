import { withRuleSets } from '../core/logic/rules.ts';
import { convertVariants } from '../formats/variants/convert.ts';
import { ruleSetsIn, UsageError, type Command } from './command.ts';
import { writeNewFiles } from './disk.ts';
import { checkRuleSets, loadSource } from './source.ts';
import { readVariants } from './variants.ts';

export const convert: Command = {
  name: 'convert',
  operands: ['SOURCE'],
  flags: ['to', 'out'],
  required: ['to', 'out'],
  summary: "Write a pack's variants in another format",
  run: ([name = ''], flags) => {
    const { to, out } = flags;
    if (!to || !out)
      throw new UsageError(
        `--${to ? 'out' : 'to'} is missing. For example: rulescope convert Standard --to rulescope --out mine`,
      );
    const source = loadSource(name);
    if (source.kind === 'board')
      throw new UsageError(`${name} is a hex board, and "convert" needs a variant.`);
    checkRuleSets(source, flags);
    const { variants, warnings } = readVariants(source, flags);
    const chosen = variants.map(({ document, maps, problems, extras }) => ({
      extras,
      document: { ...document, rules: withRuleSets(document.rules, ruleSetsIn(flags)) },
      maps,
      problems,
    }));
    const written = convertVariants(chosen, to);
    const [paths, losses] = [writeNewFiles(out, written.files), [...written.losses, ...warnings]];
    return {
      json: { files: paths, losses },
      text: () => [...paths.map((path) => `Wrote ${path}`), ...losses].join('\n'),
    };
  },
};
