import type { RuleEngine } from '../logic/RuleEngine.ts';
import type { HexPosition, Piece } from './position.ts';

/** The rules about the ground under each kind of piece. One of them must hold. */
const GROUND = {
  settlement: ['LogicTouchesLand'],
  city: ['LogicTouchesLand'],
  road: ['LogicTouchesLand'],
  ship: ['LogicTouchesSea'],
  bridge: ['LogicOverWater'],
  knight: ['LogicTouchesLand', 'LogicTouchesSea'],
};

/** Why a piece's ground would not take it, or null if it would. */
export function whyStranded(
  engine: RuleEngine,
  position: HexPosition,
  { kind, player, spot }: Piece,
): string | null {
  const question = { position, player, spot };
  const rules = GROUND[kind].filter((name) => engine.find(name));
  const [first] = rules;
  return !first || rules.some((name) => engine.decide(name, question))
    ? null
    : (engine.explain(first, question).reason ?? '');
}

/** The pieces whose ground would not take them, as after it was painted over. */
export function strandedPieces(
  engine: RuleEngine,
  position: HexPosition,
): { piece: Piece; reason: string }[] {
  return [...position.pieceAt.values()].flatMap((piece) => {
    const reason = whyStranded(engine, position, piece);
    return reason === null ? [] : { piece, reason };
  });
}
