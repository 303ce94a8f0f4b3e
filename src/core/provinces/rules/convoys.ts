import { logic } from '../../logic/logic.ts';
import { capitalise, withArticle } from '../../words.ts';
import { theUnit } from '../names.ts';
import type { Piece } from '../piece.ts';
import type { Province } from '../ProvinceMap.ts';
import { provincesFrom } from '../steps.ts';
import { withNearMisses } from './grants.ts';
import { withClosedWays } from './links.ts';
import { type OrderQuestion, CARRIES } from './question.ts';

/** The unit that would be carried: the other one in a convoy order, else the one that moves. */
function passenger({ piece, other }: OrderQuestion): Piece {
  return other ?? piece;
}

export const onlyArmies = logic<OrderQuestion>({
  name: 'LogicOnlyArmiesAreConvoyed',
  title: 'It is an army that is carried',
  decide: (question) => passenger(question).type === 'army',
  because: (question) => `Only an army can be convoyed, not ${withArticle(passenger(question).type)}.`,
});

export const shoreToShore = logic<OrderQuestion>({
  name: 'LogicShoreToShore',
  title: 'It goes from one coast to another',
  decide: (question) => {
    const from = passenger(question).province;
    const to = question.to.province;
    return from !== to && from.kind === 'coastal' && to.kind === 'coastal';
  },
  because: (question) => {
    const odd = [passenger(question).province, question.to.province].find(({ kind }) => kind !== 'coastal');
    if (!odd) return `The army is already in ${question.to.province.name}.`;
    return `A convoy runs from coast to coast, and ${odd.name} is ${odd.kind === 'sea' ? 'water' : 'inland'}.`;
  },
});

export const fleetChain = logic<OrderQuestion>({
  name: 'LogicFleetChain',
  title: 'A chain of fleets links the two coasts',
  decide: (question) => {
    const { situation, to, supporter } = question;
    return situation.convoys.connects(passenger(question).province, to.province, supporter);
  },
  because: (question) => {
    const { situation, supporter, order } = question;
    const [from, to] = [passenger(question).province, question.to.province];
    if (supporter && situation.convoys.connects(from, to)) {
      const route = `The only convoy route from ${from.name} to ${to.name}`;
      return `${route} runs through ${theUnit(supporter)}, which cannot both convoy and support.`;
    }
    const none = `No chain of fleets links ${from.name} to ${to.name}.`;
    if (order === 'convoy') return none;
    const apart = `${from.name} and ${to.name} are not adjacent, and no chain of fleets links them for a convoy.`;
    return provincesFrom(situation, question.piece, 'move').has(to) || from.neighbours.includes(to)
      ? none
      : withClosedWays(apart, question);
  },
});

export const namedRoute = logic<OrderQuestion>({
  name: 'LogicNamedRoute',
  title: 'The route, if it names one, is unbroken',
  decide: (question) => breakInRoute(question) === null,
  because: (question) => {
    const broken = breakInRoute(question);
    if (!broken) return undefined;
    const { after, at, fault } = broken;
    if (fault === 'twice') return `The route passes through ${at.name} twice.`;
    if (fault === 'empty') return `The route names ${at.name}, but no fleet that can convoy is there.`;
    return `The route is broken: ${after.name} and ${at.name} are not adjacent.`;
  },
});

interface RouteBreak {
  readonly fault: 'twice' | 'empty' | 'gap';
  readonly after: Province;
  readonly at: Province;
}

function breakInRoute({ situation, piece, to, route }: OrderQuestion): RouteBreak | null {
  if (!route) return null;
  let last = piece;
  for (const [index, at] of route.entries()) {
    const after = last.province;
    const fleet = situation.pieceAt(at);
    if (at === to.province || route.indexOf(at) !== index) return { fault: 'twice', after, at };
    if (!fleet || !situation.convoys.holds(fleet)) return { fault: 'empty', after, at };
    if (!situation.convoys.touches(fleet, after)) return { fault: 'gap', after, at };
    last = fleet;
  }
  return last === piece || situation.convoys.touches(last, to.province)
    ? null
    : { fault: 'gap', after: last.province, at: to.province };
}

export const fleetAtSea = logic<OrderQuestion>({
  name: 'LogicFleetAtSea',
  title: 'It is a fleet at sea',
  decide: ({ piece }) => piece.type === 'fleet' && piece.province.kind === 'sea',
  because: ({ piece }) => `${capitalise(theUnit(piece))} is no fleet at sea.`,
});

export const convoyingCoast = logic<OrderQuestion>({
  name: 'LogicConvoyingCoast',
  title: 'It is a fleet on a coast that the variant lets convoy',
  decide: ({ piece }) => piece.type === 'fleet' && piece.province.convoyableCoast,
  because: whyNoCarrier,
});

export function whyNoCarrier(question: OrderQuestion): string {
  const { type, province } = question.piece;
  if (type !== 'fleet') return `Only a fleet can convoy, not ${withArticle(type)}.`;
  const missed = withNearMisses('', CARRIES, question);
  return missed
    ? `A fleet on a coast cannot convoy. ${missed}`
    : `A fleet on a coast cannot convoy, and this variant makes no exception for ${province.name}.`;
}

export const onRoute = logic<OrderQuestion>({
  name: 'LogicOnRoute',
  title: 'A route runs through this fleet',
  decide: (question) => {
    const { situation, piece, to } = question;
    return situation.convoys.runsThrough(passenger(question).province, to.province, piece);
  },
  because: (question) => {
    const [from, to] = [passenger(question).province, question.to.province];
    return `No route from ${from.name} to ${to.name} runs through ${question.piece.province.name}.`;
  },
});
