import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../setup/browser.js';
import { measurer, thumbnail } from './browser.ts';
import { LOEB9 } from './input/loeb9.ts';
import { STANDARD } from './input/standard.ts';
import { mapFile } from './mapFile.ts';
import type { Plan } from './plan.ts';
import { POWER_COLOURS } from './style.ts';

/** A thumbnail is too small for names or units, so it shows the homelands in colour. */
function homelandColours({ homelands }: Plan): string {
  const rules = Object.entries(homelands).map(([power, ids]) => {
    const shapes = ids.split(' ').map((id) => `#_${id}`);
    return `${shapes.join()} { fill: color-mix(in srgb, ${POWER_COLOURS[power]} 52%, #fbf5e4) }`;
  });
  return rules.join('\n');
}

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  const measure = await measurer(page);
  for (const plan of [STANDARD, LOEB9]) {
    const folder = new URL(`../../../public/packs/${plan.pack}/`, import.meta.url);
    const svg = mapFile(plan, measure);
    writeFileSync(new URL(`${plan.pack}.svg`, folder), svg);
    writeFileSync(new URL('thumb.png', folder), await thumbnail(page, svg, homelandColours(plan)));
    console.log(`Drew public/packs/${plan.pack}/${plan.pack}.svg (${Math.round(svg.length / 1000)} kB).`);
  }
} finally {
  await browser.close();
}
