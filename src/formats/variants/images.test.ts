import { expect, it } from 'vitest';
import { drawingOf } from '../../testing/drawings.ts';
import { missingImages } from './images.ts';

it('reports the images that the pack cannot supply', () => {
  const files = [
    { path: 'pack/Relief.PNG', bytes: Uint8Array.of(0x89, 0x50, 0x4e, 0x47) },
    { path: 'pack/text.png', bytes: new TextEncoder().encode('<svg/>') },
  ];
  const names = [
    'relief.png',
    'file:/D:/maps/relief.png',
    'data:image/png;base64,AA',
    'gone.png',
    'gone.png',
    'text.png',
  ];
  const drawing = drawingOf(names.map((name) => `<image xlink:href="${name}"/>`).join(''));
  expect(missingImages(drawing, files)).toEqual(['gone.png', 'text.png']);
});
