import { type Box, type Point, boxAround } from '../../../../core/geometry/points.ts';
import type { MapDrawing } from '../../../../formats/variants/MapDrawing.ts';

/** Past this many names, finding room for each would take too long. */
const MOST_NAMES = 1200;

interface Name {
  box: Box;
  readonly texts: SVGTextElement[];
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [0, 1, 2, 3].map((corner) => ({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height }));
}

/** Lines that are written one below the other, one after the other, are one name. */
function namesAmong(
  texts: readonly SVGTextElement[],
  toMap: (text: SVGGraphicsElement) => DOMMatrix,
): Name[] {
  const names: Name[] = [];
  for (const text of texts) {
    const drawn = text.getBBox();
    if (drawn.width === 0) continue;
    const matrix = toMap(text);
    const box = boxAround(cornersOf(drawn).map((corner) => matrix.transformPoint(corner)));
    const last = names.at(-1);
    if (last && overlap(last.box, { ...box, y: box.y - box.height * 0.3 }) > 0) {
      last.box = boxAround([...cornersOf(last.box), ...cornersOf(box)]);
      last.texts.push(text);
    } else names.push({ box, texts: [text] });
  }
  return names;
}

/** jDip shows names or units but seldom both, so its maps put them in one spot. This moves the shown names up or down, clear of the units. */
export function clearNames(svg: SVGSVGElement, { anchors, unitSize }: MapDrawing): void {
  const texts = [
    ...svg.querySelectorAll<SVGTextElement>('[data-layer][style*="inline"]:not([data-cleared]) text'),
  ];
  const fromScreen = svg.getScreenCTM()?.inverse();
  if (!fromScreen || texts.length > MOST_NAMES) return;
  const toMap = (element: SVGGraphicsElement): DOMMatrix =>
    DOMMatrix.fromMatrix(fromScreen.multiply(element.getScreenCTM() ?? fromScreen));
  const tokens = [...anchors.values()].map(({ unit }) => boxAround([unit], unitSize / 2));
  const names = namesAmong(texts, toMap);
  const moves = names.flatMap((name) => {
    // A line's box is taller than its letters.
    const letters = ({ box }: Name, by = 0): Box => ({
      ...box,
      y: box.y + by + unitSize * 0.08,
      height: box.height - unitSize * 0.16,
    });
    const own = letters(name);
    const covering = tokens.filter((token) => overlap(token, own) > 0);
    if (covering.length === 0) return [];
    const others = names.flatMap((other) => (other === name ? [] : letters(other)));
    const cost = (by: number): number =>
      [...tokens, ...others].reduce(
        (sum, other) => sum + overlap(other, letters(name, by)),
        Math.abs(by) * unitSize * 0.1,
      );
    const shifts = covering.flatMap(({ y, height }) => [y - own.y - own.height, y + height - own.y]);
    const by = shifts.reduce((best, shift) => (cost(shift) < cost(best) ? shift : best), 0);
    name.box = { ...name.box, y: name.box.y + by };
    return name.texts.map((text) => ({
      text,
      step: toMap(text).inverse().transformPoint({ x: 0, y: by, w: 0 }),
    }));
  });
  for (const { text, step } of moves) {
    text.setAttribute('transform', `${text.getAttribute('transform') ?? ''} translate(${step.x} ${step.y})`);
    text.closest('[data-layer]')?.setAttribute('data-cleared', '');
  }
}
