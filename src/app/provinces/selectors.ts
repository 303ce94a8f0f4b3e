import { useSyncExternalStore } from 'react';
import { engineFor } from '../../core/logic/rules.ts';
import { memoLast, memoWeak } from '../../core/memo.ts';
import { fitToVariant } from '../../core/provinces/fitPosition.ts';
import { fitPhase, type Phase, samePhase } from '../../core/provinces/phase.ts';
import { accessRules } from '../../core/provinces/rules/access.ts';
import { jdipRules } from '../../core/provinces/rules/jdip.ts';
import { PROVINCE_RULEBOOK, type ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import type { Position, Variant } from '../../core/provinces/variant.ts';
import { variantUnder } from '../../core/provinces/variantUnder.ts';
import { type Item, sameData } from '../../formats/saved/item.ts';
import { defaultVariant, findVariant } from '../../formats/variants/chooseVariant.ts';
import type { OpenVariant } from '../../formats/variants/VariantFormat.ts';
import { work } from '../work/openWork.ts';
import { contentsOf, findPack, type LibraryPack } from './library.ts';
import { geographyOf, type Geography } from './map/geography.ts';
import { useLayout, type LayOut } from './map/layoutLoader.ts';
import { powerColours, type PowerColours } from '../../formats/variants/powerColours.ts';
import { useProvinces, variantSlot, choose } from './store.ts';

/** The variant on screen, and how it is drawn. It does not change with the phase or the position. */
export interface Scene {
  readonly pack: LibraryPack;
  readonly entry: OpenVariant;
  /** As its rule sets set it up. The entry has it as written. */
  readonly variant: Variant;
  readonly geography: Geography;
  readonly colourOf: PowerColours;
}

const sceneFor = memoLast(
  (pack: LibraryPack, name: string, mapId: string | null, { layOut }: { layOut: LayOut }): Scene | null => {
    const { variants } = contentsOf(pack);
    const entry = findVariant(variants, name) ?? defaultVariant(variants);
    if (!entry) return null;
    const geography = geographyOf(entry, mapId, layOut);
    return {
      pack,
      entry,
      variant: entry.variant,
      geography,
      colourOf: powerColours(entry.variant, geography.drawing),
    };
  },
);

const sceneUnder = memoLast((scene: Scene, variant: Variant): Scene =>
  variant === scene.variant
    ? scene
    : { ...scene, variant, colourOf: powerColours(variant, scene.geography.drawing) },
);

function rulesOf({ entry }: Scene): ProvinceRules {
  return work.shown(variantSlot('rules'))?.rules ?? entry.document.rules;
}

/** Null until the chosen pack has loaded. */
export function sceneIfAny(): Scene | null {
  return sceneIn(useProvinces.getState(), work.state, useLayout.getState());
}

/** Every hook on the page asks after every change, so the answer is kept for as long as the stores stand still. */
const sceneIn = memoLast<readonly unknown[], Scene | null>(() => {
  const { packId, variantName, mapId } = useProvinces.getState();
  const pack = findPack(packId);
  const scene = pack ? sceneFor(pack, variantName, mapId, useLayout.getState()) : null;
  return scene && sceneUnder(scene, variantUnder(scene.variant, engineOf(rulesOf(scene))));
});

/** For code that runs inside the province view, which is only shown with a scene. */
export function currentScene(): Scene {
  const scene = sceneIfAny();
  if (!scene) throw new Error('No variant is open.');
  return scene;
}

export const engineOf = memoWeak((rules: ProvinceRules) => engineFor(PROVINCE_RULEBOOK, rules));
const fitted = memoLast(fitToVariant);
const phaseOn = memoLast((variant: Variant, phase: Phase | null) =>
  phase ? fitPhase(phase, variant) : variant.start,
);
const situationFor = memoLast(
  (variant: Variant, rules: ProvinceRules, phase: Phase, position: Position) =>
    new Situation(variant, engineOf(rules), phase, position),
);

/** The variant's rules, as the user has them. */
export function currentRules(): ProvinceRules {
  return rulesOf(currentScene());
}

/** A link's `rules` field says all that there is to say of rules that only add sets to the variant's. */
export function rulesNamed(ruleSets: readonly string[]): Item<'rules'> | null {
  const { rules } = currentScene().entry.document;
  return ruleSets.length > 0 ? { ...variantSlot('rules'), rules: { ...rules, ruleSets } } : null;
}

/** What loses a house rule sets the old rules aside. */
export function setRules(rules: ProvinceRules): void {
  const { variant } = currentScene();
  if (!samePhase(variantUnder(variant, engineOf(rules)).start, variant.start)) choose({ phase: null });
  const slot = variantSlot('rules');
  const item = sameData(rules, currentScene().entry.document.rules) ? null : { ...slot, rules };
  if (rules.houseRules.length < currentRules().houseRules.length && !work.isOverlaid(slot))
    work.wipe(slot, item);
  else work.edit(slot, () => item);
}

/** The position being explored, at the sliders' phase, under the variant's rules. */
export function currentSituation(): Situation {
  const { variant } = currentScene();
  const edited = work.shown(variantSlot('position'))?.position;
  const phase = phaseOn(variant, useProvinces.getState().phase);
  return situationFor(variant, currentRules(), phase, edited ? fitted(edited, variant) : variant.position);
}

/** The same rules with the jDip switch the other way. */
export const otherReading = memoWeak((rules: ProvinceRules): ProvinceRules => {
  const others = rules.ruleSets.filter((id) => id !== jdipRules.id && id !== accessRules.id);
  return { ...rules, ruleSets: rules.ruleSets.includes(jdipRules.id) ? others : [...others, jdipRules.id] };
});

export function followsJdip({ engine }: Situation): boolean {
  return engine.ruleSets.includes(jdipRules);
}

/** The same situation with the jDip switch the other way. */
export const underOtherRules = memoWeak((situation: Situation) =>
  situation.with({ engine: engineOf(otherReading(currentRules())) }),
);

export function subscribe(listener: () => void): () => void {
  const stops = [work.store, useProvinces, useLayout].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** Follows a value that is derived from the view and the work. */
export function useDerived<Value>(derive: () => Value): Value {
  return useSyncExternalStore(subscribe, derive);
}

export function useSceneIfAny(): Scene | null {
  return useDerived(sceneIfAny);
}

export function useScene(): Scene {
  return useDerived(currentScene);
}

export function useSituation(which = currentSituation): Situation {
  return useDerived(which);
}
