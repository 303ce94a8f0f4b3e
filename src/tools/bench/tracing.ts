import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { zipSync } from 'fflate';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { loadSource } from '../../cli/source.ts';
import { type InputFile, textFile } from '../../formats/files.ts';
import { withApp, timeOpening } from './app.ts';
import { type Measure, percentile } from './measure.ts';

/** A variant of square provinces, as large as the site's usual and its largest. */
function generated(across: number, cell: number): InputFile[] {
  const places = Array.from({ length: across ** 2 }, (_, at) => ({
    name: `'Place ${at}'`,
    column: at % across,
    row: Math.floor(at / across),
  }));
  const rows = places.map(
    ({ name, column, row }, at) =>
      `[${name}, 'Land', 'Yes', ${at < 2 ? at + 1 : 0}, ${(column + 0.5) * cell}, ${(row + 0.5) * cell}]`,
  );
  const links = places.flatMap(({ name, column }, at) =>
    [column > 0 && places[at - 1], places[at - across]].flatMap((other) =>
      other ? `[${name}, ${other.name}, 'No', 'Yes']` : [],
    ),
  );
  const side = across * cell;
  const data = new Uint8Array(side ** 2).map((_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    return x % cell === 0 || y % cell === 0
      ? 0
      : 1 + ((Math.floor(y / cell) * across + Math.floor(x / cell)) % 250);
  });
  const palette = Array.from({ length: 256 }, (_, at) => [at, at, 0]);
  return [
    textFile(
      'variant.php',
      `<?php class SquaresVariant extends WDVariant { public $countries = ['Red', 'Blue']; }`,
    ),
    textFile(
      'install.php',
      `<?php foreach ([${rows.join(',\n')}] as $row) { list($name, $type, $supply, $country, $x, $y) = $row; new InstallTerritory($name, $type, $supply, $country, $x, $y, $x, $y); }
      foreach ([${links.join(',\n')}] as $row) { list($from, $to, $fleets, $armies) = $row; $all[$to]->addBorder($all[$from], $fleets, $armies); }`,
    ),
    { path: 'map.png', bytes: encode({ width: side, height: side, data, depth: 8, channels: 1, palette }) },
  ];
}

/** Every tenth of a checkout's variants by the size of their tables, and its three largest. */
function samples(): { usual: (readonly InputFile[])[]; largest: (readonly InputFile[])[] } {
  const site = process.env.RULESCOPE_VDIPLOMACY;
  if (!site) return { usual: [generated(10, 130)], largest: [generated(29, 120)] };
  const folder = existsSync(join(site, 'variants')) ? join(site, 'variants') : site;
  const sizeOf = (name: string): number =>
    existsSync(join(folder, name, 'install.php'))
      ? readFileSync(join(folder, name, 'install.php')).length
      : 0;
  const names = readdirSync(folder)
    .filter(sizeOf)
    .toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const zipped = (name: string): InputFile[] => {
    const source = loadSource(join(folder, name));
    const files = source.kind === 'packs' ? source.files : [];
    return [
      {
        path: `${name}.zip`,
        bytes: zipSync(Object.fromEntries(files.map(({ path, bytes }) => [relative(folder, path), bytes]))),
      },
    ];
  };
  return {
    usual: names.filter((_, at) => at % 10 === 5).map(zipped),
    largest: names.slice(0, 3).map(zipped),
  };
}

/** The most that the page's process has held, its workers included. Only Linux tells. */
async function peakMemoryOf(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const statuses = processInfo.flatMap(({ type, id }) =>
    type === 'renderer' && existsSync(`/proc/${id}/status`) ? readFileSync(`/proc/${id}/status`, 'utf8') : [],
  );
  return Math.max(0, ...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024));
}

/** From choosing a vDiplomacy variant until its traced map is drawn. Each is the first that its page opens. */
export function measureTracing(): Promise<Measure[]> {
  const { usual, largest } = samples();
  return withApp(async (visit) => {
    const open = async (all: typeof usual): Promise<{ time: number; memory: number }[]> => {
      const results = [];
      for (const files of all) {
        const page = await visit();
        results.push({
          time: await timeOpening(page, files, '[data-traced] [data-centre]'),
          memory: await peakMemoryOf(page),
        });
      }
      return results;
    };
    const [common, large] = [await open(usual), await open(largest)];
    const memory = Math.max(...large.map((each) => each.memory));
    return [
      {
        name: 'trace-variant-median',
        value: percentile(
          common.map(({ time }) => time),
          0.5,
        ),
        unit: 'ms',
      },
      { name: 'trace-variant-largest', value: Math.max(...large.map(({ time }) => time)), unit: 'ms' },
      ...(memory > 0 ? [{ name: 'trace-variant-largest-memory', value: memory, unit: 'MB' }] : []),
    ];
  });
}
