import type { Unit } from './order.ts';
import type { Position, Variant } from './variant.ts';

/** Drops whatever names a place or a power that the variant lacks, as after its files were edited. */
export function fitToVariant(position: Position, { map, powers, centres }: Variant): Position {
  const known = (power: string): boolean => powers.some(({ name }) => name === power);
  const fits = ({ at, power }: Unit): boolean => map.find(at) !== undefined && known(power);
  const owners = Object.entries(position.owners).filter(
    ([centre, power]) => centres.has(centre) && known(power),
  );
  return {
    units: position.units.filter(fits),
    dislodged: position.dislodged.filter(fits),
    owners: Object.fromEntries(owners),
    contested: position.contested.filter((id) => map.find(id)),
  };
}
