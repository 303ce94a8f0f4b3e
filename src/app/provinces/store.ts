import { create } from 'zustand';
import type { Phase } from '../../core/provinces/phase.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import type { ProvinceFields } from '../../formats/links/provinceFields.ts';
import type { Item, Slot } from '../../formats/saved/item.ts';
import type { VariantFormat } from '../../formats/variants/VariantFormat.ts';
import type { LabelChoice } from './map/art/packSvg.ts';
import type { Mode } from './Mode.ts';

export type Tab = ProvinceFields['tab'];

/** What is being looked at. None of it is work; selectors.ts derives the rest. */
export interface ProvinceChoices {
  readonly packId: string;
  readonly variantName: string;
  /** Null is the variant's default map. */
  readonly mapId: string | null;
  /** Null is the variant's start. */
  readonly phase: Phase | null;
  readonly tab: Tab;
  /** Of the Rules tab. */
  readonly section: ProvinceFields['section'];
  readonly labels: LabelChoice;
  /** The id of the chosen province, and so of the unit in it. */
  readonly selected: string | null;
  /** The location that the selected unit is asked about. */
  readonly target: string | null;
  /** For a retreat, where the attack is supposed to have come from. */
  readonly attackedFrom: string | null;
  readonly typedOrder: string;
  readonly showReach: boolean;
  /** A turn of the game's line on screen. Null is the first line. */
  readonly line: number | null;
  /** A turn of the line that it is compared with. */
  readonly compared: number | null;
  /** The case that Play shows in place of the variant's game. */
  readonly viewedCase: ViewedCase | null;
}

export interface ViewedCase {
  readonly file: string;
  readonly line: number;
  /** What was on screen before any case was. */
  readonly origin?: Partial<ProvinceChoices>;
}

/** What is fetched when it is first needed. */
interface Loaded {
  readonly bundled: readonly Item<'pack'>[];
  readonly modes: Partial<Record<Tab, Mode>>;
  /** The reader for packs that are not in the bundled ones' format. */
  readonly openPack: VariantFormat['open'] | null;
}

const NOTHING_SELECTED = { selected: null, target: null, attackedFrom: null } as const;
export const OWN_GAME = { line: null, compared: null, viewedCase: null } as const;

export const FIRST_CHOICES: ProvinceChoices = {
  packId: 'europe',
  variantName: 'Hard Winters',
  mapId: null,
  phase: null,
  tab: 'orders',
  section: 'chain',
  labels: 'full',
  typedOrder: '',
  showReach: false,
  ...NOTHING_SELECTED,
  ...OWN_GAME,
};

export const useProvinces = create<ProvinceChoices & Loaded>(() => ({
  ...FIRST_CHOICES,
  bundled: [],
  modes: {},
  openPack: null,
}));

export const choose: (choices: Partial<ProvinceChoices>) => void = useProvinces.setState;

export function variantKey({ packId, variantName }: Pick<ProvinceChoices, 'packId' | 'variantName'>): string {
  return `${packId}/${variantName}`;
}

/** Where this kind of work on the open variant is kept. */
export function variantSlot<Of extends 'rules' | 'position' | 'game'>(kind: Of): Slot<Of> {
  return { kind, id: variantKey(useProvinces.getState()) };
}

export function showVariant(packId: string, { name }: Pick<Variant, 'name'>): void {
  choose({
    packId,
    variantName: name,
    mapId: null,
    phase: null,
    typedOrder: '',
    ...NOTHING_SELECTED,
    ...OWN_GAME,
  });
}

export function setPhase(phase: Phase): void {
  choose({ phase });
}

export function select(province: string | null): void {
  choose({ ...NOTHING_SELECTED, selected: province });
}
