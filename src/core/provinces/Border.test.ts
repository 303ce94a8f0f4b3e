import { describe, expect, it } from 'vitest';
import { checkPack } from '../../checks/provinces/checkPack.ts';
import { editFiles } from '../../formats/editFiles.ts';
import { refusalOf } from '../../formats/variants/chooseVariant.ts';
import { corpusJson, hasCorpus } from '../../testing/corpus.ts';
import { packOf, tinyPackTexts } from '../../testing/variants.ts';
import { Border } from './Border.ts';
import { InvalidBorderException } from './borderAttributes.ts';

const border = (attributes) => new Border({ id: 'b', description: 'Closed', ...attributes });
const fall = { year: 1901, season: 'fall', phase: 'movement' } as const;

describe('Border', () => {
  const ice = border({ from: 'nwg stp/nc', unitTypes: 'Fleet', season: 'Fall' });

  it.each([
    ['nwg', 'fleet', fall, false],
    ['STP-nc', 'fleet', fall, false],
    ['stp/sc', 'fleet', fall, true],
    ['nwg', 'wing', fall, true],
    ['nwg', 'fleet', { ...fall, season: 'spring' }, true],
  ])('blocks only when every condition is met: %s %s %o', (at, type, phase, open) => {
    expect(ice.canTransit(at, type, phase, 'move')).toBe(open);
    expect(ice.canTransit(phase, { type: 'support', unit: { type, at } })).toBe(open);
  });

  it.each([
    [{}, false],
    [{ from: 'spa' }, false],
    [{ from: 'spa', baseMoveModifier: '0' }, false],
    [{ from: 'spa', baseMoveModifier: '-1' }, true],
    [{ season: 'autumn', baseMoveModifier: '-1' }, false],
    [{ year: 'odd' }, false],
    [{ year: 'even' }, true],
    [{ year: '1901, 1901' }, false],
    [{ year: '1902 1905' }, true],
    [{ orderTypes: 'info.jdip.order.Move' }, false],
    [{ orderTypes: 'dip.order.Support' }, true],
    [{ phase: 'Retreat' }, true],
    [{ from: 'spa (nc)', unitTypes: 'army;fleet', orderTypes: 'Move' }, false],
  ])('with %o lets a fleet from spa/nc through: %s', (attributes, open) => {
    expect(border(attributes).canTransit('spa/nc', 'fleet', fall, 'move')).toBe(open);
  });

  it('takes 217 BC as an odd year', () => {
    expect(border({ year: 'odd' }).canTransit('rom', 'army', { ...fall, year: -217 }, 'move')).toBe(false);
  });

  it('gives its modifier by origin alone', () => {
    const pass = border({ from: 'spa', season: 'spring', baseMoveModifier: '+2' });
    expect(['spa', 'spa/sc', 'gas'].map((from) => pass.getBaseMoveModifier(from))).toEqual([2, 2, 0]);
  });

  it('notes the spellings that jDip would refuse', () => {
    const loose = border({ from: 'spa(nc);gas', unitTypes: 'army;F', orderTypes: 'Move', season: 'autumn' });
    expect(loose.looseSpellings.map(({ written }) => written)).toEqual(['spa(nc)', ';', 'Move', 'autumn']);
    expect(ice.looseSpellings).toEqual([]);
  });

  it('is immutable and survives JSON', () => {
    expect(() => Object.assign(ice, { id: 'x' })).toThrow(TypeError);
    expect(() => ice.conditions.from.push('x')).toThrow(TypeError);
    expect(new Border(JSON.parse(JSON.stringify(ice)))).toEqual(ice);
    expect(ice.getDescription()).toBe('Closed');
  });

  it.each([
    [{ year: '1901' }, /Border "b".*year="1901".*"1901, 1901"/],
    [{ phase: 'Adjustment' }, /phase="Adjustment"/],
    [{ from: 'spa/up' }, /from="spa\/up"/],
    [{ baseMoveModifier: '1.5' }, /baseMoveModifier="1.5"/],
    [{ description: null }, /description/],
    [{ id: ' ' }, /needs an id/],
  ])('refuses %o', (attributes, message) => {
    expect(() => border(attributes)).toThrow(InvalidBorderException);
    expect(() => border(attributes)).toThrow(message);
  });

  it('refuses null arguments', () => {
    expect(() => ice.canTransit(fall, null)).toThrow(/none of them null/);
    expect(() => ice.canTransit('nwg', null, fall, 'move')).toThrow(/none of them null/);
  });
});

describe.skipIf(!hasCorpus)("jDip's own Border", () => {
  it('gives the same 300,960 answers', () => {
    const { axes, valid } = corpusJson('answers/border.json');
    const phases = axes.years.flatMap((year) =>
      axes.phases.map(([season, phase]) => ({ year, season, phase })),
    );
    const queries = axes.movers.flatMap(([at, type]) =>
      phases.flatMap((phase) => axes.orders.map((order) => [at, type, phase, order])),
    );
    expect(queries.length * valid.length).toBe(300_960);
    for (const { attrs, blockedHex, modifiers } of valid) {
      const subject = border(attrs);
      const blocked = (i) => ((parseInt(blockedHex[i >> 2], 16) >> (3 - (i & 3))) & 1) === 1;
      expect(queries.filter((query, i) => subject.canTransit(...query) === blocked(i))).toEqual([]);
      expect(axes.movers.map(([at]) => subject.getBaseMoveModifier(at))).toEqual(modifiers);
    }
  });

  it('refuses the same 21 borders', () => {
    const { rejected } = corpusJson('answers/border.json');
    expect(rejected).toHaveLength(21);
    for (const { attrs, fault } of rejected)
      expect(() => border(attrs)).toThrow(`${fault}="${attrs[fault]}"`);
  });
});

describe('the arguments of canTransit', () => {
  const ice = border({
    from: 'nwg',
    unitTypes: 'Fleet',
    season: 'Fall',
    orderTypes: 'dip.order.Move',
    phase: 'Movement',
  });

  it('may be spelt as the attributes are', () => {
    expect(
      ice.canTransit('NWG', 'Fleet', { year: 1901, season: 'Fall', phase: 'Movement' }, 'dip.order.Move'),
    ).toBe(false);
    expect(
      ice.canTransit({ ...fall, season: 'Autumn' }, { type: 'Move', unit: { type: 'F', at: 'nwg' } }),
    ).toBe(false);
  });

  it.each([
    ['nwg', 'ship', fall, 'move'],
    ['nwg', 'fleet', 'F1901M', 'move'],
    ['nwg', 'fleet', { ...fall, season: 'fal' }, 'move'],
    ['nwg', 'fleet', { season: 'fall', phase: 'movement' }, 'move'],
    ['nwg', 'fleet', { year: 1901, season: 'fall' }, 'move'],
    ['nwg', 'fleet', fall, 'sail'],
    [{ id: 'nwg' }, 'fleet', fall, 'move'],
  ])('%j, %j, %j, %j are refused', (...args) => {
    expect(() => ice.canTransit(...args)).toThrow(TypeError);
  });
});

describe('a key that is no attribute', () => {
  it.each([
    'seasons',
    'Season',
    'unitType',
    'unit_types',
    'form',
    'frm',
    'years',
    'units',
    'baseMoveModifer',
  ])('is refused if it is a near miss: %s', (key) => {
    expect(() => border({ [key]: 'Fall' })).toThrow(InvalidBorderException);
    expect(() => border({ [key]: 'Fall' })).toThrow(new RegExp(`Border "b".*"Fall".*"${key}"`));
  });

  it('is passed over if it is like none', () => {
    expect(border({ colour: 'red', note: 'mine' }).toJSON()).toEqual({ id: 'b', description: 'Closed' });
  });

  it('in a pack is an error with a fix, and the pack still opens', () => {
    const pack = packOf(
      tinyPackTexts({ borders: '<BORDER id="ice" description="" seasons="Fall"/>', on: { sea: 'ice' } }),
    );
    expect(refusalOf(pack.variants[0])).toBeNull();
    expect(pack.variants[0].variant.map.borders[0].conditions.seasons).toEqual(['fall']);
    const [problem] = checkPack(pack);
    expect(problem).toMatchObject({
      severity: 'error',
      line: 2,
      message: expect.stringContaining('"seasons"'),
    });
    expect(
      checkPack({ ...pack, files: editFiles(pack.files, problem.fixes[0].edits) }).filter(
        ({ severity }) => severity === 'error',
      ),
    ).toEqual([]);
  });
});
