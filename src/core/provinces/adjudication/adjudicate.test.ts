import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battle, played } from '../../../testing/turns.ts';
import { bundled, situationOf } from '../../../testing/variants.ts';
import { plausibleOrders, seededPick } from '../../../tools/bench/adjudicationTurns.ts';
import { optionsFor } from '../legalOrders.ts';
import { provinceIdOf } from '../order.ts';
import { formatPhase } from '../phase.ts';
import { standingsIn } from '../ProvinceMap.ts';
import { adjudicate } from './adjudicate.ts';
import { describeEnding, describeResult } from './describe.ts';

const standard = bundled('Standard').variant;

function owning(owners: Record<string, string>, options) {
  const situation = situationOf(options);
  const entries = Object.entries(owners).flatMap(([power, ids]) => ids.split(' ').map((id) => [id, power]));
  return situation.with({ position: { ...situation.position, owners: Object.fromEntries(entries) } });
}

describe('retreats', () => {
  const { next } = battle(
    'Germany: A mun - bur, A ruh S mun - bur, A mar - gas; France: A bur H, A bre - gas, A bel H; England: A hol - bel, F nth S hol - bel',
  );

  it('follow a dislodgement', () => {
    expect(formatPhase(next.phase)).toBe('Spring 1901, Retreat');
    expect(next.position.contested).toEqual(['gas']);
  });

  it.each([
    ['A bur - par, A bel - pic', 'unopposed unopposed', 8],
    ['A bur - pic, A bel - pic', 'bounced bounced', 6],
    ['A bur - mun, A bel disband', 'illegal unopposed no-order', 6],
    ['A bur - gas, A bel - pic', 'illegal unopposed no-order', 7],
    ['A bur - par, A bur - pic, A bel - pic', 'conflicting conflicting unopposed no-order', 7],
  ])('%s', (orders, causes, units) => {
    const after = played(next, orders);
    expect([after.causes, after.units.length, formatPhase(after.phase)]).toEqual([
      causes,
      units,
      'Fall 1901, Movement',
    ]);
  });

  it('may go where a convoyed attacker came from', () => {
    const landing = battle('Italy: A rom - nap, F tys C rom - nap, A apu S rom - nap; Turkey: A nap H');
    expect(played(landing.next, 'Turkey: A nap - rom').units).toContain('A rom');
  });

  it('are passed over when the dislodged unit has nowhere to go', () => {
    const { destroyed, phase, sentences } = battle('Italy: A rom - nap, A apu S rom - nap; Turkey: A nap H');
    expect(destroyed).toEqual([{ power: 'Turkey', type: 'army', at: 'nap' }]);
    expect(formatPhase(phase)).toBe('Fall 1901, Movement');
    expect(sentences[2]).toContain('destroyed');
  });

  it('across a hard border lose to easy ones', () => {
    const start = situationOf({ variant: bundled('Hard Winters').variant, units: '', phase: 'S1901R' });
    const dislodged = ['ven', 'boh'].map((at) => ({ power: 'Italy', type: 'army', at, attackedFrom: null }));
    expect(
      played(start.with({ position: { ...start.position, dislodged } }), 'A ven - tyr, A boh - tyr').causes,
    ).toBe('bounced won');
  });
});

describe('the end of the year', () => {
  it('hands centres over in the fall alone', () => {
    expect(battle('France: A gas - spa').captures).toEqual([]);
    const fall = battle('France: A gas - spa, A bur - mun', { phase: 'F1901M' });
    expect(fall.captures).toEqual([
      { centre: 'spa', from: null, to: 'France' },
      { centre: 'mun', from: 'Germany', to: 'France' },
    ]);
    expect([fall.position.owners.mun, standard.position.owners.mun]).toEqual(['France', 'Germany']);
    expect(formatPhase(fall.phase)).toBe('Fall 1901, Adjustment');
  });

  it('passes over an adjustment with nothing due, and year 0', () => {
    expect(formatPhase(played(situationOf({ phase: 'Fall 1 BC' }), '').phase)).toBe('Spring 1, Movement');
  });

  it('lets a wing blockade a centre, which withholds a build but forces no removal', () => {
    const variant = { ...standard, wings: true };
    const blockade = (units: string) =>
      owning({ France: 'par bre', England: 'lon' }, { variant, phase: 'F1901A', units });
    expect(battle('England: W eng - bre', { variant, phase: 'F1901M' }).captures).toEqual([]);
    expect(played(blockade('England: W bre; France: A gas'), 'Build A par').causes).toBe('illegal');
    expect(played(blockade('England: W bre; France: A gas, A pic'), '').units).toHaveLength(3);
  });

  it('declares a winner, or a draw at a time limit', () => {
    const seventeen = [...standard.centres.keys()]
      .filter((id) => id !== 'spa')
      .slice(0, 17)
      .join(' ');
    const brink = owning({ France: seventeen }, { units: 'France: A gas', phase: 'F1905M' });
    expect(played(brink, '').ending).toBeNull();
    expect(describeEnding(played(brink, 'A gas - spa').ending)).toBe('France wins with 18 centres.');
    const variant = { ...standard, victory: { centres: null, gameLength: 5, yearsWithoutCapture: 2 } };
    const ending = (phase: string, lastCaptureYear: number) =>
      adjudicate(situationOf({ variant, phase }), [], { lastCaptureYear }).ending?.kind;
    expect([ending('F1904M', 1903), ending('F1904M', 1902), ending('F1905M', 1904)]).toEqual([
      undefined,
      'stalemate',
      'time',
    ]);
  });
});

describe('adjustments', () => {
  const russia = (centres: string, units: string, variant = standard) =>
    owning({ Russia: centres }, { variant, units: `Russia: ${units}`, phase: 'F1901A' });

  it.each([
    ['Build A mos, Build A war, Build A sev', 'unopposed unopposed too-many'],
    ['Build A mos, Build A mos', 'unopposed repeated'],
    ['Russia: waive, waive, Build A mos', 'unopposed unopposed too-many'],
    ['Build F mos, Build A rum, Disband A ukr', 'illegal illegal illegal'],
  ])('%s', (orders, causes) => {
    expect(played(russia('mos war sev rum', 'A ukr, A lvn'), orders).causes).toBe(causes);
  });

  it('builds abroad where the variant allows it', () => {
    expect(
      played(russia('mos rum', 'A ukr', { ...standard, builds: 'any-owned' }), 'Build F rum').units,
    ).toEqual(['A ukr', 'F rum']);
  });

  it.each([
    ['the farthest', 'A ukr, A bur', 'A ukr'],
    ['a fleet before an army', 'A fin, F bla', 'A fin'],
    ['the first by name', 'A ukr, A gal', 'A ukr'],
    ['a fleet by the way that it could sail', 'F pru, A boh', 'A boh'],
  ])('in civil disorder removes %s', (_, units, kept) => {
    expect(played(russia('mos', units), '').units).toEqual([kept]);
  });
});

describe('any turn', () => {
  /** A crowded board, with orders that hang together, and a few near misses and second orders among them. */
  const turns = fc
    .record({
      seed: fc.nat(),
      name: fc.constantFrom('Standard', 'Hard Winters', 'Loeb9'),
      rules: fc.constantFrom([], ['jdip']),
      phase: fc.constantFrom('S1902M', 'F1903M'),
    })
    .map(({ seed, name, rules, phase }) => {
      const pick = seededPick(seed);
      const empty = situationOf({ variant: bundled(name).variant, rules, phase, units: '' });
      const units = empty.map.provinces
        .filter(({ impassable }) => !impassable && pick([true, true, true, false]))
        .map((province) => pick(standingsIn(province).filter(({ type }) => type !== 'wing')))
        .map(({ type, location }) => ({
          power: pick(empty.variant.powers.slice(0, 3)).name,
          type,
          at: location.id,
        }));
      const situation = empty.with({ position: { ...empty.position, units } });
      const odd = Object.values(optionsFor(situation, pick(situation.pieces))).flatMap(
        (some) => pick(some) ?? [],
      );
      return { situation, pick, orders: [...plausibleOrders(situation, pick), ...odd] };
    });

  it('ends, whatever the order of its orders, with no unit lost and no province shared', () => {
    const seen = new Set<string>();
    const check = (situation, orders, pick) => {
      const after = adjudicate(situation, orders);
      const pool = [...orders];
      const shuffled = orders.map(() => pool.splice(pool.indexOf(pick(pool)), 1)[0]);
      const again = adjudicate(situation, shuffled);
      expect(again.position).toEqual(after.position);
      expect(orders.map((order) => again.results[shuffled.indexOf(order)])).toEqual(
        after.results.slice(0, orders.length),
      );

      const { units, dislodged } = after.position;
      expect(new Set(units.map(({ at }) => provinceIdOf(at))).size).toBe(units.length);
      const disbanded = after.results.filter(
        ({ order, status }) => order.type === 'disband' || (order.type === 'retreat' && status === 'failed'),
      );
      const roll = (...lists) =>
        lists
          .flat()
          .map(({ power, type }) => `${power} ${type}`)
          .sort();
      expect(
        roll(
          units,
          dislodged,
          after.destroyed,
          disbanded.map(({ order }) => order.unit),
        ),
      ).toEqual(roll(situation.position.units, situation.position.dislodged));
      for (const result of after.results) {
        seen.add(result.cause.kind);
        expect(describeResult(situation, result, after)).not.toMatch(/^$|undefined|NaN|Infinity/);
      }
      return situation.with({ phase: after.phase, position: after.position });
    };
    fc.assert(
      fc.property(turns, ({ situation, orders, pick }) => {
        const next = check(situation, orders, pick);
        if (next.phase.phase === 'retreat') check(next, plausibleOrders(next, pick), pick);
      }),
      { seed: 1901, numRuns: 300 },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(['circle', 'cut', 'convoy-broken', 'conflicting', 'won', 'illegal']),
    );
  });
});
