import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { baseName, type InputFile } from '../../formats/files.ts';
import { launchOptions } from '../setup/browser.js';

const SETTLE_MS = 800;

/** Opens a page of the built app in a new profile, and waits for its board. */
export type Visit = (hash?: string, before?: (page: Page) => void) => Promise<Page>;

/** Serves the built app and starts a browser, for as long as `measure` takes. */
export async function withApp<Result>(measure: (visit: Visit) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, ['dist/node/cli.js', '--no-open', '--port', '0']);
  const browser = await chromium.launch(launchOptions());
  try {
    const address = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
    return await measure(async (hash = '', before) => {
      for (const context of browser.contexts()) await context.close();
      // The offline copy is made in the background, and would be counted against whatever comes first.
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
      before?.(page);
      await page.goto(`${address}${hash}`);
      await page.waitForSelector('[data-unit], [data-corner]', { state: 'attached' });
      await page.waitForLoadState('networkidle');
      // The network may have gone idle before the first board was drawn, and its painting must not count either.
      await page.waitForTimeout(SETTLE_MS);
      return page;
    });
  } finally {
    await browser.close();
    server.kill();
  }
}

/** Opens files, and gives the milliseconds from the choice to the end of the first frame that shows `selector`. */
export async function timeOpening(
  page: Page,
  files: readonly InputFile[],
  selector: string,
): Promise<number> {
  const timing = await page.evaluateHandle((wanted) => {
    const shown = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`After a minute, nothing matches ${wanted}.`)), 60_000);
      const watch = (chosen: Event): void => {
        const look = (): void => {
          if (document.querySelector(wanted)) setTimeout(() => resolve(performance.now() - chosen.timeStamp));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      };
      window.addEventListener('change', watch, { capture: true, once: true });
    });
    return { shown };
  }, selector);
  const uploads = files.map(({ path, bytes }) => ({
    name: baseName(path),
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(bytes),
  }));
  await page.getByLabel('Open files').setInputFiles(uploads);
  return timing.evaluate(({ shown }) => shown);
}

/** What to do to the page, over and over. */
export type Action = { readonly click: string } | { readonly slider: string };

/**
 * The main thread's time for each action: the event, React, style, layout and paint.
 * Each begins `pause` milliseconds after the last, with a frame, so that no waiting for the next one is counted.
 */
export function timeActions(
  page: Page,
  actions: readonly Action[],
  times: number,
  pause: number,
): Promise<number[]> {
  return page.evaluate(
    async ([list, count, wait]) => {
      const perform = (action: Action, turn: number): void => {
        if ('click' in action) {
          const targets = document.querySelectorAll(action.click);
          const target = targets[(turn * 7) % targets.length];
          if (!target) throw new Error(`Nothing matches ${action.click}.`);
          const { x, y, width, height } = target.getBoundingClientRect();
          target.dispatchEvent(
            new MouseEvent('click', { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 }),
          );
          return;
        }
        const slider = document.querySelector<HTMLInputElement>(
          `input[type=range][aria-label="${action.slider}"]`,
        );
        if (!slider) throw new Error(`There is no slider ${action.slider}.`);
        if (Number(slider.value) < Number(slider.max)) slider.stepUp();
        else slider.valueAsNumber = Number(slider.min);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      };
      const durations: number[] = [];
      for (let turn = 0; turn < count; turn++) {
        await new Promise((resolve) => setTimeout(resolve, wait));
        await new Promise(requestAnimationFrame);
        const action = list[turn % list.length];
        const afterPaint = scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });
        const start = performance.now();
        if (action) perform(action, turn);
        durations.push((await afterPaint) - start);
      }
      return durations;
    },
    [actions, times, pause] as const,
  );
}

/** Megabytes of JavaScript heap that survive a collection. */
export async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 2 ** 20;
}
