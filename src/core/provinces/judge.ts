import { type ExplainOptions, type Explanation, objections } from '../logic/explanation.ts';
import type { LogicName } from '../logic/logic.ts';
import type { Convoy, Move, Order, Support, Unit } from './order.ts';
import type { Piece } from './piece.ts';
import { chainForMove, intendedPlace } from './rules/moves.ts';
import * as chains from './rules/question.ts';
import { type OrderQuestion, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';

/** An order, as a question for one chain. */
export interface Inquiry {
  readonly chain: LogicName<OrderQuestion>;
  readonly question: OrderQuestion;
}

export interface Verdict {
  readonly legal: boolean;
  /** Null for a legal order. */
  readonly reason: string | null;
  /** The name of the rule that refused it. */
  readonly rule: string | null;
  readonly explanation: Explanation;
}

/** The piece that an order names, whatever coast it gives. If there is none, one that is not on the board. */
function namedPiece(situation: Situation, unit: Unit, dislodged = false): Piece {
  const province = situation.map.province(unit.at);
  const there = dislodged ? situation.dislodgedAt(province) : situation.pieceAt(province);
  return there?.type === unit.type && there.power === unit.power ? there : situation.pieceFor(unit);
}

function helpedPiece(situation: Situation, { from, otherType, unit }: Support | Convoy): Piece {
  const there = situation.pieceAt(situation.map.province(from));
  if (there && (otherType === undefined || otherType === there.type)) return there;
  return situation.pieceFor({ power: there?.power ?? unit.power, type: otherType ?? 'army', at: from });
}

function moveInquiry(situation: Situation, move: Move): Inquiry {
  const { map } = situation;
  const piece = namedPiece(situation, move.unit);
  const question = orderQuestion(
    situation,
    'move',
    piece,
    intendedPlace(situation, piece, map.location(move.to)),
  );
  if (move.route && move.route.length > 0) {
    return {
      chain: chains.CONVOYED_MOVE,
      question: { ...question, route: move.route.map((id) => map.province(id)) },
    };
  }
  return { chain: move.byConvoy ? chains.CONVOYED_MOVE : chainForMove(question), question };
}

export function inquiryFor(situation: Situation, order: Order): Inquiry {
  const { map } = situation;
  switch (order.type) {
    case 'move':
      return moveInquiry(situation, order);
    case 'hold':
      if (order.transforms !== undefined) {
        return {
          chain: chains.TRANSFORM,
          question: orderQuestion(
            situation,
            'hold',
            namedPiece(situation, order.unit),
            map.location(order.transforms),
          ),
        };
      }
      return {
        chain: chains.HOLD,
        question: orderQuestion(situation, 'hold', namedPiece(situation, order.unit)),
      };
    case 'support':
    case 'convoy': {
      const other = helpedPiece(situation, order);
      const to = order.to === null ? other.location : intendedPlace(situation, other, map.location(order.to));
      const question = orderQuestion(situation, order.type, namedPiece(situation, order.unit), to, other);
      return { chain: order.type === 'support' ? chains.SUPPORT : chains.CONVOY, question };
    }
    case 'retreat': {
      const piece = namedPiece(situation, order.unit, true);
      const to = intendedPlace(situation, piece, map.location(order.to), 'retreat');
      return { chain: chains.RETREAT, question: orderQuestion(situation, 'retreat', piece, to) };
    }
    case 'disband': {
      const removal = situation.phase.phase === 'adjustment';
      const piece = namedPiece(situation, order.unit, !removal);
      const question = orderQuestion(situation, removal ? 'remove' : 'disband', piece);
      return { chain: removal ? chains.REMOVE : chains.DISBAND, question };
    }
    case 'build': {
      const at = order.unit.type === 'fleet' ? order.unit.at : map.province(order.unit.at).id;
      return {
        chain: chains.BUILD,
        question: orderQuestion(situation, 'build', situation.pieceFor({ ...order.unit, at })),
      };
    }
    case 'waive': {
      // Only the power matters, so the piece may be anywhere.
      const piece = situation.pieceFor({ power: order.power, type: 'army', at: map.provinces[0]?.id ?? '' });
      return { chain: chains.WAIVE, question: orderQuestion(situation, 'waive', piece) };
    }
  }
}

export function isLegal(situation: Situation, order: Order): boolean {
  const { chain, question } = inquiryFor(situation, order);
  return situation.engine.decide(chain, question);
}

export function verdictOn({ chain, question }: Inquiry, options?: ExplainOptions): Verdict {
  const explanation = question.situation.engine.explain(chain, question, options);
  const rule = objections(explanation)[0]?.name ?? null;
  return { legal: explanation.value === true, reason: explanation.reason, rule, explanation };
}

export function judge(situation: Situation, order: Order, options?: ExplainOptions): Verdict {
  return verdictOn(inquiryFor(situation, order), options);
}

/** Whether a unit could be put on the board, in setting up a position. */
export function judgePlacement(situation: Situation, unit: Unit): Verdict {
  const question = orderQuestion(situation, 'build', situation.pieceFor(unit));
  return verdictOn({ chain: chains.PLACE_UNIT, question });
}

/** In a retreat phase, a unit that still stands is asked about as if it had been dislodged. */
export function supposingDislodged(
  situation: Situation,
  at: string,
  attackedFrom: string | null = null,
): Situation {
  if (situation.phase.phase !== 'retreat') return situation;
  const province = situation.map.province(at);
  const standing = situation.dislodgedAt(province) ? undefined : situation.pieceAt(province);
  return standing ? situation.withDislodged(standing, attackedFrom) : situation;
}
