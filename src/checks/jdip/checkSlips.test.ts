import { expect, it } from 'vitest';
import { editFiles } from '../../formats/editFiles.ts';
import { bundledPacks, textFile } from '../../testing/variants.ts';
import { checkPack } from '../provinces/checkPack.ts';

const europe = bundledPacks[0];

function slipped(name: string, from: string | RegExp, to: string) {
  const files = europe.files.map((file) =>
    file.path.endsWith(name)
      ? textFile(file.path, new TextDecoder().decode(file.bytes).replace(from, to))
      : file,
  );
  return { ...europe, files };
}

const serious = (pack) => checkPack(pack).filter(({ severity }) => severity !== 'note');

it.each([
  ['graph/wrong-type', 'standard_adjacency.xml', /("North Sea">.*?type=)"xc"/s, '$1"mv"', 'Write "xc"'],
  ['graph/wrong-type', 'standard_adjacency.xml', /("Bohemia">.*?type=)"mv"/s, '$1"xc"', 'Write "mv"'],
  ['graph/misnamed', 'standard_adjacency.xml', 'shortname="boh"', 'shortname="bho"', 'Write "boh"'],
  ['setup/misnamed', 'variants.xml', '<POWER name="Turkey"', '<POWER name="Sultanate"', 'Write "Turkey"'],
])('one slip is one %s, with the fix that mends it all: %s, %s', (code, file, from, to, label) => {
  const pack = slipped(file, from, to);
  const problems = serious(pack);
  expect(problems).toMatchObject([{ code, fixes: [{ label }] }]);
  expect(serious({ ...pack, files: editFiles(pack.files, problems[0].fixes[0].edits) })).toEqual([]);
});

it('offers first to retype a list for fleets that says "mv" again', () => {
  const pack = slipped('standard_adjacency.xml', /("Brest">.*?type=)"xc"/s, '$1"mv"');
  const [first] = serious(pack);
  expect(first.code).toBe('graph/repeated-type');
  expect(serious({ ...pack, files: editFiles(pack.files, first.fixes[0].edits) })).toEqual([]);
});

it('does not take a shore for water when its list for armies has an unknown type', () => {
  const pack = slipped('standard_adjacency.xml', /("Albania">.*?type=)"mv"/s, '$1"zz"');
  expect(serious(pack).map(({ code }) => code)).toEqual(['graph/unknown-type']);
});
