import { logic } from '../../logic/logic.ts';
import { listOf } from '../../words.ts';
import { COAST_NAMES, nameOf } from '../names.ts';
import { type Piece, touches } from '../piece.ts';
import type { Location, Province } from '../ProvinceMap.ts';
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

export const adjacent = logic<OrderQuestion>({
  name: 'LogicAdjacent',
  title: 'The provinces are adjacent',
  decide: ({ piece, to }) => piece.province.location.touching.wing.has(to.province),
  because: ({ piece: { province: from }, to: { province: to } }) =>
    to.neighbours.includes(from)
      ? `${from.name} is not adjacent to ${to.name}: the map links them only from ${to.name}.`
      : `${from.name} and ${to.name} are not adjacent.`,
});

/** Armies go overland, and fleets by water or along a coast. */
export const crossable = logic<OrderQuestion>({
  name: 'LogicCrossable',
  title: 'This kind of unit can cross there',
  decide: ({ piece, to }) => touches(piece, to.province),
  because: ({ piece, to }) => whyNoCrossing(piece, to.province),
});

function whyNoCrossing({ type, location, province: from }: Piece, to: Province): string {
  if (type !== 'fleet') return `There is no way overland from ${from.name} to ${to.name}.`;
  if (from.berths.length === 0) return `${from.name} is inland, so a fleet there cannot sail.`;
  if (!from.berths.includes(location)) return `This fleet is on no coast of ${from.name}, so it cannot sail.`;
  const others = from.berths.filter(({ touching }) => touching.fleet.has(to));
  if (location.coast && others.length > 0) {
    const here = COAST_NAMES[location.coast];
    return `The fleet is on the ${here} coast of ${from.name}, and only the ${coastsOf(others)} touches ${to.name}.`;
  }
  if (from.kind === 'coastal' && to.kind === 'coastal') {
    return `${from.name} and ${to.name} share no coast that a fleet could follow.`;
  }
  return `The map gives fleets no way from ${nameOf(location)} to ${to.name}.`;
}

function coastsOf(berths: readonly Location[]): string {
  const names = berths.map(({ coast }) => (coast ? COAST_NAMES[coast] : 'main'));
  return `${listOf(names, 'or')} coast`;
}

export const rightCoast = logic<OrderQuestion>({
  name: 'LogicRightCoast',
  title: 'It can reach that coast',
  decide: ({ piece, to }) => piece.type !== 'fleet' || piece.location.exits.fleet.some((exit) => exit === to),
  because: ({ piece, to }) => {
    const from = nameOf(piece.location);
    const { name } = to.province;
    const open = piece.location.exits.fleet.filter((exit) => exit.province === to.province);
    if (open.length === 0)
      return `The map links ${from} to no real coast of ${name}, which is a fault in the map.`;
    if (!to.coast)
      return `The order must name a coast: a fleet from ${from} can reach the ${coastsOf(open)} of ${name}.`;
    return `A fleet from ${from} reaches only the ${coastsOf(open)} of ${name}, not the ${coastsOf([to])}.`;
  },
});

export const coastNamed = logic<OrderQuestion>({
  name: 'LogicCoastNamed',
  title: 'A fleet is on one coast',
  decide: ({ piece, to }) => (piece.type === 'fleet' ? to.province.berths.includes(to) : to.coast === null),
  because: ({ piece, to: { province } }) =>
    piece.type === 'fleet'
      ? `A fleet in ${province.name} must be on the ${coastsOf(province.berths)}.`
      : `Only a fleet stands on one coast of ${province.name}.`,
});
