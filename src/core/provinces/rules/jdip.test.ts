import { describe, expect, it } from 'vitest';
import { corpusJson, corpusList, hasCorpus } from '../../../testing/corpus.ts';
import { bundled, corpusVariant, situationOf } from '../../../testing/variants.ts';
import { isLegal } from '../judge.ts';
import { provinceIdOf } from '../order.ts';
import { touchedBy } from '../piece.ts';
import { standingsIn } from '../ProvinceMap.ts';

const unit = (type, at) => ({ power: 'France', type, at });

/** Every support, convoy and hold that the map allows, as [kind, row of the answers, order, other units]. */
function* probes(situation): Generator<[string, string[], object, object[]]> {
  const { provinces } = situation.map;
  const standings = provinces
    .filter(({ impassable }) => !impassable)
    .flatMap(standingsIn)
    .map(({ type, location }) => situation.pieceFor(unit(type, location.id)));
  const exits = (piece) => piece.location.exits[piece.type].filter(({ province }) => !province.impassable);
  for (const piece of standings) {
    const { at, type, province } = piece;
    yield ['Hold', [at, type], { type: 'hold', unit: piece }, []];
    for (const other of standings.filter((candidate) => candidate.province !== province)) {
      const from = other.province.id;
      if (touchedBy(piece).has(other.province))
        yield [
          'SupportHold',
          [at, type, other.at, other.type],
          { type: 'support', unit: piece, from, to: null },
          [other],
        ];
      for (const to of exits(other).filter((exit) => touchedBy(piece).has(exit.province))) {
        yield [
          'SupportMove',
          [at, type, to.province.id, other.at, other.type],
          { type: 'support', unit: piece, from, to: to.id },
          [other],
        ];
      }
    }
    const shores =
      type === 'fleet' && province.kind === 'sea'
        ? province.neighbours.filter(({ kind }) => kind === 'coastal').map(({ id }) => id)
        : [];
    for (const [from, to] of shores.flatMap((a) => shores.filter((b) => b !== a).map((b) => [a, b]))) {
      const army = unit('army', from);
      yield ['Convoy', [at, type, to, from], { type: 'convoy', unit: piece, from, to }, [army]];
      yield [
        'ConvoyedMove',
        [from, 'army', to, at],
        { type: 'move', unit: army, to, byConvoy: true },
        [piece],
      ];
    }
  }
  for (const piece of standings.filter(({ province }) => situation.variant.centres.has(province.id))) {
    yield ['Build', [piece.at, piece.type], { type: 'build', unit: piece }, []];
  }
}

function blockedUnder(start, order, others) {
  const building = order.type === 'build';
  const units = building ? [] : [order.unit, ...others];
  const owners = { [provinceIdOf(order.unit.at)]: 'France' };
  return !isLegal(start.with({ position: { ...start.position, units, owners } }), order);
}

describe.skipIf(!hasCorpus)('the jdip rule set', () => {
  it('blocks the supports, convoys, holds and builds that jDip blocks', () => {
    const files = corpusList('answers/crossings').flatMap((pack) =>
      corpusList(`answers/crossings/${pack}`).map((file) => `${pack}/${file}`),
    );
    expect(files).toHaveLength(7);
    for (const file of files) {
      const { name, blocked, when, years } = corpusJson(`answers/crossings/${file}`);
      const variant = {
        ...corpusVariant(name).variant,
        wings: true,
        builds: 'any-owned',
        powers: bundled('Standard').variant.powers,
      };
      const all = [...probes(situationOf({ variant }))];
      for (const phase of years.flatMap((year) => [
        `spring ${year} movement`,
        `fall ${year} movement`,
        `fall ${year} adjustment`,
      ])) {
        const start = situationOf({ variant, phase, rules: ['jdip'] });
        const asked = all.filter(([kind]) => (kind === 'Build') === phase.endsWith('adjustment'));
        const actual = asked
          .filter(([, , order, others]) => blockedUnder(start, order, others))
          .map(([kind, row]) => [kind, ...row].join());
        const expected = [...new Set(asked.map(([kind]) => kind))].flatMap((kind) =>
          blocked[kind]
            .filter((row) => when[row.at(-1)].includes(phase))
            .map((row) =>
              [
                kind,
                ...(kind === 'SupportMove' ? row.with(2, provinceIdOf(row[2])) : row).slice(0, -1),
              ].join(),
            ),
        );
        expect(new Set(actual), `${name}, ${phase}`).toEqual(new Set(expected));
      }
    }
  }, 240_000);
});
