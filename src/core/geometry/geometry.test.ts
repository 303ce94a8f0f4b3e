import { describe, expect, it } from 'vitest';
import { flattenPath } from './flattenPath.ts';
import { boxAround, distance, distanceToSegment, segmentsCross } from './points.ts';
import { midpointOf, pathText } from './polylines.ts';
import { areaOf, interiorPoint, shapeContains, shapeFrom } from './rings.ts';

const at = (x: number, y: number) => ({ x, y });
const flat = (d: string, transform = '') => flattenPath(d, transform, 0.01);

describe('flattenPath', () => {
  it.each([
    ['m1 1 2 0v2h-2z', '', 'M1,1 3,1 3,3 1,3'],
    ['M0 0H4V4Zl-1 -1', '', 'M0,0 4,0 4,4M0,0 -1,-1'],
    ['M 060,020 L 100,000.5 L0.05 10', '', 'M60,20 100,0.5 0.05,10'],
    ['M0 0H4V2', 'translate(0, 10) scale(2 -1)', 'M0,10 8,10 8,8'],
    ['M0 0H4V4L oops', '', 'M0,0 4,0 4,4'],
  ])('reads %s', (d, transform, expected) => expect(pathText(flat(d, transform))).toBe(expected));

  it.each(['M-50 0A50 50 0 0 1 50 0', 'M-50 0a50 50 0 01100 0', 'M-050 0A050 050 0 0 1 050 0'])(
    'follows the arc %s',
    (d) => {
      const [line = []] = flat(d);
      expect(boxAround(line).y).toBeCloseTo(-50, 1);
      for (const point of line) expect(distance(point, at(0, 0))).toBeCloseTo(50, 1);
    },
  );
});

describe('shapes', () => {
  const outer = 'M0 0H10V10H0Z';

  it.each([
    ['M2 2H8V8H2Z', 'nonzero', 100],
    ['M2 2H8V8H2Z', 'evenodd', 64],
    ['M2 2V8H8V2Z', 'nonzero', 64],
    ['M20 0V5H25V0Z', 'nonzero', 125],
  ] as const)('fills a square and %s by %s', (second, rule, area) => {
    const shape = shapeFrom(flat(outer + second), rule);
    expect(areaOf(shape)).toBe(area);
    expect(shapeContains(shape, at(5, 5))).toBe(area >= 100);
    expect(shapeContains(shape, at(1, 5))).toBe(true);
  });

  it('finds the roomy part of a shape whose middle is outside it', () => {
    const point = interiorPoint(shapeFrom(flat('M0 0H100V10H10V90H60V60H100V100H0Z'), 'nonzero'));
    expect(distance(point, at(80, 80))).toBeLessThan(2);
  });
});

describe('lines', () => {
  it('gives the midpoint by length, and the normal to its left', () => {
    expect(midpointOf([at(0, 0), at(1, 0), at(10, 0)])).toEqual({ point: at(5, 0), normal: at(0, -1) });
  });

  it('tells crossing from meeting', () => {
    expect(segmentsCross(at(0, 0), at(2, 2), at(0, 2), at(2, 0))).toBe(true);
    expect(segmentsCross(at(0, 0), at(2, 2), at(2, 2), at(4, 0))).toBe(false);
  });

  it('measures to the nearest point of a segment', () => {
    expect([at(1, 3), at(5, 4)].map((point) => distanceToSegment(point, at(0, 0), at(2, 0)))).toEqual([3, 5]);
  });
});
