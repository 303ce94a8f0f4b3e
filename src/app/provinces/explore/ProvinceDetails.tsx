import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { coastName, nameOf } from '../../../core/provinces/names.ts';
import { pluralOf, type UnitType } from '../../../core/provinces/order.ts';
import { standingsIn, type Location } from '../../../core/provinces/ProvinceMap.ts';
import { stepsFrom } from '../../../core/provinces/steps.ts';
import { unitTypesOf } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { BorderFacts } from '../BorderFacts.tsx';
import { frontiersOf, stateIn } from '../borderStates.ts';
import { centreFacts } from '../map/PlaceFacts.tsx';
import { pointsAt } from '../pointer.ts';
import { useSituation } from '../selectors.ts';
import { select } from '../store.ts';
import type { Selection } from './selection.ts';

const KINDS = { inland: 'Inland', coastal: 'Coastal', sea: 'Sea' };

/** Under a unit's orders they start folded, and are worked out only when unfolded. */
export function ProvinceDetails({ selection }: { readonly selection: Selection }): ReactNode {
  const [open, setOpen] = useState(false);
  const { name } = selection.province;
  if (selection.piece) {
    return (
      <details
        className="province-details"
        open={open}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>About {name}</summary>
        {open && <Details selection={selection} />}
      </details>
    );
  }
  return (
    <div className="stack tight">
      <div className="unit-heading">
        <h2 className="grow">{name}</h2>
        <Button icon={X} label="Deselect" tone="quiet" onClick={() => select(null)} />
      </div>
      <Details selection={selection} />
    </div>
  );
}

/** A province's names, coasts, neighbours and borders. */
function Details({ selection: { province, piece } }: { readonly selection: Selection }): ReactNode {
  const situation = useSituation();
  const { id, aliases, kind, impassable, convoyableCoast } = province;
  const around = [...frontiersOf(situation).values()].filter(({ a, b }) => a === id || b === id);
  const borders = [...new Set([...province.borders, ...around.flatMap((frontier) => frontier.borders)])];
  const standings = standingsIn(province).filter(({ type }) => unitTypesOf(situation.variant).includes(type));
  const exitsOf = (type: UnitType, at: string): readonly Location[] =>
    stepsFrom(
      situation,
      situation.pieceFor({ power: piece?.power ?? situation.variant.powers[0]?.name ?? '', type, at }, true),
    );
  const nature = [
    impassable ? 'Impassable' : KINDS[kind],
    convoyableCoast && 'Fleets here may convoy',
    centreFacts(situation, id),
  ];
  return (
    <div className="stack">
      <p className="soft">{nature.filter(Boolean).join(' · ')}</p>
      <dl className="facts">
        <dt>Names</dt>
        <dd>{[...new Set([id, ...aliases])].join(', ')}</dd>
        {standings.map(({ type, location }) => (
          <div key={type + location.id} className="contents">
            <dt>
              {capitalise(pluralOf(type))}
              {location.coast && `, ${coastName(location.coast)} coast`}
            </dt>
            <dd className="chips">
              {exitsOf(type, location.id).map((exit) => (
                <button key={exit.id} type="button" className="chip" onClick={() => select(exit.province.id)}>
                  {nameOf(exit)}
                </button>
              ))}
              {exitsOf(type, location.id).length === 0 && <span className="soft small">No neighbours</span>}
            </dd>
          </div>
        ))}
      </dl>
      {borders.length > 0 && <h3>Borders</h3>}
      {borders.map((border) => (
        <div key={border.id} {...pointsAt('border', border.id)}>
          <BorderFacts situation={situation} border={border} state={stateIn(situation, border)} />
        </div>
      ))}
    </div>
  );
}
