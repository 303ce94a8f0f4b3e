import { create } from 'zustand';
import type { Phase } from '../../core/provinces/phase.ts';
import type { Position, Variant } from '../../core/provinces/variant.ts';
import { type History, record, redo, startHistory, undo } from '../history.ts';
import type { LabelChoice } from './map/art/packSvg.ts';

export const TABS = ['orders', 'borders', 'position', 'play', 'workshop'] as const;
export type Tab = (typeof TABS)[number];

/** What the user chose in the province view. Plain data; selectors.ts derives the rest. */
export interface ProvinceChoices {
  readonly packId: string;
  readonly variantName: string;
  /** Null is the variant's default map. */
  readonly mapId: string | null;
  /** Null is the variant's start. */
  readonly phase: Phase | null;
  readonly rules: readonly string[];
  readonly tab: Tab;
  readonly labels: LabelChoice;
  /** The id of the chosen province, and so of the unit in it. */
  readonly selected: string | null;
  /** The location that the selected unit is asked about. */
  readonly target: string | null;
  /** For a retreat, where the attack is supposed to have come from. */
  readonly attackedFrom: string | null;
  readonly typedOrder: string;
  readonly showReach: boolean;
  /** Edited positions by `variantKey`. Null stands for the variant's own. */
  readonly positions: Readonly<Record<string, History<Position | null>>>;
}

const NOTHING_SELECTED = { selected: null, target: null, attackedFrom: null } as const;

export const FIRST_CHOICES: ProvinceChoices = {
  packId: 'europe',
  variantName: 'Hard Winters',
  mapId: null,
  phase: null,
  rules: [],
  tab: 'orders',
  labels: 'full',
  ...NOTHING_SELECTED,
  typedOrder: '',
  showReach: false,
  positions: {},
};

export const useProvinces = create<ProvinceChoices>(() => FIRST_CHOICES);

export const choose: (choices: Partial<ProvinceChoices>) => void = useProvinces.setState;

export function variantKey({ packId, variantName }: Pick<ProvinceChoices, 'packId' | 'variantName'>): string {
  return `${packId}/${variantName}`;
}

export function showVariant(packId: string, { name }: Pick<Variant, 'name'>): void {
  choose({ packId, variantName: name, mapId: null, phase: null, typedOrder: '', ...NOTHING_SELECTED });
}

export function setPhase(phase: Phase): void {
  choose({ phase });
}

export function select(province: string | null): void {
  choose({ ...NOTHING_SELECTED, selected: province });
}

const UNEDITED = startHistory<Position | null>(null);

export function positionHistory(choices: ProvinceChoices): History<Position | null> {
  return choices.positions[variantKey(choices)] ?? UNEDITED;
}

function changeHistory(change: (history: History<Position | null>) => History<Position | null>): void {
  useProvinces.setState((choices) => ({
    positions: { ...choices.positions, [variantKey(choices)]: change(positionHistory(choices)) },
  }));
}

export function setPosition(position: Position | null): void {
  changeHistory((history) => record(history, position));
}

export function undoPosition(): void {
  changeHistory(undo);
}

export function redoPosition(): void {
  changeHistory(redo);
}
