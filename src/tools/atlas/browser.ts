import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { Face, Measure } from './labels.ts';
import { HEIGHT, WIDTH } from './projection.ts';
import { SERIF } from './style.ts';

const THUMBNAIL_WIDTH = 480;
const FONTS: Record<Face, string> = { land: '600 100px', sea: 'italic 500 100px' };

function fontFace(style: 'normal' | 'italic'): string {
  const file = `@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-${style}.woff2`;
  const data = readFileSync(createRequire(import.meta.url).resolve(file), 'base64');
  return `@font-face { font-family: ${SERIF}; font-style: ${style}; font-weight: 200 900;
    src: url(data:font/woff2;base64,${data}) }`;
}

async function show(page: Page, html: string): Promise<void> {
  await page.setContent(
    `<style>${fontFace('normal')} ${fontFace('italic')} body { margin: 0 }</style>${html}`,
  );
  await page.evaluate('Promise.all([...document.fonts].map((font) => font.load()))');
}

/** Measures letters in the app's own typeface. */
export async function measurer(page: Page): Promise<Measure> {
  await show(page, '');
  const letters = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const widthsIn = (face: Face): Promise<number[]> =>
    page.evaluate(
      ({ font, all }) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        if (!context) throw new Error('The browser cannot measure text.');
        context.font = font;
        return all.map((letter) => context.measureText(letter).width / 100);
      },
      { font: `${FONTS[face]} ${SERIF}`, all: letters },
    );
  const widths = { land: await widthsIn('land'), sea: await widthsIn('sea') };
  return (text, face) =>
    text.split('').reduce((sum, letter) => sum + (widths[face][letter.charCodeAt(0)] ?? 1), 0);
}

export async function thumbnail(page: Page, svg: string, css: string): Promise<Uint8Array> {
  await page.setViewportSize({
    width: THUMBNAIL_WIDTH,
    height: Math.round((THUMBNAIL_WIDTH * HEIGHT) / WIDTH),
  });
  const fitted = 'svg { display: block; width: 100vw; height: 100vh }';
  await show(page, `${svg.slice(svg.indexOf('<svg'))}<style>${fitted} ${css}</style>`);
  return page.screenshot();
}
