import { describe, expect, it } from 'vitest';
import { parseOrder } from '../../formats/orders/parseOrder.ts';
import { explainOrder, listOrders } from '../../formats/variants/reports.ts';
import { bundled, packOf, situationOf, tinyPackTexts } from '../../testing/variants.ts';
import { addUnit, changeOwner, relocateUnit } from './editPosition.ts';
import { judge, supposingDislodged } from './judge.ts';
import { remarksOn } from './orderWords.ts';
import { reachOf } from './reach.ts';

const why = (order, setting = {}) => explainOrder(situationOf(setting), order);
const unitsOf = (setting) =>
  Object.fromEntries(listOrders(situationOf(setting)).units.map((unit) => [unit.at, unit]));
const winters = bundled('Hard Winters').variant;

describe('the reason for a refusal', () => {
  it.each([
    ['A par - mun', 'France: A par', 'LogicAdjacent', 'Paris and Munich are not adjacent.'],
    ['A lon - bel', 'England: A lon', 'LogicFleetChain', 'not adjacent, and no chain of fleets'],
    ['A lvp - iri', 'England: A lvp', 'LogicTerrain', 'Irish Sea is water'],
    ['F kie - mun', 'Germany: F kie', 'LogicTerrain', 'Munich is inland'],
    ['A mar - swi', 'France: A mar', 'LogicPassable', 'Switzerland is impassable.'],
    [
      'F stp/sc - bar',
      'Russia: F stp/sc',
      'LogicCrossable',
      'on the south coast of St. Petersburg, and only the north',
    ],
    ['F rom - ven', 'Italy: F rom', 'LogicCrossable', 'share no coast'],
    ['F gas - spa/sc', 'France: F gas', 'LogicRightCoast', 'only the north coast of Spain, not the south'],
    ['F por - spa', 'France: F por', 'LogicRightCoast', 'must name a coast'],
    ['F spa/nc - spa/sc', 'France: F spa/nc', 'LogicElsewhere', 'from one coast of Spain to another'],
    ['A bre - pic', 'France: F bre', 'LogicUnitStands', 'is a French fleet, not an army'],
    ['Italy: F bre H', 'France: F bre', 'LogicUnitStands', 'not an Italian fleet'],
    ['A par S A par', 'France: A par', 'LogicOtherUnitStands', 'cannot support itself'],
    ['A par S A bur', 'France: A par', 'LogicOtherUnitStands', 'no unit in Burgundy'],
    [
      'F eng S A lon - bel',
      'England: F eng, A lon',
      'LogicFleetChain',
      'runs through the fleet in English Channel',
    ],
    ['F con C A bul - ank', 'Turkey: F con, A bul', 'LogicCanConvoy', 'on a coast cannot convoy'],
    ['F kie C A hol - ber', 'Germany: F kie, A hol', 'LogicCanConvoy', 'no exception for Kiel'],
    [
      'F mao C A wal - lon',
      'England: F eng, F mao, A wal',
      'LogicOnRoute',
      'No route from Wales to London runs through Mid',
    ],
    ['F nth C F lon - bel', 'England: F nth, F lon', 'LogicOnlyArmiesAreConvoyed', 'not a fleet'],
    ['A lon - eng - bel', 'England: F nth, A lon', 'LogicNamedRoute', 'names English Channel, but no fleet'],
    ['Remove A par', 'France: A par', 'LogicRightPhase', 'a retreat or an adjustment phase'],
    ['F par - bre', 'France: F par', 'LogicCrossable', 'Paris is inland, so a fleet there cannot sail'],
    ['Build A par', '', 'LogicRightPhase', 'belongs to an adjustment phase'],
  ])('%s with %s is %s', (order, units, rule, reason) => {
    expect(why(order, { units })).toMatchObject({
      legal: false,
      rule,
      reason: expect.stringContaining(reason),
    });
  });

  it('has no word of convoys for an inland army', () => {
    expect(JSON.stringify(why('A par - mun'))).not.toMatch(/convoy/i);
  });

  it("gives a border's description and conditions, or a sentence made from them", () => {
    expect(why('F nwg - bar', { variant: winters, units: 'England: F nwg', phase: 'F1901M' }).reason).toBe(
      'Pack ice closes the Barents Sea in the fall. (Border of Barents Sea: fleets, in the fall.)',
    );
    const borders = '<BORDER id="b" description="" from="ash" unitTypes="army" year="odd"/>';
    const { variant } = packOf(tinyPackTexts({ borders, on: { dun: 'b' } })).variants[0];
    expect(why('A ash - dun', { variant }).reason).toContain('Closed to armies from Ashford in odd years.');
  });
});

describe('legal orders', () => {
  it.each([
    ['F mar S F gas - spa', 'France: F mar, F gas'],
    ['F gas - spa', 'France: F gas'],
    ['A gas - spa/nc', 'France: A gas'],
    ['F eng S A lon - bel', 'England: F eng, F nth, A lon'],
    ['F nth C A wal - lon', 'England: F eng, F nth, A wal'],
    ['A lon - nth - bel', 'England: F nth, A lon'],
  ])('include %s with %s', (order, units) => {
    expect(why(order, { units })).toMatchObject({ legal: true, reason: null });
  });

  it('name coasts for fleets and never for armies', () => {
    const { mao, mos } = unitsOf({ units: 'France: F mao; Russia: A mos' });
    expect(mao.moves.filter((to) => to.startsWith('spa'))).toEqual(['spa/nc', 'spa/sc']);
    expect(mos.moves).toEqual(['lvn', 'sev', 'stp', 'ukr', 'war']);
  });

  it('offer a fleet only the convoys that run through it', () => {
    const { eng, mao, wal } = unitsOf({ units: 'England: F eng, F mao, A wal' });
    expect(mao.convoys).toEqual(['wal-bre', 'wal-gas', 'wal-naf', 'wal-por', 'wal-spa']);
    expect(eng.convoys).toContain('wal-lon');
    expect(wal.byConvoy).toEqual(['bel', 'bre', 'gas', 'lon', 'naf', 'pic', 'por', 'spa']);
  });

  it('let a fleet on a convoyable coast convoy, but not to its own province', () => {
    const texts = tinyPackTexts();
    texts['tiny.xml'] = texts['tiny.xml'].replace('shortname="bay"', '$& isConvoyableCoast="true"');
    const { variant } = packOf(texts).variants[0];
    expect(unitsOf({ variant, units: 'Red: A ash, F bay' }).bay.convoys).toEqual(['ash-cob']);
  });

  it('let a wing cross land and sea', () => {
    const setup = '<RULEOPTIONS><RULEOPTION name="OPTION_WINGS" value="VALUE_WINGS_ENABLED"/></RULEOPTIONS>';
    const { variant } = packOf(tinyPackTexts({ setup })).variants[0];
    expect(unitsOf({ variant, units: 'Red: W ash' }).ash.moves).toEqual(['bay', 'dun', 'sea']);
  });

  it('come with a remark where a modifier or a barred fleet bears on them', () => {
    const situation = situationOf({
      variant: winters,
      phase: 'F1901M',
      units: 'Italy: A ven, A tyr, F mao, A por',
    });
    const remarks = (text) => remarksOn(situation, parseOrder(text, situation)).join(' ');
    expect(remarks('A ven - tyr')).toMatch(/^Strength -1\. The Alpine/);
    expect(remarks('A ven S A tyr')).toMatch(/^The support will not count/);
    expect(remarks('A por - bre')).toContain('no convoy may be ordered in Mid-Atlantic Ocean');
  });
});

describe('retreats', () => {
  it('avoid units, the attacker and closed borders', () => {
    const standing = situationOf({ variant: winters, phase: 'S1902R', units: 'Russia: A war, A lvn' });
    const situation = supposingDislodged(standing, 'war', 'sil');
    const rule = (to) => judge(situation, parseOrder(`A war - ${to}`, situation)).rule;
    expect(['pru', 'lvn', 'sil', 'ukr'].map(rule)).toEqual([
      null,
      'LogicVacant',
      'LogicNotTowardAttacker',
      'LogicTransit',
    ]);
  });
});

describe('builds', () => {
  const buildsOf = (builds, owners) => {
    const standard = bundled('Standard').variant;
    const variant = { ...standard, builds, position: { ...standard.position, owners, units: [] } };
    return listOrders(situationOf({ variant, phase: 'F1901A' })).builds.map(
      ({ type, at }) => `${type} ${at}`,
    );
  };

  it.each([
    ['home-only', { stp: 'Russia', ser: 'Russia' }, ['army stp', 'fleet stp/nc', 'fleet stp/sc']],
    ['any-owned', { ser: 'Russia' }, ['army ser']],
    ['any-if-home-owned', { ser: 'Russia' }, []],
    ['any-if-home-owned', { ser: 'Russia', mos: 'Russia' }, ['army mos', 'army ser']],
  ])('under %s with %o are %o', (builds, owners, expected) => {
    expect(buildsOf(builds, owners)).toEqual(expected);
  });
});

describe('rule sets', () => {
  const legalUnder = (order, setting) =>
    [[], ['jdip']].map((rules) => why(order, { ...setting, rules }).legal);
  const tiny = (border) =>
    packOf(tinyPackTexts({ borders: `<BORDER id="b" description="" ${border}/>`, on: { bay: 'b' } }))
      .variants[0].variant;

  it.each([
    ['from="ash" season="spring"', 'A ash - bay', 'S1901M', [false, false]],
    ['from="ash" season="spring"', 'A ash S F cob - bay', 'S1901M', [false, true]],
    ['from="ash" season="spring"', 'F cob S A ash - bay', 'S1901M', [false, true]],
    ['from="ash" season="spring"', 'A ash - bay', 'S1901R', [false, true]],
    ['from="ash"', 'A ash - bay', 'S1901M', [false, true]],
    ['unitTypes="fleet"', 'A ash S F cob - bay', 'S1901M', [false, false]],
    ['unitTypes="fleet"', 'F cob S A ash - bay', 'S1901M', [false, true]],
  ])('with %s judge %s in %s as %o, by default and as jDip', (border, order, phase, expected) => {
    expect(legalUnder(order, { variant: tiny(border), phase })).toEqual(expected);
  });

  it('open a border to the owner of a centre, and shut one to some powers', () => {
    const { variant } = bundled('The Straits');
    const legal = (power, order) => why(order, { variant, units: `${power}: F bla, F bal` }).legal;
    expect([legal('Turkey', 'F bla - aeg'), legal('Russia', 'F bla - aeg')]).toEqual([true, false]);
    expect([legal('Turkey', 'F bal - swe'), legal('Russia', 'F bal - swe')]).toEqual([true, false]);
  });
});

describe('reach', () => {
  it('waits for borders to open', () => {
    const turns = (phase, unit, to) => reachOf(situationOf({ variant: winters, phase }), unit).get(to);
    const fleet = (at) => ({ power: 'England', type: 'fleet', at });
    expect(turns('S1901M', fleet('nwg'), 'bar')).toBe(1);
    expect(turns('F1901M', fleet('nwg'), 'bar')).toBe(2);
    expect(turns('S1901R', fleet('kie'), 'hol')).toBe(3);
    expect(turns('S1903M', fleet('kie'), 'hol')).toBe(1);
    expect(turns('S1901M', fleet('kie'), 'mun')).toBeUndefined();
  });

  it('sees a border that opens centuries later', () => {
    const borders = '<BORDER id="b" description="" year="1800, 2400"/>';
    const { variant } = packOf(tinyPackTexts({ borders, on: { dun: 'b' } })).variants[0];
    expect(reachOf(situationOf({ variant }), variant.position.units[0]).get('dun')).toBe(1001);
  });
});

describe('editing a position', () => {
  const start = situationOf();

  it.each([
    ['fleet', 'boh', 'inland'],
    ['army', 'nth', 'water'],
    ['army', 'swi', 'impassable'],
    ['fleet', 'spa', 'must be on the north or south coast'],
    ['army', 'par', 'already stands'],
    ['wing', 'bur', 'has no wings'],
  ])('refuses a %s in %s', (type, at, reason) => {
    expect(addUnit(start, { power: 'Italy', type, at }).refusal).toContain(reason);
  });

  it('moves a fleet to another coast, and gives only centres away', () => {
    const fleet = { power: 'Russia', type: 'fleet', at: 'stp/sc' };
    expect(relocateUnit(start, fleet, 'stp/nc').position.units).toContainEqual({ ...fleet, at: 'stp/nc' });
    expect(changeOwner(start, 'par', null).position.owners).not.toHaveProperty('par');
    expect(changeOwner(start, 'bur', 'Italy').refusal).toContain('not a supply centre');
  });
});
