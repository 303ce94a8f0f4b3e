import { addChain } from '../../logic/addChain.ts';
import { logic, type Decider } from '../../logic/logic.ts';
import type { RuleEngine } from '../../logic/RuleEngine.ts';
import { nameOf } from '../names.ts';
import { pluralOf } from '../order.ts';
import { touchedBy } from '../piece.ts';
import type { Location } from '../ProvinceMap.ts';
import { withNearMisses } from './grants.ts';
import { coastsOf } from './ground.ts';
import { ADJACENT, CROSSABLE, LINKED, type OrderQuestion } from './question.ts';

export const mapLink = logic<OrderQuestion>({
  name: 'LogicMapLink',
  title: 'The map links them',
  decide: ({ piece, to }) =>
    to.coast && piece.type === 'fleet'
      ? piece.location.exits.fleet.includes(to)
      : touchedBy(piece).has(to.province),
  because: ({ piece, to }) =>
    `The map gives ${pluralOf(piece.type)} no way from ${nameOf(piece.location)} to ${nameOf(to)}.`,
});

/** The places in the question's province that the piece is linked to. */
function linkedAmong(places: readonly Location[], question: OrderQuestion, engine: Decider): Location[] {
  return places.filter((to) => engine.decide(LINKED, { ...question, to }));
}

/** A fleet that reaches one coast supports into the whole province. */
const otherCoast = logic<OrderQuestion>({
  name: 'LogicLinkedToOtherCoast',
  title: 'A way leads to another of its coasts',
  decide: (question, engine) => {
    const { location, berths } = question.to.province;
    if (question.piece.type !== 'fleet' || berths.length < 2) return false;
    return linkedAmong([location, ...berths], question, engine).length > 0;
  },
  because: ({ to }) => `No way leads to another coast of ${to.province.name}.`,
});

const neighbours = logic<OrderQuestion>({
  name: 'LogicNeighbours',
  title: 'The map links them for some kind of unit',
  decide: ({ piece, to }) => piece.province.location.touching.wing.has(to.province),
  because: ({ piece, to }) => `The map does not list ${to.province.name} beside ${piece.province.name}.`,
});

/** Where the map has no link at all, it has nothing to say about the kind of unit. */
const adjacentByRule = logic<OrderQuestion>({
  name: 'LogicAdjacentByRule',
  title: 'A rule set makes them adjacent',
  decide: (question, engine) => !neighbours.decide(question, engine) && engine.decide(ADJACENT, question),
  because: () => 'No rule set makes them adjacent.',
});

function whyApart({ piece: { province: from }, to: { province: to } }: OrderQuestion): string {
  return to.neighbours.includes(from)
    ? `${from.name} is not adjacent to ${to.name}: the map links them only from ${to.name}.`
    : `${from.name} and ${to.name} are not adjacent.`;
}

function whyNoCrossing({
  piece: { type, location, province: from },
  to: { province: to },
}: OrderQuestion): string {
  if (type !== 'fleet') return `There is no way overland from ${from.name} to ${to.name}.`;
  if (from.berths.length === 0) return `${from.name} is inland, so a fleet there cannot sail.`;
  if (!from.berths.includes(location)) return `This fleet is on no coast of ${from.name}, so it cannot sail.`;
  const others = from.berths.filter((berth) => berth !== location && berth.touching.fleet.has(to));
  if (location.coast && others.length > 0) {
    return `The fleet is on the ${coastsOf([location])} of ${from.name}, and only the ${coastsOf(others)} touches ${to.name}.`;
  }
  if (from.kind === 'coastal' && to.kind === 'coastal') {
    return `${from.name} and ${to.name} share no coast that a fleet could follow.`;
  }
  return `The map gives fleets no way from ${nameOf(location)} to ${to.name}.`;
}

export function withClosedWays(reason: string, question: OrderQuestion): string {
  return withNearMisses(reason, LINKED, question);
}

/** `LINKED` is the one to expand. The other two ask it, and tell "not adjacent" from "not for this unit". */
export function installLinks(engine: RuleEngine): void {
  addChain(engine, LINKED, false, 'A way leads there for this unit', [mapLink]);
  addChain(
    engine,
    ADJACENT,
    false,
    'The provinces are adjacent',
    [LINKED, neighbours, otherCoast],
    (question) => withClosedWays(whyApart(question), question),
  );
  addChain(
    engine,
    CROSSABLE,
    false,
    'This kind of unit can cross there',
    [LINKED, otherCoast, adjacentByRule],
    (question) => withClosedWays(whyNoCrossing(question), question),
  );
}

export const rightCoast = logic<OrderQuestion>({
  name: 'LogicRightCoast',
  title: 'It can reach that coast',
  decide: (question, engine) => {
    const { piece, to } = question;
    const { berths } = to.province;
    if (piece.type !== 'fleet') return true;
    if (berths.length < 2)
      return piece.location.exits.fleet.includes(to) || !touchedBy(piece).has(to.province);
    // With no link to any of its coasts, another rule has let the fleet in, and any coast will do.
    return berths.includes(to) && (engine.decide(LINKED, question) || !otherCoast.decide(question, engine));
  },
  because: (question, engine) => {
    const { piece, to } = question;
    const from = nameOf(piece.location);
    const { name, berths } = to.province;
    const open = otherCoast.decide(question, engine) ? linkedAmong(berths, question, engine) : berths;
    if (open.length === 0 || berths.length < 2)
      return `The map links ${from} to no real coast of ${name}, which is a fault in the map.`;
    if (!to.coast)
      return `The order must name a coast: a fleet from ${from} can reach the ${coastsOf(open)} of ${name}.`;
    return `A fleet from ${from} reaches only the ${coastsOf(open)} of ${name}, not the ${coastsOf([to])}.`;
  },
});
