import { logic } from '../../logic/logic.ts';
import { listOf } from '../../words.ts';
import { coastName } from '../names.ts';
import type { Location } from '../ProvinceMap.ts';
import type { OrderQuestion } from './question.ts';

export const elsewhere = logic<OrderQuestion>({
  name: 'LogicElsewhere',
  title: 'It is another province',
  decide: ({ piece, to }) => to.province !== piece.province,
  because: ({ order, piece, to }) => {
    if (order === 'support') return 'A unit cannot support a move into its own province.';
    if (to.coast && to !== piece.location)
      return `A fleet cannot go from one coast of ${to.province.name} to another.`;
    return `The ${piece.type} is already in ${to.province.name}.`;
  },
});

export const passable = logic<OrderQuestion>({
  name: 'LogicPassable',
  title: 'The province is passable',
  decide: ({ to }) => !to.province.impassable,
  because: ({ to }) => `${to.province.name} is impassable.`,
});

export const terrain = logic<OrderQuestion>({
  name: 'LogicTerrain',
  title: 'The terrain suits the unit',
  decide: ({ piece: { type }, to }) =>
    type === 'wing' || to.province.kind !== (type === 'army' ? 'sea' : 'inland'),
  because: ({ order, piece, to }) => {
    const verb = order === 'support' ? 'give support into' : to === piece.location ? 'stand in' : 'enter';
    return piece.type === 'army'
      ? `${to.province.name} is water, and an army cannot ${verb} it.`
      : `${to.province.name} is inland, and a fleet cannot ${verb} it.`;
  },
});

export function coastsOf(berths: readonly Location[]): string {
  const names = berths.map(({ coast }) => (coast ? coastName(coast) : 'main'));
  return `${listOf(names, 'or')} coast`;
}

export const coastNamed = logic<OrderQuestion>({
  name: 'LogicCoastNamed',
  title: 'A fleet is on one coast',
  decide: ({ piece, to }) => (piece.type === 'fleet' ? to.province.berths.includes(to) : to.coast === null),
  because: ({ piece, to: { province } }) =>
    piece.type === 'fleet'
      ? `A fleet in ${province.name} must be on the ${coastsOf(province.berths)}.`
      : `Only a fleet stands on one coast of ${province.name}.`,
});
