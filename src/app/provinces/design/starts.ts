import type { Design } from '../../../core/provinces/design/design.ts';
import { withDocument } from '../../../core/provinces/design/setUpEdits.ts';
import { counted } from '../../../core/words.ts';
import { checkFileSize } from '../../../formats/files.ts';
import { InputError } from '../../../formats/InputError.ts';
import { writeDesign } from '../../../formats/variants/design/designFile.ts';
import { duplicateOf } from '../../../formats/variants/design/duplicate.ts';
import { sizeToTrace, SKETCH_SIDE } from '../../../formats/variants/sketch/traceSketch.ts';
import { notify } from '../../ui/notices.ts';
import { showBoard } from '../../work/route.ts';
import { addPack, allPacks, contentsOf, isMade, itemFor, loadReaders, MADE } from '../library.ts';
import { loadGuard } from '../map/art/guardLoader.ts';
import { loadMode } from '../modes.ts';
import { currentRules, currentScene } from '../selectors.ts';
import { choose, showVariant } from '../store.ts';
import { enterWorkshop } from '../workshop/unfinished.ts';
import { setWorkshop, type Section } from '../workshop/workshopView.ts';
import { setDesigning } from './designing.ts';
import type { SketchJob } from './sketch.worker.ts';

function freeName(wanted: string): string {
  const taken = new Set(
    allPacks().flatMap((pack) => [
      pack.name,
      ...(isMade(pack.id) ? contentsOf(pack).variants.map(({ variant }) => variant.name) : []),
    ]),
  );
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

/** Adds a variant to the user's own, and opens it to be drawn on. */
export async function startOn(design: Design, section: Section = 'draw'): Promise<void> {
  const name = freeName(design.document.name);
  const { path, bytes } = writeDesign(withDocument(design, { name }));
  const files = { name, folder: MADE, files: [{ path: MADE + path, bytes }] };
  await Promise.all([loadReaders([files]), loadGuard(), loadMode('workshop')]);
  const item = itemFor(files);
  addPack(item);
  showVariant(item.id, { name });
  enterWorkshop(item.id);
  setWorkshop({ section });
  setDesigning({ tool: design.document.provinces.length > 1 ? 'name' : 'split', selected: null, seat: 0 });
  choose({ tab: 'workshop' });
  showBoard('provinces');
}

export async function duplicateShown(section?: Section): Promise<void> {
  const { entry, geography } = currentScene();
  if (geography.isWaiting) return notify('info', 'The map is still being traced. Try again in a moment.');
  const maps = [
    ...entry.maps.filter(({ id }) => id === geography.source?.id),
    ...entry.maps.filter(({ id }) => id !== geography.source?.id),
  ];
  await startOn(
    duplicateOf({ ...entry, maps }, `My ${entry.variant.name.replace(/^(My|The) /, '')}`, currentRules()),
    section,
  );
}

/** The browser draws the picture on white, at the size at which it is traced. */
async function pixelsOf(file: File): Promise<SketchJob> {
  checkFileSize(file.name, file.size);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) =>
      Object.assign(image, {
        onload: resolve,
        onerror: () =>
          reject(new InputError({ file: file.name }, 'This cannot be read as a PNG, JPEG or SVG picture.')),
      }),
    );
    const times = file.type === 'image/svg+xml' ? SKETCH_SIDE / Math.max(image.width, image.height) : 1;
    const { width, height } = sizeToTrace(
      file.name,
      Math.round(image.width * times),
      Math.round(image.height * times),
    );
    const paper = new OffscreenCanvas(width, height).getContext('2d');
    if (!paper) throw new Error('The browser would not draw the picture.');
    Object.assign(paper, { fillStyle: '#fff', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
    paper.drawImage(image, 0, 0, width, height);
    return { file: file.name, pixels: { width, height, data: paper.getImageData(0, 0, width, height).data } };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function startFromPicture(file: File): Promise<void> {
  const job = await pixelsOf(file);
  const worker = new Worker(new URL('./sketch.worker.ts', import.meta.url), { type: 'module' });
  const reply = await new Promise<Design | string>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Design | string>) => resolve(data);
    worker.onerror = () => resolve('The tracer could not be loaded. Reload the page to try again.');
    worker.postMessage(job);
  });
  worker.terminate();
  if (typeof reply === 'string') throw new Error(reply);
  await startOn(reply);
  const { provinces } = reply.document;
  notify(
    'yes',
    `Found ${counted(provinces.length, 'province')}, and took ${provinces.filter(({ army }) => !army).length} for sea. Mend any slip with Land, Sea, Split and Merge.`,
  );
}
