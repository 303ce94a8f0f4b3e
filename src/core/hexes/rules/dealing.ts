import { addChain } from '../../logic/addChain.ts';
import type { Logic, LogicName } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import { isRed, RESOURCE_OF, type Terrain } from '../board.ts';
import type { HexSpot } from '../layout.ts';

/** May this hex keep what it was dealt? */
export interface DealQuestion<Value> {
  readonly spot: HexSpot;
  readonly dealt: ReadonlyMap<HexSpot, Value>;
}

export const DEAL_TERRAIN: LogicName<DealQuestion<Terrain>> = 'LogicDealTerrain';
export const DEAL_TOKEN: LogicName<DealQuestion<number>> = 'LogicDealToken';

function neighboursAgree<Value>(
  name: string,
  title: string,
  clash: (own: Value, other: Value) => boolean,
): Logic<DealQuestion<Value>> {
  return {
    name,
    title,
    decide({ spot, dealt }) {
      const own = dealt.get(spot);
      return !spot.neighbours.some((next) => {
        const other = dealt.get(next);
        return own !== undefined && other !== undefined && clash(own, other);
      });
    },
  };
}

const noAdjacentReds = neighboursAgree<number>(
  'LogicNoAdjacentReds',
  'No 6 or 8 next to a 6 or 8',
  (own, other) => isRed(own) && isRed(other),
);

const noEqualTokens = neighboursAgree<number>(
  'LogicNoEqualTokens',
  'No equal tokens side by side',
  (own, other) => own === other,
);

const noClumps = neighboursAgree<Terrain>(
  'LogicNoClumps',
  'No clumps: neighbours produce different resources',
  (own, other) => own === other && own in RESOURCE_OF,
);

export const DEAL_CONSTRAINTS = [noAdjacentReds, noEqualTokens, noClumps] as const;

export const fairDealing: RuleSet = {
  id: 'fair-dealing',
  title: 'Fair dealing',
  install(engine) {
    addChain(engine, DEAL_TERRAIN, true, 'The terrain may lie here', [noClumps]);
    addChain(engine, DEAL_TOKEN, true, 'The token may lie here', [noAdjacentReds, noEqualTokens]);
  },
};
