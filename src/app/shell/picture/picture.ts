import type { Box } from '../../../core/geometry/points.ts';
import type { Caption } from '../../work/BoardModule.ts';
import { embeddedFonts } from './fonts.ts';
import { resolved } from './resolveStyles.ts';

const SVG = 'http://www.w3.org/2000/svg';
const WIDTH = 1200;
const TALLEST_BOARD = 1100;
const MARGIN = 28;
const HEADING = 96;
const LEGEND = { line: 30, size: 15, sample: 40, gap: 24 };
const PNG_SCALE = 2;

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

type Part = Element | string | null;

function element(name: string, attributes: Record<string, string | number>, ...parts: Part[]): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...parts.filter((part) => part !== null));
  return made;
}

/** A design token's value in the present theme. */
function token(property: 'color' | 'font-family', name: string): string {
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.setProperty(property, `var(--${name})`);
  const value = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return value;
}

function widthOf(words: string, font: string): number {
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) pen.font = font;
  return pen?.measureText(words).width ?? 0;
}

/** Text that would run off the page is set smaller. */
function text(
  words: string,
  x: number,
  y: number,
  size: number,
  look: 'title' | 'ink' | 'ink-soft',
): Element {
  const family = token('font-family', look === 'title' ? 'font-display' : 'font-text');
  const weight = look === 'title' ? 600 : 400;
  const fitted = size * Math.min(1, (WIDTH - MARGIN - x) / widthOf(words, `${weight} ${size}px ${family}`));
  const style = `font-family:${family};font-size:${fitted}px;font-weight:${weight}`;
  return element('text', { x, y, style, fill: token('color', look === 'title' ? 'ink' : look) }, words);
}

/** The three layers of a `Surface`, whole and unzoomed, in the board's own coordinates. */
function boardLayers(board: Element): { box: Box; layers: Part[] } {
  const backdrop = board.querySelector<HTMLElement>('div[data-surface-layer] > div');
  if (!backdrop) throw new Error('There is no board on screen.');
  const { left, top, width, height } = backdrop.style;
  const box = {
    x: parseFloat(left),
    y: parseFloat(top),
    width: parseFloat(width),
    height: parseFloat(height),
  };
  const art = backdrop.querySelector('[data-pack-art]')?.shadowRoot?.querySelector('svg');
  const paper = art && element('rect', { ...box, fill: getComputedStyle(art).backgroundColor });
  const map = art && resolved(art, 'map-');
  for (const [name, value] of Object.entries(box)) map?.setAttribute(name, String(value));
  map?.removeAttribute('overflow');
  const drawn = [...board.querySelectorAll('g[data-surface-layer]')].map((layer) =>
    element('g', {}, ...[...layer.children].map((child) => resolved(child, 'board-'))),
  );
  return { box, layers: [paper ?? null, map ?? null, ...drawn] };
}

/** The players' colours and then the legend's entries, in rows across the page. */
function legendOf(
  board: Element,
  { colours = [] }: Caption,
  top: number,
): { entries: Element[]; bottom: number } {
  const font = `${LEGEND.size}px ${token('font-family', 'font-text')}`;
  let [x, y] = [MARGIN, top];
  const samples = [
    ...colours.map(({ name, colour }) => ({
      label: name,
      sample: [element('circle', { r: 7, fill: colour, stroke: token('color', 'ink-soft') })],
    })),
    ...[...board.querySelectorAll('.legend li')].map((entry) => ({
      label: entry.lastChild?.textContent ?? '',
      sample: [...entry.querySelectorAll('svg > *')].map((shape) => resolved(shape, 'board-')),
    })),
  ];
  const entries = samples.map(({ label, sample }, index) => {
    const width = LEGEND.sample + widthOf(label, font);
    if (x > MARGIN && (x + width > WIDTH - MARGIN || index === colours.length))
      [x, y] = [MARGIN, y + LEGEND.line];
    const drawn = element(
      'g',
      {},
      element('g', { transform: `translate(${x + 16} ${y + LEGEND.line / 2}) scale(1.15)` }, ...sample),
      text(label, x + LEGEND.sample, y + LEGEND.line / 2 + 5, LEGEND.size, 'ink'),
    );
    x += width + LEGEND.gap;
    return drawn;
  });
  return { entries, bottom: entries.length > 0 ? y + LEGEND.line : top };
}

/** The board on screen as an SVG file that stands alone, between its title and its legend. */
export async function drawPicture(caption: Caption): Promise<Picture> {
  const { title, detail: subtitle } = caption;
  const board = document.querySelector('.workspace-board') ?? document.body;
  const { box, layers } = boardLayers(board);
  const across = WIDTH - 2 * MARGIN;
  const frame = {
    x: MARGIN,
    y: HEADING,
    width: across,
    height: Math.min((across * box.height) / box.width, TALLEST_BOARD),
  };
  const legend = legendOf(board, caption, HEADING + frame.height + 14);
  const height = Math.ceil(legend.bottom + 18);
  const picture = element(
    'svg',
    { width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}` },
    element('title', {}, `${title}: ${subtitle}`),
    element('rect', { width: WIDTH, height, fill: token('color', 'paper') }),
    element('rect', { ...frame, fill: getComputedStyle(board).backgroundColor }),
    element('svg', { ...frame, viewBox: `${box.x} ${box.y} ${box.width} ${box.height}` }, ...layers),
    element('rect', { ...frame, fill: 'none', stroke: token('color', 'line-strong') }),
    text(title, MARGIN, 50, 32, 'title'),
    text(subtitle, MARGIN, 78, 18, 'ink-soft'),
    ...legend.entries,
  );
  picture.append(element('style', {}, await embeddedFonts(picture)));
  // XML has no way to write control characters, which a title may hold.
  const svg = new XMLSerializer()
    .serializeToString(picture)
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');
  return { svg: `<?xml version="1.0" encoding="UTF-8"?>\n${svg}\n`, width: WIDTH, height };
}

export async function toPng(url: string, { width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
