import { describe, expect, it } from 'vitest';
import { bundled, packOf, situationOf, tinyPackTexts } from '../../testing/variants.ts';
import { balanceOf } from './balance.ts';

const turnsOf = (variant, power: string, options = {}) =>
  Object.fromEntries(balanceOf(situationOf({ variant }), options).find((row) => row.power === power)!.turns);

describe('balanceOf', () => {
  const standard = bundled('Standard').variant;

  it('takes the nearest unit of the power', () => {
    expect(turnsOf(standard, 'France')).toMatchObject({
      par: 0,
      spa: 1,
      por: 2,
      bel: 2,
      mun: 2,
      lon: 2,
      tun: 3,
    });
  });

  it('carries an army over one sea, once a fleet is there', () => {
    expect(turnsOf(standard, 'England')).toMatchObject({ bel: 2, par: 3, mun: 4 });
    expect(turnsOf(standard, 'England', { convoys: false })).not.toHaveProperty('par');
  });

  it('waits at a border, which may never open', () => {
    const behind = (conditions: string) =>
      packOf(tinyPackTexts({ borders: `<BORDER id="b" description="" ${conditions}/>`, on: { dun: 'b' } }))
        .variants[0]!.variant;
    expect(turnsOf(behind('season="Fall"'), 'Red').dun).toBe(1);
    expect(turnsOf(behind('season="Spring"'), 'Red').dun).toBe(2);
    expect(turnsOf(behind('year="1901, 1910"'), 'Red').dun).toBe(21);
    expect(turnsOf(behind('unitTypes="Army"'), 'Red')).not.toHaveProperty('dun');
  });

  it('builds for a power that starts without units', () => {
    const variant = { ...standard, position: { ...standard.position, units: [] } };
    expect(turnsOf(variant, 'Russia')).toMatchObject({ nwy: 1, fin: 1, swe: 2 });
  });
});
