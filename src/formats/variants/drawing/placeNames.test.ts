import { expect, it } from 'vitest';
import { boxContains } from '../../../core/geometry/points.ts';
import { islesFolder, openFirst } from '../../../testing/otherSites.ts';
import { provinceAt } from '../sharedLines.ts';
import { widthOf } from './lettering.ts';
import { placeNames } from './placeNames.ts';

const { variant, maps } = openFirst(islesFolder());
const drawing = maps[0].read();

it('measures a name by its letters', () => {
  expect(widthOf('Wimmow')).toBeGreaterThan(2 * widthOf('Illitj'));
});

it.each(['Ely', 'Wolverhampton', 'WOLVERHAMPTON-UNDER-WYCHWOOD'])(
  'sets %s on its province, inside the map, and clear of the centres',
  (name) => {
    for (const { province, lines, size, at } of placeNames(drawing, variant.map, () => name)) {
      const [width, height] = [Math.max(...lines.map(widthOf)) * size, lines.length * size];
      const box = { x: at.x - width / 2, y: at.y - height / 2, width, height };
      const marks = [...drawing.anchors.values()].flatMap(({ unit, centre }) =>
        centre ? [unit, centre] : [],
      );
      expect(provinceAt(drawing, at)).toBe(province.id);
      expect(
        [box, { x: box.x + width, y: box.y + height }].every((end) => boxContains(drawing.box, end)),
      ).toBe(true);
      expect(marks.filter((mark) => boxContains(box, mark))).toEqual([]);
    }
  },
);
