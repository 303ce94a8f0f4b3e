import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { judgePlacement } from '../../core/provinces/judge.ts';
import { provinceIdOf } from '../../core/provinces/order.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { type Variant, EMPTY_POSITION } from '../../core/provinces/variant.ts';
import type { SourceLine, ReadingFault } from './VariantFormat.ts';

/** A unit that cannot stand where it starts is kept, so that its designer can see it there. */
export function misplacedUnits(
  variant: Variant,
  engine: RuleEngine,
  lineOf: (unit: number) => SourceLine,
): ReadingFault[] {
  const empty = new Situation(variant, engine, variant.start, EMPTY_POSITION);
  return variant.position.units.flatMap((unit, at) => {
    const { reason } = judgePlacement(empty, unit);
    if (reason === null) return [];
    const message = `The ${unit.type} of ${unit.power} cannot start in ${unit.at}. ${reason} Change its type or its place.`;
    return {
      severity: 'error',
      code: 'setup/cannot-stand',
      message,
      ...lineOf(at),
      provinces: [provinceIdOf(unit.at)],
      blocking: false,
    };
  });
}
