import { type Logic, logic } from '../../logic/logic.ts';
import { describePiece, describeSpot } from '../describe.ts';
import type { CornerSpot } from '../layout.ts';
import { type CornerQuestion, type EdgeQuestion, owns } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';

/** Roads and ships connect in the same way, each with its own kind. */
type RouteKind = 'road' | 'ship' | 'bridge';

export const atOwnBuilding = logic<EdgeQuestion>({
  name: 'LogicAtOwnBuilding',
  title: 'It starts at an own building',
  decide: (question) => question.spot.corners.some((end) => owns(question, 'building', end)),
  because: ({ player }) => `${player} has no building at either end.`,
});

export const atLatestSettlement = logic<EdgeQuestion>({
  name: 'LogicAtLatestSettlement',
  title: 'It starts at the settlement just placed',
  decide: ({ position, player, spot }) =>
    spot.corners.some((end) => end === position.latest.get(player)?.spot),
  because({ position, player }) {
    const latest = position.latest.get(player);
    if (!latest) return `${player} has not placed a settlement yet.`;
    return `It must start at the ${latest.kind} that ${player} placed last, by ${describeSpot(latest.spot)}.`;
  },
});

export function continuesOwn(name: string, kind: RouteKind): Logic<EdgeQuestion> {
  const reached = (question: EdgeQuestion, end: CornerSpot): boolean =>
    end.edges.some((edge) => edge !== question.spot && owns(question, kind, edge));
  return {
    name,
    title: `It continues an own ${kind}, past no opponent`,
    decide: (question, engine) =>
      question.spot.corners.some(
        (end) =>
          reached(question, end) && !engine.decide(HEX_CHAINS.cornerBlocks, { ...question, spot: end }),
      ),
    because(question) {
      const { position, player, spot } = question;
      const blocked = spot.corners.find((end) => reached(question, end));
      if (!blocked) return `No ${kind} of ${player}'s leads here.`;
      return `${describePiece(position.pieceAt.get(blocked))} stands in the way of ${player}'s ${kind}.`;
    },
  };
}

export function onOwn(name: string, kind: RouteKind): Logic<CornerQuestion> {
  return {
    name,
    title: `An own ${kind} ends here`,
    decide: (question) => question.spot.edges.some((edge) => owns(question, kind, edge)),
    because: ({ player }) => `No ${kind} of ${player}'s ends here.`,
  };
}

export function isOwn(name: string, kind: RouteKind): Logic<EdgeQuestion> {
  return {
    name,
    title: `An own ${kind} is here`,
    decide: (question) => owns(question, kind, question.spot),
    because: ({ player }) => `${player} has no ${kind} here.`,
  };
}
