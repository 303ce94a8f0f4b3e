import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { heapOf, timeOpening, type Visit, withApp } from './app.ts';
import { type Measure, percentile } from './measure.ts';
import { type BenchPack, realPacks } from './packs.ts';

const PACKS_IN_TURN = 50;

/** Every script that the page fetches until the network is idle. */
async function scriptWeight(visit: Visit, board: string): Promise<Measure> {
  const bodies: Promise<Buffer>[] = [];
  await visit(`#/${board}`, (page) => {
    page.on('response', (response) => response.url().endsWith('.js') && bodies.push(response.body()));
  });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { name: `first-screen-javascript-${board}`, value: bytes / 1000, unit: 'kB gzipped' };
}

/** Each pack is the first that its page opens, so no code is warm. */
async function packOpening(visit: Visit, packs: readonly BenchPack[]): Promise<Measure[]> {
  const times: number[] = [];
  for (const { files, selector } of packs) times.push(await timeOpening(await visit(), files, selector));
  return [
    { name: 'open-pack-median', value: percentile(times, 0.5), unit: 'ms' },
    { name: 'open-pack-slowest', value: percentile(times, 1), unit: 'ms' },
  ];
}

/** A comment makes each copy a pack of its own. */
async function openAndClose(page: Page, { files, selector }: BenchPack, copy: number): Promise<void> {
  const marked = files.map(({ path, bytes }) => ({
    path,
    bytes: path.endsWith('variants.xml') ? Buffer.concat([bytes, Buffer.from(`<!-- ${copy} -->`)]) : bytes,
  }));
  await timeOpening(page, marked, selector);
  await page.getByRole('button', { name: /Choose a variant/ }).click();
  await page.getByRole('button', { name: /^Close Loose files/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click();
}

async function heapAfterPacks(visit: Visit, packs: readonly BenchPack[]): Promise<Measure[]> {
  const page = await visit();
  const measures = [{ name: 'heap-at-start', value: await heapOf(page), unit: 'MB' }];
  for (let copy = 1; copy <= PACKS_IN_TURN; copy++) {
    const pack = packs[copy % packs.length];
    if (pack) await openAndClose(page, pack, copy);
    if (copy === 1 || copy % 25 === 0)
      measures.push({ name: `heap-after-${copy}-packs`, value: await heapOf(page), unit: 'MB' });
  }
  return measures;
}

export function measureLoading(): Promise<Measure[]> {
  const packs = realPacks();
  return withApp(async (visit) => [
    await scriptWeight(visit, 'provinces'),
    await scriptWeight(visit, 'hexes'),
    ...(await packOpening(visit, packs)),
    ...(await heapAfterPacks(visit, packs)),
  ]);
}
