import type { Unit } from '../../core/provinces/order.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { formatUnit } from './formatOrder.ts';
import { parsePower, powerNames } from './nameIndexes.ts';
import { NotationError } from './NotationError.ts';
import { OrderScanner } from './OrderScanner.ts';

/** Reads `England: F nth`, or `F nth` under a heading. It does not ask whether the unit can stand there. */
export function parseUnit(text: string, variant: Variant, heading: string | null = null): Unit {
  const colon = text.indexOf(':');
  const scanner = new OrderScanner(text, variant, colon + 1);
  const power = colon < 0 ? (scanner.takePower() ?? heading) : parsePower(text.slice(0, colon), variant);
  const type = scanner.takeUnitType();
  if (power === null || !type) {
    const lack = power === null ? 'power' : 'unit type';
    throw new NotationError(`"${text.trim()}" names no ${lack}. Write a unit like "England: F nth".`);
  }
  const { id, province } = scanner.place('where the unit is');
  scanner.end();
  return { power, type, at: type === 'fleet' ? id : province.id };
}

/** Reads `England: F nth, A lon; France: A par`. */
export function parseUnits(text: string, variant: Variant): Unit[] {
  const units: Unit[] = [];
  let heading: string | null = null;
  for (const part of text.split(/[;,\r\n]/).map((untrimmed) => untrimmed.trim())) {
    const named = part.endsWith(':')
      ? parsePower(part.slice(0, -1), variant)
      : powerNames(variant).exact(part.replace(/\([^()]*\)/, ''))?.name;
    if (named) heading = named;
    else if (part !== '') {
      const unit = parseUnit(part, variant, heading);
      heading = unit.power;
      units.push(unit);
    }
  }
  return units;
}

/** A line for each power, as `parseUnits` reads them. */
export function formatUnits(units: readonly Unit[]): string {
  const powers = [...new Set(units.map(({ power }) => power))];
  const unitsOf = (name: string): string[] => units.filter(({ power }) => power === name).map(formatUnit);
  return powers.map((power) => `${power}: ${unitsOf(power).join(', ')}`).join('\n');
}
