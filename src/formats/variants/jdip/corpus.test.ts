import { describe, expect, it } from 'vitest';
import { moveModifier } from '../../../core/provinces/modifiers.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { corpusJson, corpusList, hasCorpus } from '../../../testing/corpus.ts';
import { bundled, corpusVariant, situationOf } from '../../../testing/variants.ts';
import { inspectVariant, listBorders, listOrders } from '../reports.ts';

const answersIn = (folder: string) =>
  corpusList(folder).flatMap((pack) =>
    corpusList(`${folder}/${pack}`).map((file) => corpusJson(`${folder}/${pack}/${file}`)),
  );

function expectSameBoard(variant, answer) {
  const report = inspectVariant(variant);
  expect(report.adjacency).toEqual(answer.adjacency);
  expect(report.supplyCenters).toEqual(answer.supplyCenters);
  expect(Object.fromEntries(report.units.map(({ at, ...unit }) => [at, unit]))).toEqual(answer.units);
  expect(report.start).toBe(formatPhase(answer.startingPhase));
  expect(report.impassable).toEqual(answer.impassable);
}

describe.skipIf(!hasCorpus)('the corpus', () => {
  it('holds 35 variants, each read as jDip reads it', () => {
    const answers = answersIn('answers/variants');
    expect(answers).toHaveLength(35);
    for (const answer of answers) {
      const { variant, problems } = corpusVariant(answer.name);
      expectSameBoard(variant, answer);
      expect(problems.filter(({ blocking }) => blocking)).toEqual([]);
      expect(variant.powers.map(({ name }) => name).toSorted()).toEqual(
        answer.powers.map(({ name }) => name).toSorted(),
      );
      expect(`OptionValue.${variant.builds}`).toBe(answer.ruleOptions['Option.builds']);
      expect(variant.wings).toBe(answer.ruleOptions['Option.wings'].endsWith('enabled'));
      expect(variant.victory.centres).toBe(answer.victory.supplyCenters);
      for (const { id, kind, name } of variant.map.provinces) {
        expect({ kind, fullName: name }).toEqual({
          kind: answer.provinces[id].kind,
          fullName: answer.provinces[id].fullName,
        });
      }
    }
  });

  it('gives the first moves that jDip gives', () => {
    for (const { name, startMoves, impassable, oddities } of answersIn('answers/variants')) {
      for (const { at, type, moves } of listOrders(situationOf({ variant: corpusVariant(name).variant }))
        .units) {
        const isReal = (to) =>
          to !== at &&
          !impassable.includes(to) &&
          !oddities.refToMissingCoast.includes(`${type} ${at}>${to}`);
        const expected = (startMoves[at]?.direct ?? []).filter(isReal);
        expect(moves, `${name}: ${at}`).toEqual(expected);
      }
    }
  });

  it.each([
    ['Standard', 'stdVariants/standard'],
    ['Fleet Rome', 'stdVariants/fleet-rome'],
    ['1898', 'stdVariants/1898'],
    ['Loeb9', 'loeb9/loeb9'],
  ])('agrees with the bundled %s', (name, path) => {
    expect.hasAssertions();
    expectSameBoard(bundled(name).variant, corpusJson(`answers/variants/${path}.json`));
  });

  it('has every order of 60 Standard positions listed', () => {
    const positions = corpusJson('answers/standard-orders.json');
    expect(positions).toHaveLength(60);
    for (const { phase, units } of positions) {
      const text = units.map(({ power, type, at }) => `${power}: ${type} ${at}`).join(';');
      expect(listOrders(situationOf({ phase, units: text })).units).toMatchObject(units);
    }
  });

  it('has the moves, retreats and modifiers of its borders listed as jDip has them', () => {
    for (const { name, blocked, when, modifiers } of answersIn('answers/crossings')) {
      const { variant } = corpusVariant(name);
      for (const phase of new Set<string>(when.flat())) {
        const listed = listBorders(situationOf({ variant, phase, rules: ['jdip'] })).blocked;
        for (const [order, rows] of [
          ['move', blocked.Move],
          ['retreat', blocked.Retreat],
        ]) {
          const expected = rows
            .filter((row) => row[0] !== row[2] && when[row[3]].includes(phase))
            .map((row) => row.slice(0, 3).join());
          const actual = listed
            .filter((row) => row.order === order)
            .map(({ from, unit, to }) => [from, unit, to].join());
          expect(new Set(actual), `${name}, ${phase}`).toEqual(new Set(expected));
        }
      }
      const { map } = variant;
      expect(listBorders(situationOf({ variant })).modifiers).toHaveLength(modifiers.length);
      for (const [from, , to, modifier] of modifiers)
        expect(moveModifier(map.location(from), map.province(to))).toBe(modifier);
    }
  });
});
