import type { Page } from '@playwright/test';
import { type Action, timeActions, timeOpening, withApp } from './app.ts';
import { largestBoard } from './hexes.ts';
import { withHouseRules } from './houseRules.ts';
import { type Measure, percentile } from './measure.ts';
import { realPacks } from './packs.ts';

/** A quick hand, and a pace at which the last action's saving and link writing still compete for the processor. */
const PAUSE_MS = { quick: 250, flurry: 90 };

export const SLIDER_STEPS: readonly Action[] = ['Season', 'Phase', 'Year'].map((slider) => ({ slider }));
export const UNIT_CLICKS: readonly Action[] = [{ click: '[data-unit]' }];
export const HEX_CLICKS: readonly Action[] = [{ click: '[data-corner][data-legal="true"]' }];

/** Matches a board with more corners than the one that the app opens on. */
export const LARGE_BOARD = '.hex-spots > g:nth-of-type(3)';

export async function p95(
  page: Page,
  name: string,
  actions: readonly Action[],
  times = 60,
  pause = PAUSE_MS.quick,
): Promise<Measure> {
  return {
    name: `${name}-p95`,
    value: percentile(await timeActions(page, actions, times, pause), 0.95),
    unit: 'ms',
  };
}

/** The largest real pack has no borders, so Hard Winters, with sixteen, is measured too. */
export function measureInteraction(): Promise<Measure[]> {
  return withApp(async (visit) => {
    const measures: Measure[] = [];
    const onMap = async (page: Page, name: string): Promise<void> => {
      measures.push(
        await p95(page, `unit-click-${name}`, UNIT_CLICKS),
        await p95(page, `slider-step-${name}`, SLIDER_STEPS),
      );
    };
    await onMap(await visit(), 'hard-winters');
    const ruled = await visit();
    await timeOpening(ruled, [withHouseRules(20)], '[data-house-rule]');
    await onMap(ruled, '20-house-rules');
    await ruled.getByRole('tab', { name: 'Rules' }).click();
    await ruled.waitForSelector('.rule-member');
    measures.push(await p95(ruled, 'unit-click-20-house-rules-chain', UNIT_CLICKS));
    for (const { name, files, selector } of realPacks().slice(0, 1)) {
      const page = await visit();
      await timeOpening(page, files, selector);
      await onMap(page, name);
    }
    const page = await visit('#/hexes');
    const { name, file } = largestBoard();
    await timeOpening(page, [file], LARGE_BOARD);
    return [
      ...measures,
      await p95(page, `hex-click-${name}`, HEX_CLICKS),
      await p95(page, `hex-click-flurry-${name}`, HEX_CLICKS, 60, PAUSE_MS.flurry),
    ];
  });
}
