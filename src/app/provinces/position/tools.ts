import { create } from 'zustand';
import {
  addUnit,
  changeOwner,
  relocateUnit,
  withoutUnit,
  type Edit,
} from '../../../core/provinces/editPosition.ts';
import type { Unit, UnitType } from '../../../core/provinces/order.ts';
import { placesFor, type Location } from '../../../core/provinces/ProvinceMap.ts';
import type { Position, Variant } from '../../../core/provinces/variant.ts';
import { work } from '../../work/openWork.ts';
import { currentSituation } from '../selectors.ts';
import { variantSlot } from '../store.ts';

export type Tool = 'move' | 'add' | 'remove' | 'owner';

interface Tools {
  /** The key of the variant that they were taken up for. */
  readonly variant: string;
  readonly tool: Tool;
  /** Null is nobody, for a neutral centre. A name that the variant lacks stands for its first power. */
  readonly power: string | null;
  readonly type: UnitType;
  /** The province whose unit has been picked up. */
  readonly lifted: string | null;
  /** The province whose coast is still to be chosen. */
  readonly askingCoast: string | null;
  readonly refusal: string | null;
}

const AT_REST = { lifted: null, askingCoast: null, refusal: null } as const;

export const useTools = create<Tools>(() => ({
  variant: '',
  tool: 'move',
  power: '',
  type: 'army',
  ...AT_REST,
}));

export function setTools(change: Partial<Tools> = {}): void {
  useTools.setState({ ...AT_REST, ...change });
}

/** Puts down whatever is in hand. Another variant also starts with the first tool. */
export function toolsFor(variant: string): void {
  setTools(useTools.getState().variant === variant ? {} : { ...useTools.getInitialState(), variant });
}

export function powerIn({ powers }: Variant, chosen: string | null): string {
  return (powers.find(({ name }) => name === chosen) ?? powers[0])?.name ?? '';
}

/** With `wipes`, the position that it replaces is set aside. Null is the variant's own. */
export function setPosition(position: Position | null, wipes = false): void {
  const slot = variantSlot('position');
  const item = position && { ...slot, position };
  if (wipes) work.wipe(slot, item);
  else work.edit(slot, () => item);
}

function apply(edit: Edit): void {
  if ('refusal' in edit) return useTools.setState({ refusal: edit.refusal, askingCoast: null });
  setPosition(edit.position);
  setTools();
}

/** Puts a unit down, or first asks which coast is meant. */
function putDown(unit: Unit, place: Location, put: (at: string) => Edit): void {
  const places = placesFor(place.province, unit.type);
  if (places.length > 1 && !place.coast) useTools.setState({ askingCoast: place.id, refusal: null });
  else apply(put(places.includes(place) ? place.id : place.province.id));
}

export function applyTool(place: Location): void {
  const situation = currentSituation();
  const { tool, power, type, lifted } = useTools.getState();
  const { province } = place;
  const there = situation.pieceAt(province);
  const held = lifted === null ? undefined : situation.pieces.find((piece) => piece.province.id === lifted);
  const chosen = powerIn(situation.variant, power);
  if (tool === 'owner') apply(changeOwner(situation, province.id, power === null ? null : chosen));
  else if (tool === 'add') {
    const unit = { power: chosen, type, at: place.id };
    putDown(unit, place, (at) => addUnit(situation, { ...unit, at }));
  } else if (held && held.location !== place) putDown(held, place, (at) => relocateUnit(situation, held, at));
  else if (!there) apply({ refusal: `There is no unit in ${province.name}.` });
  else if (tool === 'remove') apply({ position: withoutUnit(situation.position, province.id) });
  else setTools({ lifted: held ? null : province.id });
}
