import { withChainChoice } from '../../../core/logic/rules.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { Selection } from '../explore/selection.ts';
import { placesFor, type Location, type Province } from '../../../core/provinces/ProvinceMap.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { CHAIN_OF } from '../../../core/provinces/house/houseSet.ts';
import type { Act } from '../../../core/provinces/house/provinceRule.ts';
import type { Inquiry } from '../../../core/provinces/judge.ts';
import { type UnitType, transformedType } from '../../../core/provinces/order.ts';
import type { PhaseType } from '../../../core/provinces/phase.ts';
import type { Piece } from '../../../core/provinces/piece.ts';
import {
  TRANSFORM_OFFERED,
  type OrderQuestion,
  orderQuestion,
} from '../../../core/provinces/rules/question.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { stepsFrom } from '../../../core/provinces/steps.ts';
import { engineOf } from '../selectors.ts';

/** A rule of the chain on screen, with all that it is asked. */
export interface PointedRule {
  readonly name: string;
  /** The chain that holds it, and its key there. */
  readonly chain: string;
  readonly key: string;
  /** True for a member of a default-false chain. */
  readonly allows: boolean;
  readonly inquiries: ReadonlyMap<Province, Inquiry>;
}

const ACTS_IN: Readonly<Record<PhaseType, readonly [Act, ...Act[]]>> = {
  movement: ['move', 'convoyedMove', 'support', 'convoy', 'hold', 'transform'],
  retreat: ['retreat'],
  adjustment: ['build'],
};

export function actsIn({ phase, engine }: Situation): Act[] {
  return ACTS_IN[phase.phase].filter(
    (act) => act !== 'transform' || engine.outline(TRANSFORM_OFFERED).members.length > 0,
  );
}

/** An army that the fleet could carry, or else any that it lies beside. */
export function passengerOf({ situation, piece, orders }: Selection): Piece | null {
  const carried = orders.flatMap(({ order }) =>
    order.type === 'convoy' ? situation.map.province(order.from) : [],
  );
  const armies = [...carried, ...(piece?.province.neighbours ?? [])].flatMap(
    (province) => situation.pieceAt(province) ?? [],
  );
  return armies.find(({ type }) => type === 'army') ?? null;
}

/** The question that a kind of order puts about each province. A build is of a unit like the selected one. */
export const inquiriesFor = memoLast(
  (selection: Selection | null, act: Act): ReadonlyMap<Province, Inquiry> => {
    if (!selection) return new Map();
    const { situation, province: here } = selection;
    const owner = act === 'build' ? situation.ownerOf(here.id) : null;
    const piece =
      selection.piece ?? (owner && situation.pieceFor({ power: owner, type: 'army', at: here.id }));
    if (!piece) return new Map();
    const passenger = passengerOf(selection);
    const ask = (province: Province): OrderQuestion | null => {
      const { location } = province;
      const stand = (type: UnitType): Location => placesFor(province, type)[0] ?? location;
      if (act === 'build')
        return orderQuestion(situation, act, situation.pieceFor({ ...piece, at: stand(piece.type).id }));
      if (act === 'hold' || act === 'transform')
        return province === here
          ? orderQuestion(
              situation,
              'hold',
              piece,
              act === 'hold' ? piece.location : stand(transformedType(piece.type)),
            )
          : null;
      if (province === here) return null;
      if (act === 'convoy') return orderQuestion(situation, act, piece, location, passenger);
      if (act === 'support')
        return orderQuestion(
          situation,
          act,
          piece,
          location,
          situation.pieceAt(province) ?? situation.pieceFor({ ...piece, at: province.id }, true),
        );
      const type = act === 'retreat' ? act : 'move';
      const coast = stepsFrom(situation, piece, type).find((step) => step.province === province);
      return orderQuestion(situation, type, piece, coast ?? stand(piece.type));
    };
    return new Map(
      situation.map.provinces.flatMap((province) => {
        const question = ask(province);
        return question ? [[province, { chain: CHAIN_OF[act], question }] as const] : [];
      }),
    );
  },
);

/** The provinces in which a rule, asked by itself, goes against its chain's default. */
export function provincesDecidedBy({
  name,
  allows,
  inquiries,
}: Omit<PointedRule, 'chain' | 'key'>): Province[] {
  return [...inquiries].flatMap(([province, { question }]) =>
    question.situation.engine.decide(name, question) === allows ? province : [],
  );
}

/** Those of them whose verdict rests on this rule alone: its switch would turn it. */
export function provincesHangingOn(rule: PointedRule, rules: ProvinceRules): Province[] {
  const switched = withChainChoice(rules, rule.chain, ({ off }) => ({
    off: off.includes(rule.key) ? off.filter((key) => key !== rule.key) : [...off, rule.key],
  }));
  const without = memoWeak((situation: Situation) => situation.with({ engine: engineOf(switched) }));
  const verdictIn = (situation: Situation, { chain, question }: Inquiry): boolean => {
    const same = (piece: Piece): Piece =>
      situation.pieces[question.situation.pieces.indexOf(piece)] ??
      situation.dislodged[question.situation.dislodged.indexOf(piece)] ??
      piece;
    return situation.engine.decide(chain, {
      ...question,
      situation,
      piece: same(question.piece),
      other: question.other && same(question.other),
    });
  };
  return provincesDecidedBy(rule).filter((province) => {
    const inquiry = rule.inquiries.get(province);
    return (
      inquiry &&
      verdictIn(inquiry.question.situation, inquiry) !==
        verdictIn(without(inquiry.question.situation), inquiry)
    );
  });
}
