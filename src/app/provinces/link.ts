import { memoWeak } from '../../core/memo.ts';
import { samePhase } from '../../core/provinces/phase.ts';
import { unless, type Fields } from '../../formats/links/address.ts';
import { shortPhase } from '../../formats/orders/phaseText.ts';
import { sameData, type Item, type Slot } from '../../formats/saved/item.ts';
import type { BoardLink } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { belowFolder, editsSlot, isMade, packItem, type LibraryPack } from './library.ts';
import { currentScene, rulesNamed } from './selectors.ts';
import { FIRST_CHOICES, useProvinces, variantSlot } from './store.ts';
import { sectionShown, useWorkshop } from './workshop/workshopView.ts';

function fields(): Fields {
  const choices = useProvinces.getState();
  const { phase, viewedCase } = choices;
  const { pack, variant } = currentScene();
  const inPlay = (value: string | number | null | undefined): string =>
    choices.tab === 'play' ? String(value ?? '') : '';
  return {
    variant: choices.variantName,
    pack: pack.bundled && !work.shown(editsSlot(pack)) ? '' : pack.id,
    packName: pack.bundled ? '' : pack.name,
    map: choices.mapId ?? '',
    phase: !phase || samePhase(phase, variant.start) ? '' : shortPhase(phase, variant),
    rules: work.shown(variantSlot('rules'))?.rules.ruleSets.join(',') ?? '',
    tab: unless('orders', choices.tab),
    section: choices.tab === 'rules' ? unless('chain', choices.section) : '',
    workshop: (choices.tab === 'workshop' && sectionShown(pack.id)) || '',
    select: choices.selected ?? '',
    target: choices.target ?? '',
    attackedFrom: choices.attackedFrom ?? '',
    order: choices.typedOrder.slice(0, 500),
    labels: unless('full', choices.labels),
    reach: choices.showReach ? 'on' : '',
    line: inPlay(choices.line),
    compare: inPlay(choices.compared),
    cases: inPlay(viewedCase?.file),
    case: inPlay(viewedCase?.line),
  };
}

/** Those that every tab shows. */
function variantSlots(): Slot[] {
  return [editsSlot({ id: useProvinces.getState().packId }), variantSlot('rules'), variantSlot('position')];
}

function slots(): Slot[] {
  const { tab, viewedCase } = useProvinces.getState();
  const game: Slot = viewedCase ? { kind: 'cases', id: viewedCase.file } : variantSlot('game');
  return tab === 'play' ? [...variantSlots(), game] : variantSlots();
}

const filesBelow = memoWeak(({ folder, files }: LibraryPack) => belowFolder(folder, files));

function shared(whole: boolean): Item[] {
  const { modes, tab } = useProvinces.getState();
  const game = modes[tab]?.game?.shared(whole);
  const { pack } = currentScene();
  // A variant that was made here is small, and nobody else has it.
  const made = isMade(pack.id) ? packItem(pack.id) : null;
  const items = variantSlots().flatMap((slot) =>
    made && slot.kind === 'edits' ? [] : (work.shown(slot) ?? []),
  );
  return [
    ...(made ? [{ ...made, files: filesBelow(pack) }] : []),
    ...items.filter((item) => item.kind !== 'rules' || !sameData(item, rulesNamed(item.rules.ruleSets))),
    ...(game ? [{ ...variantSlot('game'), game }] : []),
  ];
}

export const provinceLink: BoardLink = {
  subscribe(listener) {
    const stops = [useProvinces.subscribe(listener), useWorkshop.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  },
  fields,
  first: { variant: FIRST_CHOICES.variantName },
  steps: ['variant', 'map', 'phase', 'tab', 'section', 'workshop', 'select', 'target', 'line', 'case'],
  slots,
  shared,
  follow: async (...link) => (await import('./followLink.ts')).followLink(...link),
};
