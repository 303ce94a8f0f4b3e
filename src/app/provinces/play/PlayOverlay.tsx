import type { ReactNode } from 'react';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { BuildSites } from '../map/BuildSites.tsx';
import { Pieces } from '../map/Pieces.tsx';
import { TransitSign } from '../map/signs.tsx';
import { UnitToken } from '../map/UnitToken.tsx';
import { useFocus } from '../review/reviewing.ts';
import { useScene } from '../selectors.ts';
import { openAdjustments } from './Adjustments.tsx';
import { useComparison } from './comparison.ts';
import { candidates, nextClick, useGiving, type Giving } from './giving.ts';
import { At, FateMarks, OrderMarks } from './OrderMarks.tsx';
import { usePlay, type Turn } from './replay.ts';

export function PlayOverlay(): ReactNode {
  const { turn, elsewhere } = usePlay();
  const giving = useGiving();
  const focus = useFocus();
  const { geography } = useScene();
  return (
    <>
      <g aria-hidden>
        {!elsewhere && <OtherLine turn={turn} />}
        {giving && <Offers giving={giving} />}
        {!elsewhere && <BuildSites builds={openAdjustments(turn).filter(({ type }) => type === 'build')} />}
        {focus && <path className="province-outline selected" d={geography.outline(focus.province)} />}
        {!elsewhere && <OrderMarks turn={turn} only={focus?.results} />}
      </g>
      <Pieces position={turn.situation.position} selected={giving?.province.id} />
      <g aria-hidden>{!elsewhere && <FateMarks turn={turn} />}</g>
    </>
  );
}

/** Faintly, the units and orders of the compared line that this one lacks. */
function OtherLine({ turn }: { readonly turn: Turn }): ReactNode {
  const { geography, colourOf } = useScene();
  const other = useComparison()?.other;
  if (!other) return null;
  const results = other.adjudication.results.filter(
    ({ order, given }) => given && !turn.orders.some((own) => sameData(own, order)),
  );
  const units = other.situation.position.units.filter(
    (unit) => !turn.situation.position.units.some((own) => sameData(own, unit)),
  );
  return (
    <g className="other-line">
      <OrderMarks turn={{ ...other, adjudication: { ...other.adjudication, results } }} />
      {units.map(({ at, type, power }) => (
        <At
          key={at}
          point={
            turn.situation.pieceAt(turn.situation.map.province(at))
              ? geography.dislodgedAnchor(at)
              : geography.anchor(at)
          }
        >
          <UnitToken type={type} colour={colourOf(power)} />
        </At>
      ))}
    </g>
  );
}

/** Where the next click may go. */
function Offers({ giving }: { readonly giving: Giving }): ReactNode {
  const { geography } = useScene();
  const { situation, province, helped } = giving;
  const places = [...new Set(candidates(giving).map((order) => nextClick(giving, order)))];
  return (
    <>
      <path className="province-outline selected" d={geography.outline(province.id)} />
      {helped && <path className="province-outline target" d={geography.outline(helped)} />}
      {[...new Set(places.map(provinceIdOf))].map((id) => (
        <path key={id} className="province-outline legal" d={geography.outline(id)} />
      ))}
      {places.map((id) => {
        const { coast, province: there } = situation.map.location(id);
        const occupant = situation.pieceAt(there);
        const ringed = occupant !== undefined && (!coast || occupant.at === id);
        return (
          <g key={id} className="transit" data-transit={id} data-legal data-place={id}>
            <At point={geography.anchor(ringed ? occupant.at : id)}>
              <TransitSign legal ringed={ringed} />
            </At>
          </g>
        );
      })}
    </>
  );
}
