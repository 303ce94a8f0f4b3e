import type { RuleEngine } from '../logic/RuleEngine.ts';
import type { HexPosition, Piece } from './position.ts';

/** The rules about the ground under each kind of piece. One of them must hold. */
const GROUND = {
  settlement: ['LogicTouchesLand'],
  city: ['LogicTouchesLand'],
  road: ['LogicTouchesLand'],
  ship: ['LogicTouchesSea'],
  knight: ['LogicTouchesLand', 'LogicTouchesSea'],
};

/** The pieces whose ground would not take them, as after it was painted over. */
export function strandedPieces(
  engine: RuleEngine,
  position: HexPosition,
): { piece: Piece; reason: string }[] {
  return [...position.pieceAt.values()].flatMap((piece) => {
    const question = { position, player: piece.player, spot: piece.spot };
    const rules = GROUND[piece.kind].filter((name) => engine.find(name));
    const [first] = rules;
    if (!first || rules.some((name) => engine.decide(name, question))) return [];
    return { piece, reason: engine.explain(first, question).reason ?? '' };
  });
}
