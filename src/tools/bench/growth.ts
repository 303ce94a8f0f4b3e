import type { Page } from '@playwright/test';
import type { InputFile } from '../../formats/files.ts';
import { heapOf, timeOpening, withApp } from './app.ts';
import { strainedPage, strainedCore } from './hangs.ts';
import { asFile, generated } from './hexes.ts';
import { HEX_CLICKS, LARGE_BOARD, p95, SLIDER_STEPS, UNIT_CLICKS } from './interaction.ts';
import type { Measure } from './measure.ts';
import { generatedPack } from './packs.ts';

const TIMES = 20;

async function opening(
  page: Page,
  name: string,
  files: readonly InputFile[],
  selector: string,
): Promise<Measure[]> {
  const before = await heapOf(page);
  return [
    { name: `open-${name}`, value: await timeOpening(page, files, selector), unit: 'ms' },
    { name: `heap-for-${name}`, value: (await heapOf(page)) - before, unit: 'MB' },
  ];
}

/** Each board at a quarter of the target size and at the whole of it: linear growth is a factor of four. */
export function measureGrowth(): Promise<Measure[]> {
  return withApp(async (visit) => {
    const measures: Measure[] = [];
    for (const { name, files, selector } of [generatedPack(25, 20), generatedPack(50, 40)]) {
      const page = await visit();
      measures.push(...(await opening(page, name, files, selector)));
      measures.push(
        await p95(page, `unit-click-${name}`, UNIT_CLICKS, TIMES),
        await p95(page, `slider-step-${name}`, SLIDER_STEPS, TIMES),
      );
    }
    for (const scenario of [generated(21), generated(44)]) {
      const page = await visit('#/hexes');
      const name = `${scenario.board.tiles.length}-hexes`;
      measures.push(...(await opening(page, name, [asFile(scenario)], LARGE_BOARD)));
      measures.push(await p95(page, `hex-click-${name}`, HEX_CLICKS, TIMES));
    }
    return [...measures, ...(await strainedPage(visit)), ...strainedCore()];
  });
}
