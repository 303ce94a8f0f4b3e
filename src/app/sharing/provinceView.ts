import { formatPhase, samePhase } from '../../core/provinces/phase.ts';
import type { Fields } from '../../formats/links/address.ts';
import { shortPhase } from '../../formats/orders/phaseText.ts';
import type { Slot } from '../../formats/saved/item.ts';
import { currentScene, currentSituation, followsJdip, sceneIfAny } from '../provinces/selectors.ts';
import { FIRST_CHOICES, type ProvinceChoices, useProvinces, variantKey } from '../provinces/store.ts';
import { entryAt } from '../saving/ledger.ts';
import { type BoardView, unless } from './views.ts';

const isEdited = (id: string): boolean => entryAt({ kind: 'edits', id }) !== undefined;

function fields(): Fields {
  const choices = useProvinces.getState();
  const { phase } = choices;
  const scene = sceneIfAny();
  const bundled = scene?.pack.bundled ?? true;
  return {
    variant: choices.variantName,
    pack: bundled && !isEdited(choices.packId) ? '' : choices.packId,
    packName: bundled ? '' : (scene?.pack.name ?? ''),
    map: choices.mapId ?? '',
    phase: !phase || (scene && samePhase(phase, scene.variant.start)) ? '' : shortPhase(phase),
    rules: choices.rules.join(','),
    tab: unless('orders', choices.tab),
    select: choices.selected ?? '',
    target: choices.target ?? '',
    attackedFrom: choices.attackedFrom ?? '',
    order: choices.typedOrder.slice(0, 500),
    labels: unless('full', choices.labels),
    reach: choices.showReach ? 'on' : '',
  };
}

export function provinceSlots(choices: Pick<ProvinceChoices, 'packId' | 'variantName' | 'tab'>): Slot[] {
  const id = variantKey(choices);
  const game: Slot[] = choices.tab === 'play' ? [{ kind: 'game', id }] : [];
  return [{ kind: 'edits', id: choices.packId }, { kind: 'position', id }, ...game];
}

export const provinceView: BoardView = {
  store: useProvinces,
  fields,
  first: { variant: FIRST_CHOICES.variantName },
  steps: ['variant', 'map', 'phase', 'rules', 'tab', 'select', 'target'],
  slots: () => provinceSlots(useProvinces.getState()),
  caption() {
    const { variant, pack } = currentScene();
    const situation = currentSituation();
    const notes = [isEdited(pack.id) && 'edited rules', followsJdip(situation) && 'as jDip rules it'];
    return {
      title: variant.name,
      subtitle: [formatPhase(situation.phase), ...notes.filter(Boolean)].join(' · '),
    };
  },
};
