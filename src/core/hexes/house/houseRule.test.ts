import { describe, expect, it } from 'vitest';
import { bundledBoard, tableOf } from '../../../testing/hexes.ts';
import { withHouseRule } from '../../logic/houseRules.ts';
import { withChainChoice } from '../../logic/rules.ts';
import { PORT_KINDS } from '../board.ts';
import { cornerOf } from '../grid.ts';
import { plainRules } from '../scenario.ts';
import type { Condition } from './condition.ts';
import { describeHouseRule, EXAMPLE_HOUSE_RULES, type HouseRule } from './houseRule.ts';

const only = (where: Condition, more: Partial<HouseRule> = {}) => ({
  houseRules: [
    {
      name: 'Test',
      effect: 'restrict',
      placements: ['initialSettlement'],
      where,
      enabled: true,
      ...more,
    } as const,
  ],
});
const COAST = { kind: 'coast' } as const;
const PORT = { kind: 'port', ports: PORT_KINDS } as const;
const INLAND = cornerOf([0, 0], 0);

describe('a house rule', () => {
  it.each<[Condition, number]>([
    [COAST, 30],
    [PORT, 18],
    [{ kind: 'port', ports: ['any'] }, 8],
    [{ kind: 'terrain', terrains: ['desert'], compare: 'at least', value: 1 }, 6],
    [{ kind: 'terrain', terrains: ['sea'], compare: 'exactly', value: 2 }, 18],
    [{ kind: 'token', tokens: [6, 8] }, 24],
    [{ kind: 'pips', compare: 'exactly', value: 1 }, 2],
    [{ kind: 'not', of: [COAST] }, 24],
    [{ kind: 'all', of: [COAST, { kind: 'not', of: [PORT] }] }, 12],
    [{ kind: 'any', of: [PORT, { kind: 'not', of: [COAST] }] }, 42],
  ])('with %j leaves %i corners of the base board', (where, count) => {
    expect(tableOf(bundledBoard('base'), only(where)).legal('initialSettlement')).toHaveLength(count);
  });

  it('measures distance from the buildings that it names', () => {
    const table = tableOf(
      bundledBoard('base'),
      only({ kind: 'distance', owner: 'opposing', compare: 'at least', value: 3 }),
    );
    table.put('settlement', 'Blue', INLAND);
    expect(table.legal('initialSettlement', 'Blue')).toHaveLength(50);
    expect(table.legal('initialSettlement', 'Red')).toHaveLength(44);
    expect(table.refusal('initialSettlement', cornerOf([0, 0], 2))).toBe(
      'The house rule “Test” forbids this: an opposing building is 2 corners away.',
    );
  });

  it('measures a city from other buildings, not from the settlement that it replaces', () => {
    const where = { kind: 'distance', owner: 'any', compare: 'at least', value: 3 } as const;
    const table = tableOf(bundledBoard('base'), only(where, { placements: ['city'] }));
    table.put('settlement', 'Red', INLAND);
    expect(table.legal('city')).toHaveLength(1);
    table.put('settlement', 'Blue', cornerOf([0, 0], 2));
    expect(table.legal('city')).toHaveLength(0);
  });

  it("counts the player's own pieces", () => {
    const table = tableOf(
      bundledBoard('base'),
      only({ kind: 'pieces', piece: 'settlement', compare: 'at most', value: 0 }),
    );
    table.put('settlement', 'Red', INLAND);
    expect(table.refusal('initialSettlement', cornerOf([0, 0], 3))).toMatch(/Red has 1 settlement\./);
    expect(table.legal('initialSettlement', 'Blue')).toHaveLength(50);
  });

  it('tells islands apart', () => {
    const isles = bundledBoard('outer-isles');
    const usual = tableOf(isles).legal('initialSettlement').length;
    const opened = (island: 'largest' | 'smaller' | 'home' | 'foreign') =>
      tableOf(isles, only({ kind: 'island', island }, { effect: 'expand' })).legal('initialSettlement')
        .length;
    const all = tableOf(isles).position().layout.landCorners.length;
    expect([opened('largest'), opened('smaller'), opened('home'), opened('foreign')]).toEqual([
      usual,
      all,
      usual,
      all,
    ]);
    expect(all).toBeGreaterThan(usual);
  });

  it('expands without lifting the other rules, and rests while switched off', () => {
    const rules = only(PORT, { effect: 'expand', placements: ['settlement', 'ship'] });
    const table = tableOf(bundledBoard('base'), rules);
    expect(table.legal('settlement')).toHaveLength(18);
    table.put('settlement', 'Blue', table.legal('settlement')[0].at as never);
    expect(table.legal('settlement')).toHaveLength(16);
    const off = { houseRules: [{ ...rules.houseRules[0], enabled: false }] };
    expect(tableOf(bundledBoard('base'), off).legal('settlement')).toHaveLength(0);
  });

  it('forgets a switch thrown in its chain when it is deleted', () => {
    const [rule] = EXAMPLE_HOUSE_RULES;
    const added = withHouseRule(plainRules(), rule.name, rule);
    const off = withChainChoice(added, 'LogicPlaceInitialSettlement', () => ({
      off: ['House:Modest start'],
    }));
    const counts = [added, off].map(
      (rules) => tableOf(bundledBoard('base'), rules).legal('initialSettlement').length,
    );
    expect(counts).toEqual([49, 54]);
    expect(withHouseRule(off, rule.name, null)).toEqual(plainRules());
  });

  it('reads as a sentence', () => {
    expect(EXAMPLE_HOUSE_RULES.map(describeHouseRule)).toEqual([
      'An initial settlement is allowed only where it has at most 10 pips.',
      'An initial settlement or a settlement is allowed only where the nearest opposing building is at least 3 corners away or it is on the coast.',
      'A settlement without a connection is also allowed where it has a port and it does not touch a token numbered 6 or 8.',
    ]);
  });
});
