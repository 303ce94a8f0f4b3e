import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { LabelChoice } from '../../src/app/provinces/map/art/packSvg.ts';
import { PackArt } from '../../src/app/provinces/map/PackArt.tsx';
import { drawingOf } from '../../src/testing/drawings.ts';

const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const files = [{ path: 'pack/dot.png', bytes: Uint8Array.from(atob(DOT), (byte) => byte.charCodeAt(0)) }];
const root = createRoot(document.querySelector('main')!);

function showMap(content: string, labels: LabelChoice) {
  flushSync(() => root.render(<PackArt drawing={drawingOf(content)} files={files} labels={labels} />));
}

declare global {
  interface Window {
    showMap: typeof showMap;
  }
}

window.showMap = showMap;
