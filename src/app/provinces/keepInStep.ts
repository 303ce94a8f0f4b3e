import { defaultVariant, findVariant } from '../../formats/variants/chooseVariant.ts';
import type { OpenVariant } from '../../formats/variants/VariantFormat.ts';
import { notify, reportError } from '../ui/notices.ts';
import { work } from '../work/openWork.ts';
import { contentsOf, editsSlot, findPack, loadForWork, type LibraryPack } from './library.ts';
import {
  choose,
  FIRST_CHOICES,
  showVariant,
  useProvinces,
  variantKey,
  variantSlot,
  type ProvinceChoices,
} from './store.ts';

/** The same variant in another state of its pack: by name, or by position if it was renamed. */
export function counterpart(
  from: readonly OpenVariant[],
  name: string,
  to: readonly OpenVariant[],
): OpenVariant | undefined {
  const at = from.findIndex(({ variant }) => variant.name === name);
  return findVariant(to, name) ?? (from.length === to.length ? to[at] : undefined);
}

/** Work is kept under its variant's name, and goes along when that changes. */
function carryOver(before: string, after: string): void {
  for (const item of work.state.own.values()) {
    const moved = { ...item, id: after + item.id.slice(before.length) };
    const onVariant = item.id === before || (item.kind === 'form' && item.id.startsWith(`${before}/`));
    if (!onVariant || work.own(moved)) continue;
    work.receive(moved, moved);
    work.receive(item, null);
  }
}

/** Only the tab that made the edit carries its names over. */
function keepNames(choices: ProvinceChoices, pack: LibraryPack, after: OpenVariant): void {
  const id = variantKey(choices);
  const { past, future } = work.stepsAt(editsSlot(pack));
  const before = findVariant(contentsOf(pack).variants, choices.variantName);
  if (
    before &&
    past.length + future.length > 0 &&
    (work.own({ kind: 'game', id }) ?? work.own({ kind: 'position', id }))
  )
    import('./design/followRenames.ts')
      .then(({ followRenames }) => followRenames(id, before, after))
      .catch(reportError);
}

/** Keeps the view on a variant that exists, whatever undo, a link or another tab does to the work. */
export function keepInStep(): void {
  let last: LibraryPack | undefined;
  let wasOwn = true;
  const check = (): void => {
    const choices = useProvinces.getState();

    const { packId, variantName, tab } = choices;
    const [before, pack] = [last, findPack(packId)];
    const own = !work.isOverlaid(editsSlot({ id: packId }));
    const renames = own && wasOwn;
    [last, wasOwn] = [pack, own];
    const exploring = work.state.overlay?.source === 'turn';
    if (exploring && tab === 'rules') {
      // The turn's position may stay, but the rules to change are the variant's.
      if (work.isOverlaid(variantSlot('rules'))) {
        work.uncover([variantSlot('rules')]);
        notify('info', 'These are the variant’s rules. The game that you explored has others.');
      }
    } else if (exploring && tab !== 'orders' && tab !== 'borders') {
      work.uncover();
      if (tab === 'position')
        notify('info', 'This is your own position. The turn that you explored is in the Game tab.');
    }
    if (pack && pack === before) return;
    const variants = pack ? contentsOf(pack).variants : [];
    if (variants.length === 0 && packId !== FIRST_CHOICES.packId)
      return showVariant(FIRST_CHOICES.packId, { name: FIRST_CHOICES.variantName });
    const same =
      before?.id === packId
        ? counterpart(contentsOf(before).variants, variantName, variants)
        : findVariant(variants, variantName);
    const { name } = (same ?? defaultVariant(variants))?.variant ?? { name: variantName };
    if (same && renames && before?.id === packId && name === variantName) keepNames(choices, before, same);
    if (name === variantName) return;
    if (!same) return showVariant(packId, { name });
    choose({ variantName: name });
    if (renames) carryOver(variantKey(choices), variantKey({ packId, variantName: name }));
  };
  work.store.subscribe(check);
  work.store.subscribe(() => void loadForWork().catch(reportError));
  useProvinces.subscribe(check);
  check();
}
