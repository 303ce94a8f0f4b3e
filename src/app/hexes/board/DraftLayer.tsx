import type { ReactNode } from 'react';
import { layoutOf } from '../../../core/hexes/layout.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { pointOf, translate } from '../art/geometry.ts';
import { liveryOf } from '../art/palette.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { Markers } from '../art/ScenarioArt.tsx';
import { draftOf, useSeated } from '../state/draft.ts';
import { usePointer } from '../state/pointer.ts';
import { StartArea } from './Overlays.tsx';

/** Each seat's picks in place of the pieces, with the seat's number on them. */
export function DraftLayer(props: { readonly scenario: Scenario }): ReactNode {
  const scenario = useSeated(props.scenario);
  const {
    board,
    pieces: { players },
  } = scenario;
  const pointed = usePointer((state) => state.seat);
  return (
    <g aria-hidden>
      <StartArea layout={layoutOf(board)} />
      <Markers markers={board.markers} />
      {draftOf(scenario).seats.flatMap(({ player, picks }, seat) =>
        picks.map((spot, turn) => (
          <g
            key={spot.key}
            data-seat={seat + 1}
            transform={`${translate(pointOf(spot))} scale(1.5)`}
            opacity={pointed === null || pointed === seat ? 1 : 0.3}
          >
            <PieceArt
              kind={turn === 1 && board.setUp?.secondIsCity ? 'city' : 'settlement'}
              livery={{ ...liveryOf(players, player), letter: String(seat + 1) }}
            />
          </g>
        )),
      )}
    </g>
  );
}
