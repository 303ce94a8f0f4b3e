import { linesOf } from '../../core/provinces/gameTree.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import { PROVINCE_RULE_SETS } from '../../core/provinces/rules/ruleSets.ts';
import { counted, listOf, someOf } from '../../core/words.ts';
import { baseName } from '../../formats/files.ts';
import { ownerOf, type Item, type Slot } from '../../formats/saved/item.ts';
import { reportError } from '../ui/notices.ts';
import type { Caption, WorkList } from '../work/BoardModule.ts';
import { isMade, contentsOf, findPack, packItem } from './library.ts';
import { mendPack, openVariant } from './openPacks.tsx';
import { choose, showVariant, useProvinces } from './store.ts';

function variantNameOf({ id }: Slot): string {
  return id.slice(id.indexOf('/') + 1);
}

/** One that was made here goes by its variant's name, which may have changed. */
function nameOfPack(id: string): string | undefined {
  const made = isMade(id) ? findPack(id) : undefined;
  return (made && contentsOf(made).variants[0]?.variant.name) ?? packItem(id)?.name;
}

/** What to call an item, and a line about it. */
function describeItem(item: Item): Caption {
  const pack = nameOfPack(ownerOf(item) ?? '') ?? 'a pack that is not open';
  const variant = variantNameOf(item);
  switch (item.kind) {
    case 'pack':
      return { title: nameOfPack(item.id) ?? item.name, detail: counted(item.files.length, 'file') };
    case 'edits': {
      const paths = new Set([...item.files, ...item.drafts].map(({ path }) => path));
      return {
        title: `Edits to ${pack}`,
        detail: listOf([...paths]) + (item.drafts.length > 0 ? ' · with an unfinished draft' : ''),
      };
    }
    case 'rules':
      return {
        title: `Rules of ${variant}`,
        detail: `${listOf(someOf([...item.rules.houseRules.map(({ name }) => name), ...PROVINCE_RULE_SETS.flatMap(({ id, title }) => (item.rules.ruleSets.includes(id) ? title : []))])) || 'No rule sets'} · ${pack}`,
      };
    case 'position':
      return {
        title: `Position in ${variant}`,
        detail: `${counted(item.position.units.length, 'unit')} · ${pack}`,
      };
    case 'game': {
      const lines = linesOf(item.game);
      const turns = counted(Math.max(...lines.map(({ length }) => length)), 'turn');
      const more = lines.length > 1 ? `, in ${lines.length} lines` : '';
      return {
        title: `Game of ${variant}`,
        detail: `${turns} from ${formatPhase(item.game.start.phase)}${more} · ${pack}`,
      };
    }
    case 'cases':
      return {
        title: baseName(item.id),
        detail: `Case file · ${counted(Object.keys(item.games).length, 'case')} played on`,
      };
    default:
      return { title: item.kind === 'form' ? item.title : item.id, detail: pack };
  }
}

export function showItem(item: Item): void {
  if (item.kind === 'cases') return choose({ tab: 'play' });
  const opened = packItem(ownerOf(item) ?? '');
  const pack = opened && findPack(opened.id);
  if (!pack) throw new Error('Open the pack that this belongs to first.');
  const { variants } = contentsOf(pack);
  if (variants.length === 0) return void setTimeout(() => mendPack(opened));
  if (item.kind === 'pack' || item.kind === 'edits') {
    if (useProvinces.getState().packId !== pack.id) openVariant(pack);
    return choose({ tab: item.kind === 'pack' ? 'orders' : 'workshop' });
  }
  const name = variantNameOf(item);
  const entry = variants.find(({ variant }) =>
    item.kind === 'form' ? name.startsWith(`${variant.name}/`) : name === variant.name,
  );
  if (!entry)
    throw new Error(`${pack.name} no longer has this variant. Give it its old name back in the workshop.`);
  showVariant(pack.id, entry.variant);
  if (item.kind === 'rules' || item.id.endsWith('/house rule')) choose({ tab: 'rules', section: 'house' });
  else if (item.id.includes('/unread/')) choose({ tab: 'play' });
  else if (item.kind === 'form') choose({ tab: item.id.endsWith('/units') ? 'position' : 'workshop' });
  else choose({ tab: item.kind === 'game' ? 'play' : 'position' });
  if (item.kind === 'game') import('./play/actions.ts').then(({ showTurn }) => showTurn(-1), reportError);
}

export const savedWork: WorkList = { describe: describeItem, show: showItem };
