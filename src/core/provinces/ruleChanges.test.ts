import { describe, expect, it } from 'vitest';
import { bundled, packOf, tinyPackTexts } from '../../testing/variants.ts';
import { ruleChanges } from './ruleChanges.ts';
import { provinceEngine } from './rules/ruleSets.ts';

const variantOf = (texts: Record<string, string>) => packOf(texts).variants[0]!.variant;
const withBorder = (attributes: string | null) =>
  variantOf(
    tinyPackTexts(
      attributes === null
        ? {}
        : { borders: `<BORDER id="b" description="" ${attributes}/>`, on: { bay: 'b' } },
    ),
  );
const said = (before, after) => ruleChanges(before, after, provinceEngine()).map(({ text }) => text);
const MOVES = 'from="sea" orderTypes="Move"';

describe('ruleChanges', () => {
  it('counts one centre and one year in the singular', () => {
    const before = withBorder(null);
    expect(
      said(before, { ...before, victory: { centres: 1, gameLength: 1, yearsWithoutCapture: 1 } }),
    ).toEqual([
      'Victory now takes 1 centre.',
      'The game now lasts at most 1 year.',
      'The game now ends after 1 year without a capture.',
    ]);
  });

  it.each([
    ['', ''],
    ['season="Fall"', ' in the fall'],
    ['year="odd"', ' in odd years'],
    ['year="even" season="Spring"', ' in the spring of even years'],
    ['year="1905, 1910"', ' from 1905 to 1910'],
    ['year="1901, 1901"', ' in 1901'],
    ['year="1902, 1902"', ' in 1902'],
    ['year="1902, 1903"', ' from 1902 to 1903'],
    ['year="1907, 9999" season="Fall"', ' in the fall from 1907 on'],
    ['openToOwnerOf="cob"', ' unless their power owns Cobh Küste'],
  ])('says when a border with %s blocks', (attributes, when) => {
    expect(said(withBorder(null), withBorder(`${MOVES} ${attributes}`))).toEqual([
      `Fleets can no longer go from Inner Sea to Baytown${when}.`,
    ]);
  });

  it.each([
    [`${MOVES} season="Fall"`, null, ['Fleets can now go from Inner Sea to Baytown in the fall.']],
    [`${MOVES} year="odd"`, MOVES, ['Fleets can no longer go from Inner Sea to Baytown in even years.']],
    [MOVES, `${MOVES} powers="Red"`, ['Fleets of Blue can now go from Inner Sea to Baytown.']],
    [
      MOVES,
      `${MOVES} openToOwnerOf="ash"`,
      ['Fleets can now go from Inner Sea to Baytown if their power owns Ashford.'],
    ],
    [
      null,
      'from="ash cob" phase="Retreat"',
      ['Armies and fleets can no longer retreat from Ashford or Cobh Küste to Baytown.'],
    ],
    [
      null,
      'from="dun"',
      ['Armies can no longer go from Dunmoor to Baytown. The same holds for support and retreat orders.'],
    ],
    [null, 'from="ash" baseMoveModifier="-1"', ['A move from Ashford to Baytown now has -1 strength.']],
    [
      `${MOVES} year="odd"`,
      `${MOVES} year="1901, 1905"`,
      [
        'Fleets can no longer go from Inner Sea to Baytown in even years from 1902 to 1904.',
        'Fleets can now go from Inner Sea to Baytown in odd years from 1907 on.',
      ],
    ],
    ['from="sea" unitTypes="F"', 'from="SEA" unitTypes="Fleet"', []],
  ])('compares %s with %s', (before, after, expected) => {
    expect(said(withBorder(before), withBorder(after))).toEqual(expected);
  });

  it('says once what holds in both directions', () => {
    const border = (from: string) => `<BORDER id="${from}" description="" from="${from}" orderTypes="Move"/>`;
    const both = variantOf(
      tinyPackTexts({ borders: border('ash') + border('dun'), on: { ash: 'dun', dun: 'ash' } }),
    );
    expect(said(withBorder(null), both)).toEqual(['Armies can no longer go between Ashford and Dunmoor.']);
  });

  it('tells one direction of an adjacency from both', () => {
    const texts = tinyPackTexts();
    const one = texts['tiny.xml'].replace('"bay dun"', '"bay"');
    const both = one.replace('"mv" refs="ash bay cob"', '"mv" refs="bay cob"');
    expect(said(variantOf(texts), variantOf({ ...texts, 'tiny.xml': one }))).toEqual([
      'Armies can no longer go from Ashford to Dunmoor.',
    ]);
    expect(said(variantOf({ ...texts, 'tiny.xml': both }), variantOf(texts))).toEqual([
      'Armies can now go between Ashford and Dunmoor.',
    ]);
  });

  it('follows the set-up', () => {
    const setup = '<SUPPLYCENTER province="dun"/><INITIALSTATE province="sea" power="red" unit="fleet"/>';
    expect(said(withBorder(null), variantOf(tinyPackTexts({ setup })))).toEqual([
      'Dunmoor is now a supply centre.',
      'Inner Sea is now where a Red fleet starts.',
    ]);
  });

  it('does not say that a new adjacency is no longer open', () => {
    expect(said(bundled('Standard').variant, bundled('The Straits').variant).slice(0, 2)).toEqual([
      'Fleets can now go between Aegean Sea and Black Sea.',
      expect.stringMatching(
        /^Fleets cannot go between Aegean Sea and Black Sea unless their power owns Constantinople/,
      ),
    ]);
  });

  it('describes a whole variant by its differences from Standard', () => {
    expect(said(bundled('Standard').variant, bundled('Hard Winters').variant)).toContain(
      'Fleets can no longer go from North Atlantic Ocean to Norwegian Sea in the spring. The same holds for support and retreat orders.',
    );
  });
});
