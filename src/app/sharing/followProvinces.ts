import { findVariant, defaultVariant, type PackVariant, readPack } from '../../formats/jdip/readPack.ts';
import type { ProvinceView } from '../../formats/links/provinceFields.ts';
import type { Item, Slot } from '../../formats/saved/item.ts';
import { contentsOf, findPack, type LibraryPack, useLibrary } from '../provinces/library.ts';
import { choose } from '../provinces/store.ts';
import { orNull } from '../provinces/workshop/drafts.ts';
import { borrow } from '../saving/work.ts';
import { notify } from '../shell/notices.ts';
import { provinceSlots } from './provinceView.ts';

export class MissingPack extends Error {
  readonly hasOtherVersion: boolean;

  constructor({ packName, variant }: ProvinceView, other: LibraryPack | undefined) {
    const pack = packName === null ? 'its pack' : `the pack “${packName.slice(0, 80)}”`;
    const shows = `This link shows ${variant?.slice(0, 80) ?? 'a variant'}, and needs ${pack}.`;
    super(other ? `${shows} The pack “${other.name}” that you have is not the same version.` : shows);
    this.hasOtherVersion = other !== undefined;
  }
}

/** A link that names no pack means a variant as it was shipped, whatever it is called after the user's edits. */
function holds(pack: LibraryPack, name: string): boolean {
  const asOpened =
    pack.files === pack.original
      ? contentsOf(pack)
      : orNull(() => readPack({ ...pack, files: pack.original }));
  return findVariant(asOpened?.variants ?? [], name) !== undefined;
}

function packFor(view: ProvinceView, name: string, anyVersion: boolean): LibraryPack {
  const named = findPack(view.pack ?? '');
  if (named) return named;
  const { packs } = useLibrary.getState();
  const other = (view.pack === null ? packs : packs.toReversed()).find((pack) => holds(pack, name));
  if (other && (view.pack === null || anyVersion)) return other;
  throw new MissingPack(view, other);
}

/** Places that the map lacks are left out, with a word. */
function selectionOn({ variant }: PackVariant, view: ProvinceView): Parameters<typeof choose>[0] {
  const place = (id: string | null): ReturnType<typeof variant.map.find> => {
    const found = id === null ? undefined : variant.map.find(id);
    if (id !== null && !found)
      notify('caution', `The link names "${id.slice(0, 40)}", which ${variant.name} lacks.`);
    return found;
  };
  return {
    selected: place(view.select)?.province.id ?? null,
    target: place(view.target)?.id ?? null,
    attackedFrom: place(view.attackedFrom)?.province.id ?? null,
  };
}

/** Without `items`, the user's own work stays on screen. */
export function followProvinces(
  view: ProvinceView,
  items: readonly Item[] | null,
  anyVersion: boolean,
): void {
  const name = view.variant ?? 'Hard Winters';
  const found = packFor(view, name, anyVersion);
  const packId = found.id;
  const show = (slot: Slot): void => {
    const item = items?.find(({ kind }) => kind === slot.kind);
    if (items) borrow(slot, item ? { ...item, id: slot.id } : null);
  };
  show({ kind: 'edits', id: packId });
  const { variants } = contentsOf(findPack(packId) ?? found);
  const entry = findVariant(variants, name) ?? (items && view.variant ? undefined : defaultVariant(variants));
  if (!entry) throw new Error(`The pack ${found.name} has no variant "${name.slice(0, 80)}".`);
  const place = { packId, variantName: entry.variant.name, tab: view.tab };
  provinceSlots(place)
    .filter(({ kind }) => kind !== 'edits')
    .forEach(show);
  const { map: mapId, phase, rules, labels, order: typedOrder, reach: showReach } = view;
  choose({ ...place, mapId, phase, rules, labels, typedOrder, showReach, ...selectionOn(entry, view) });
}
