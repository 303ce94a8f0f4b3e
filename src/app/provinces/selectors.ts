import { useSyncExternalStore } from 'react';
import { fitToVariant } from '../../core/provinces/editPosition.ts';
import type { Phase } from '../../core/provinces/phase.ts';
import { jdipRules } from '../../core/provinces/rules/jdip.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import type { Position, Variant } from '../../core/provinces/variant.ts';
import { defaultVariant, findVariant, type PackVariant } from '../../formats/jdip/readPack.ts';
import { memoLast, memoWeak } from '../../core/memo.ts';
import { contentsOf, findPack, type LibraryPack, useLibrary } from './library.ts';
import { type Geography, geographyOf } from './map/geography.ts';
import { type LayOut, useLayout } from './map/layoutLoader.ts';
import { type PowerColours, powerColours } from './map/powerColours.ts';
import { positionHistory, useProvinces } from './store.ts';

/** The variant on screen, and how it is drawn. It does not change with the phase or the position. */
export interface Scene {
  readonly pack: LibraryPack;
  readonly entry: PackVariant;
  readonly variant: Variant;
  readonly geography: Geography;
  readonly colourOf: PowerColours;
}

const sceneFor = memoLast(
  (pack: LibraryPack, name: string, mapId: string | null, layOut: LayOut): Scene | null => {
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

/** Null until the chosen pack has loaded. */
export function sceneIfAny(): Scene | null {
  const { packId, variantName, mapId } = useProvinces.getState();
  const pack = findPack(packId);
  return pack ? sceneFor(pack, variantName, mapId, useLayout.getState().layOut) : null;
}

/** For code that runs inside the province view, which is only shown with a scene. */
export function currentScene(): Scene {
  const scene = sceneIfAny();
  if (!scene) throw new Error('No variant is open.');
  return scene;
}

const engineFor = memoLast(provinceEngine);
const fitted = memoLast(fitToVariant);
const situationFor = memoLast(
  (variant: Variant, rules: readonly string[], phase: Phase, position: Position) =>
    new Situation(variant, engineFor(rules), phase, position),
);

/** The position being explored, at the sliders' phase, under the chosen rules. */
export function currentSituation(): Situation {
  const { variant } = currentScene();
  const choices = useProvinces.getState();
  const edited = positionHistory(choices).present;
  return situationFor(
    variant,
    choices.rules,
    choices.phase ?? variant.start,
    edited ? fitted(edited, variant) : variant.position,
  );
}

const ENGINES = { described: provinceEngine(), jdip: provinceEngine([jdipRules.id]) };

export function followsJdip({ engine }: Situation): boolean {
  return engine.ruleSets.includes(jdipRules);
}

/** The same situation with the jDip switch the other way. */
export const underOtherRules = memoWeak((situation: Situation) =>
  situation.with({ engine: followsJdip(situation) ? ENGINES.described : ENGINES.jdip }),
);

export function subscribe(listener: () => void): () => void {
  const stops = [useLibrary, useProvinces, useLayout].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

export function useSceneIfAny(): Scene | null {
  return useSyncExternalStore(subscribe, sceneIfAny);
}

export function useScene(): Scene {
  return useSyncExternalStore(subscribe, currentScene);
}

export function useSituation(which = currentSituation): Situation {
  return useSyncExternalStore(subscribe, which);
}
