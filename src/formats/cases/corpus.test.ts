import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeResult } from '../../core/provinces/adjudication/describe.ts';
import { otherOutcomes } from '../../core/provinces/adjudication/otherOutcomes.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { corpusList, corpusPath, hasCorpus } from '../../testing/corpus.ts';
import { bundled, corpusVariant } from '../../testing/variants.ts';
import { parseCaseFile, readCaseFile } from './readCaseFile.ts';
import { describeDifference, runCase } from './runCase.ts';
import { writeCase } from './writeCase.ts';

const read = (path: string) => readCaseFile({ path, bytes: readFileSync(corpusPath(path)) });
const files = () => corpusList('jdip/cases').map((name) => read(`jdip/cases/${name}`));
const cases = () => files().flatMap((file) => file.cases);

function runAll(texts, find, rules: string[] = []) {
  const engine = provinceEngine(rules);
  return texts.map((text) => runCase(text, find(text.variant.text).variant, engine));
}

const failures = (runs) =>
  runs
    .filter((run) => !run.passed)
    .map(
      (run) =>
        `${run.text.name}: ${run.error?.message ?? run.differences.map(describeDifference).join('; ')}`,
    );

describe.skipIf(!hasCorpus)('the corpus cases', () => {
  it.each([[[]], [['jdip']]])('all pass with the rule sets %j', (rules) => {
    expect(cases()).toHaveLength(247);
    expect(failures(runAll(cases(), corpusVariant, rules))).toEqual([]);
  });

  it.each([
    ['preferred', 'datc', 5],
    ['1971', '1971', 2],
  ])('of datc/%s.txt pass under %s, and each hangs on a choice', (name, preset, count) => {
    const { cases: texts } = read(`datc/${name}.txt`);
    const runs = runAll(texts, bundled, [preset]);
    expect([runs.length, failures(runs)]).toEqual([count, []]);
    expect(failures(runAll(texts, bundled))).toHaveLength(count);
    for (const { situation, orders, adjudication } of runs)
      expect(
        otherOutcomes(situation, orders, adjudication).filter(({ choice }) =>
          situation.engine.ruleSets.includes(choice),
        ),
      ).toHaveLength(1);
  });

  it('warns only of the case without an END', () => {
    expect(files().flatMap((file) => file.warnings.map(({ text }) => text))).toEqual([
      expect.stringMatching(/^Case 10\.K .* has no END/),
    ]);
  });

  it('pass on the bundled Standard, as do the 150 turns', () => {
    const turns = read('answers/standard-turns.txt').cases;
    const standard = cases().filter(({ variant }) => variant.text === 'Standard');
    expect(turns).toHaveLength(150);
    expect(standard.length).toBeGreaterThan(170);
    expect(failures(runAll([...standard, ...turns], bundled))).toEqual([]);
  });

  it('can each be put into words, written out and read back', () => {
    for (const { text, situation, orders, adjudication } of runAll(cases(), corpusVariant)) {
      for (const result of adjudication.results) {
        expect(describeResult(situation, result, adjudication)).toMatch(/^[A-Z].*[.)]$/s);
      }
      const [written] = parseCaseFile(writeCase(text.name, situation, orders), 'saved.txt').cases;
      const again = runCase(written, situation.variant, situation.engine);
      expect(failures([again])).toEqual([]);
      expect(again.situation.position).toEqual(situation.position);
    }
  });
});
