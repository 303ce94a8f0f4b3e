import { expect, test } from 'vitest';
import { objection } from './layers.js';

test.each([
  ['core/provinces/a.ts', 'core/hexes/b.ts'],
  ['core/logic/a.ts', 'core/provinces/b.ts'],
  ['core/words.ts', 'core/logic/b.ts'],
  ['core/provinces/a.ts', 'formats/b.ts'],
  ['formats/a.ts', 'node:fs'],
  ['formats/cases/a.ts', 'formats/variants/jdip/readPack.ts'],
  ['checks/provinces/a.ts', 'formats/variants/jdip/readPack.ts'],
  ['cli/a.ts', 'formats/variants/jdip/readPack.ts'],
  ['cli/a.ts', 'react'],
  ['app/provinces/workshop/a.ts', 'formats/variants/jdip/readPack.ts'],
  ['app/ui/a.ts', 'app/work/b.ts'],
  ['app/work/a.ts', 'app/provinces/b.ts'],
  ['app/provinces/a.ts', 'app/shell/b.ts'],
  ['app/provinces/a.ts', 'app/hexes/b.ts'],
  ['app/shell/a.ts', 'app/hexes/b.ts'],
  ['app/shell/a.ts', 'app/createApp.tsx'],
  ['app/hexes/a.ts', 'testing/hexes.ts'],
])('%s may not import %s', (file, target) => {
  expect(objection(file, target)).toContain('may not import');
});

test.each([
  ['core/provinces/a.ts', 'core/logic/b.ts'],
  ['formats/variants/convert.ts', 'formats/variants/formats.ts'],
  ['checks/jdip/a.ts', 'formats/variants/jdip/readPack.ts'],
  ['app/provinces/a.ts', 'app/provinces/export/b.tsx'],
  ['app/createApp.tsx', 'app/hexes/module.ts'],
  ['formats/a.ts', 'valibot'],
])('%s may import %s', (file, target) => {
  expect(objection(file, target)).toBeNull();
});
