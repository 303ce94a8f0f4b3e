import { Dices, Printer } from 'lucide-react';
import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { RESOURCES, type Resource } from '../../../core/hexes/board.ts';
import { describePort } from '../../../core/hexes/describe.ts';
import { describeDraft, lackedBy, ORDINALS, type Seat } from '../../../core/hexes/fairness.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { capitalise, counted, listOf } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { PORT_COLOURS } from '../art/palette.ts';
import { Badge } from '../bar/Players.tsx';
import { openGenerator, openSheet } from '../dialogs.tsx';
import { draftOf, useSeated } from '../state/draft.ts';
import { usePointer } from '../state/pointer.ts';
import { choose } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { SeatsChoice } from './SeatsChoice.tsx';

/** The one sentence, wherever the board or its rules are being changed. */
export function FairnessNote({ scenario }: { readonly scenario: Scenario }): ReactNode {
  return (
    <p className="small hex-fairness-note">
      {describeDraft(draftOf(useSeated(useDeferredValue(scenario))))}{' '}
      <button type="button" className="link-button" onClick={() => choose({ tab: 'fairness' })}>
        See the seats
      </button>
    </p>
  );
}

const resourcesOf = ({ yields }: Seat): Resource[] => RESOURCES.filter((resource) => yields[resource]);

export function Fairness({ table }: { readonly table: Table }): ReactNode {
  const scenario = useSeated(table.scenario);
  const draft = draftOf(scenario);
  const { seats, spread } = draft;
  const isFair = spread <= 1 && seats.every(({ picks }) => picks.length === 2);
  const most = Math.max(...seats.map(({ pips }) => pips), 1);
  const point = (seat: number | null) => (): void => usePointer.setState({ seat });
  useEffect(() => point(null), []);
  return (
    <>
      <Callout tone={isFair ? 'yes' : 'caution'} role="status">
        {describeDraft(draft)}
      </Callout>
      <ol className="plain-list hex-seats" aria-label="Seats">
        {seats.map((seat, at) => (
          <li key={seat.player} onPointerEnter={point(at)} onPointerLeave={point(null)}>
            <div className="row">
              <Badge players={scenario.pieces.players} player={seat.player} letter={String(at + 1)} />
              <b className="grow">{capitalise(ORDINALS[at] ?? '')} seat</b>
              <b>{counted(seat.pips, 'pip')}</b>
            </div>
            <div className="hex-seat-bar" style={{ width: `${(100 * seat.pips) / most}%` }} aria-hidden>
              {resourcesOf(seat).map((resource) => (
                <span
                  key={resource}
                  style={{ flexGrow: seat.yields[resource], background: PORT_COLOURS[resource] }}
                />
              ))}
            </div>
            <div className="hex-sources small">
              {resourcesOf(seat).map((resource) => (
                <span key={resource} style={{ borderColor: PORT_COLOURS[resource] }}>
                  {resource} {seat.yields[resource]}
                </span>
              ))}
              {seat.ports.map((port) => (
                <em key={port}>{describePort(port)}</em>
              ))}
              {lackedBy(seat, draft).length > 0 && (
                <em className="soft">no {listOf(lackedBy(seat, draft), 'or')}</em>
              )}
            </div>
          </li>
        ))}
      </ol>
      <div className="row">
        <SeatsChoice seats={seats.length} onChange={(count) => choose({ seats: count })} />
        <Button icon={Dices} onClick={() => openGenerator({ fairSeats: true }, scenario)}>
          {isFair ? 'Another fair board' : 'Make it fair'}
        </Button>
      </div>
      <Button icon={Printer} onClick={openSheet}>
        Sheet for the table
      </Button>
      <p className="soft small">
        The seats choose in snake order, under this board’s rules. Each takes the corner that adds most: its
        pips, and something for each new resource and for a port. Nobody blocks, trades or plans roads.
      </p>
    </>
  );
}
