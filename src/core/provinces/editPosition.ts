import { judgePlacement } from './judge.ts';
import { provinceIdOf, type Unit } from './order.ts';
import type { Situation } from './Situation.ts';
import type { Position } from './variant.ts';

export type Edit = { readonly position: Position } | { readonly refusal: string };

export function withoutUnit(position: Position, at: string): Position {
  const units = position.units.filter((unit) => provinceIdOf(unit.at) !== provinceIdOf(at));
  return units.length === position.units.length ? position : { ...position, units };
}

export function addUnit(situation: Situation, unit: Unit): Edit {
  const { reason } = judgePlacement(situation, unit);
  const { position } = situation;
  return reason === null
    ? { position: { ...position, units: [...position.units, unit] } }
    : { refusal: reason };
}

/** Lifts a unit and puts it down anywhere that it could stand. */
export function relocateUnit(situation: Situation, unit: Unit, to: string): Edit {
  const lifted = situation.with({ position: withoutUnit(situation.position, unit.at) });
  return addUnit(lifted, { power: unit.power, type: unit.type, at: to });
}

/** Clears the board and puts these units on it, if every one can stand where it is put. */
export function replaceUnits(situation: Situation, units: readonly Unit[]): Edit {
  let position: Position = { ...situation.position, units: [] };
  for (const unit of units) {
    const edit = addUnit(situation.with({ position }), unit);
    if ('refusal' in edit)
      return { refusal: `The ${unit.type} of ${unit.power} in ${unit.at} is impossible. ${edit.refusal}` };
    ({ position } = edit);
  }
  return { position };
}

/** Two lists of units that were both made from `before`, as one. Where both changed a province, `first` counts. */
export function mergeUnits(before: readonly Unit[], first: readonly Unit[], second: readonly Unit[]): Unit[] {
  const at = (units: readonly Unit[], { at: place }: Unit): string =>
    units
      .flatMap((unit) =>
        provinceIdOf(unit.at) === provinceIdOf(place) ? `${unit.power} ${unit.type} ${unit.at}` : [],
      )
      .join();
  const firstCounts = (unit: Unit): boolean =>
    at(first, unit) !== at(before, unit) || at(second, unit) === at(before, unit);
  return [...first.filter(firstCounts), ...second.filter((unit) => !firstCounts(unit))];
}

export function changeOwner({ variant, map, position }: Situation, at: string, owner: string | null): Edit {
  const { id, name } = map.province(at);
  if (!variant.centres.has(id)) return { refusal: `${name} is not a supply centre, so it has no owner.` };
  const others = Object.entries(position.owners).filter(([centre]) => centre !== id);
  return {
    position: { ...position, owners: Object.fromEntries(owner === null ? others : [...others, [id, owner]]) },
  };
}
