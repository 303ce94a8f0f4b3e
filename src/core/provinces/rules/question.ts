import type { LogicName } from '../../logic/logic.ts';
import type { Border } from '../Border.ts';
import type { OrderType, UnitType } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Location, Province } from '../ProvinceMap.ts';
import type { Situation } from '../Situation.ts';
import type { Variant } from '../variant.ts';

/** May this piece carry out this order? Every order chain is asked in this one shape. */
export interface OrderQuestion {
  readonly situation: Situation;
  readonly order: OrderType;
  readonly piece: Piece;
  /** Where the order acts. For a hold, a build or a disband, the piece's own place. */
  readonly to: Location;
  /** The piece that is supported or convoyed. */
  readonly other: Piece | null;
  /** The seas that a convoyed move names. */
  readonly route: readonly Province[] | null;
  /** Set when a move is asked about because this piece would support it. */
  readonly supporter: Piece | null;
}

export function orderQuestion(
  situation: Situation,
  order: OrderType,
  piece: Piece,
  to: Location = piece.location,
  other: Piece | null = null,
): OrderQuestion {
  return { situation, order, piece, to, other, route: null, supporter: null };
}

/** Does this one border let this order through? */
export interface TransitQuestion {
  readonly situation: Situation;
  readonly order: OrderType;
  readonly power: string;
  readonly border: Border;
  /** The province that lists the border. */
  readonly province: Province;
  readonly from: Location;
  readonly unit: UnitType;
}

type OrderChain = LogicName<OrderQuestion>;

export const MOVE: OrderChain = 'LogicMove';
export const CONVOYED_MOVE: OrderChain = 'LogicConvoyedMove';
export const SUPPORT: OrderChain = 'LogicSupport';
export const CONVOY: OrderChain = 'LogicConvoy';
export const HOLD: OrderChain = 'LogicHold';
export const RETREAT: OrderChain = 'LogicRetreat';
export const BUILD: OrderChain = 'LogicBuild';
export const DISBAND: OrderChain = 'LogicDisband';
export const REMOVE: OrderChain = 'LogicRemove';
export const WAIVE: OrderChain = 'LogicWaive';
export const PLACE_UNIT: OrderChain = 'LogicPlaceUnit';
export const TRANSIT: LogicName<TransitQuestion> = 'LogicTransit';

export const LINKED: OrderChain = 'LogicLinked';
export const ADJACENT: OrderChain = 'LogicAdjacent';
export const CROSSABLE: OrderChain = 'LogicCrossable';
export const CARRIES: OrderChain = 'LogicCanConvoy';
export const BUILD_SITE: OrderChain = 'LogicBuildSite';

export const OWN_CENTRE: OrderChain = 'LogicOwnCentre';
export const TRANSFORM: OrderChain = 'LogicTransform';
export const TRANSFORM_OFFERED: OrderChain = 'LogicTransformOffered';
export const CUTS: OrderChain = 'LogicCutsSupport';
export const TAKES_CENTRE: OrderChain = 'LogicTakesCentre';
export const RAISED: OrderChain = 'LogicRaised';
export const STRENGTH: OrderChain = 'LogicStrength';
export const EXTRA_UNITS: OrderChain = 'LogicExtraUnits';

/** The chains that a rule set can mix into. From `linked` on they are false by default, so a member adds what it allows. */
export const PROVINCE_CHAINS = {
  move: MOVE,
  convoyedMove: CONVOYED_MOVE,
  support: SUPPORT,
  convoy: CONVOY,
  hold: HOLD,
  retreat: RETREAT,
  build: BUILD,
  disband: DISBAND,
  remove: REMOVE,
  waive: WAIVE,
  placeUnit: PLACE_UNIT,
  linked: LINKED,
  carries: CARRIES,
  buildSite: BUILD_SITE,
  transit: TRANSIT,
  strength: STRENGTH,
  extraUnits: EXTRA_UNITS,
} as const;

/** Those too that only Rulescope's own sets and house rules join. */
export const ALL_CHAINS = [...Object.values(PROVINCE_CHAINS), TRANSFORM, CUTS, TAKES_CENTRE, RAISED];

declare module '../../logic/RuleEngine.ts' {
  interface RuleSet {
    /** On the province map: every place that this set might link a piece to. The chains still decide. */
    proposes?(situation: Situation, piece: Piece): readonly Location[];
    /** On the province map: what it changes about the powers, the options or the start. Twice does no more than once. */
    prepares?(variant: Variant): Variant;
    /** On the province map: the years in which its answers change, for the slider, reach and the checks. */
    readonly years?: readonly number[];
  }
}
