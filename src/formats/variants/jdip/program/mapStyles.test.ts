import { expect, it } from 'vitest';
import { jdipStyles } from './mapStyles.ts';

const unitRules = (powers: string[], css = '') =>
  jdipStyles(10, new Map(powers.map((power, at) => [power, `#00${at}`])), css)
    .filter((rule) => rule.includes('opacity:0.7'))
    .map((rule) => rule.split(';')[0]);

it('tells apart powers that share a word, whatever else is in their names', () => {
  expect(unitRules(['United Kingdom', 'United States', 'United', "St. John's", '1st'])).toEqual([
    '.unitunited {fill:#002',
    '.unitX1st {fill:#004',
    '[class="unitunited kingdom"] {fill:#000',
    '[class="unitunited states"] {fill:#001',
    `[class="unitst. john's"] {fill:#003`,
  ]);
});

it('lets no name end its selector, or the CDATA', () => {
  expect(unitRules(['A "B"', `a"']]>`])).toEqual([
    `[class='unita "b"'] {fill:#000`,
    String.raw`[class='unita"\000027]]\00003e'] {fill:#001`,
  ]);
});

it("keeps a map's own style, unless it would give two powers one colour", () => {
  const css = '.unitnew {fill:red} .unitunited {fill:blue} [class="unitunited states"] {fill:green}';
  expect(unitRules(['New Spain', 'United Kingdom', 'United States'], css)).toEqual([
    '[class="unitunited kingdom"] {fill:#001',
  ]);
});
