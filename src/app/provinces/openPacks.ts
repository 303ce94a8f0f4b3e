import { counted } from '../../core/words.ts';
import { describePlace, InputError } from '../../formats/InputError.ts';
import type { PackFiles } from '../../formats/jdip/findPacks.ts';
import { defaultVariant, type PackVariant, refusalOf } from '../../formats/jdip/readPack.ts';
import { notify } from '../shell/notices.ts';
import { showBoard } from '../shell/route.ts';
import { addPack, contentsOf, type LibraryPack, libraryPackFor, removePack } from './library.ts';
import { missingImages } from './map/art/images.ts';
import { currentScene } from './selectors.ts';
import { choose, FIRST_CHOICES, showVariant, useProvinces } from './store.ts';
import { openMendDialog } from './workshop/dialogs.tsx';

/** Adds a pack to the library if it has a sound variant. Its faults are reported, and stop nothing else. */
export function takeInPack(files: PackFiles): LibraryPack | null {
  const pack = libraryPackFor(files);
  const mend = { label: 'Mend it in the workshop', run: () => openMendDialog(pack) };
  try {
    const { variants, broken } = contentsOf(pack);
    for (const { name, error } of broken) notify('no', `${name} could not be opened. ${error.message}`, mend);
    const refused = variants.filter(refusalOf);
    for (const entry of refused) refuse(pack, entry);
    if (refused.length === variants.length) return null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify('no', error.message, mend);
    return null;
  }
  addPack(pack);
  return pack;
}

function refuse(pack: LibraryPack, entry: PackVariant): void {
  const run = (): void => {
    addPack(pack);
    showVariant(pack.id, entry.variant);
    choose({ tab: 'workshop' });
    showBoard('provinces');
  };
  notify('no', refusalOf(entry)?.message ?? '', { label: 'Mend it in the workshop', run });
}

/** Shows a variant, and says what had to be worked around to show it. */
export function openVariant(pack: LibraryPack, entry = defaultVariant(contentsOf(pack).variants)): void {
  if (!entry) return;
  if (refusalOf(entry)) return refuse(pack, entry);
  showVariant(pack.id, entry.variant);
  showBoard('provinces');
  reportMapFaults();
  const [first, ...others] = entry.problems.filter(
    ({ severity, code }) => severity === 'error' || code === 'pack/missing-map',
  );
  if (!first) return;
  const more =
    others.length > 0
      ? ` There ${others.length === 1 ? 'is' : 'are'} ${counted(others.length, 'more fault')}.`
      : '';
  notify('caution', `${describePlace(first)}: ${first.message}${more}`, {
    label: 'See the workshop',
    run: () => choose({ tab: 'workshop' }),
  });
}

export function reportMapFaults(): void {
  const { geography, pack } = currentScene();
  const { fault, drawing } = geography;
  if (fault) notify('no', `${fault} The map's graph is shown instead.`);
  for (const image of drawing ? missingImages(drawing, pack.files) : []) {
    notify('caution', `${drawing?.file}: The image "${image}" is missing from the pack, so it is left out.`);
  }
}

export function closePack({ id }: LibraryPack): void {
  if (useProvinces.getState().packId === id)
    showVariant(FIRST_CHOICES.packId, { name: FIRST_CHOICES.variantName });
  removePack(id);
}
