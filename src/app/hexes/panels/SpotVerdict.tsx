import type { ReactNode } from 'react';
import { countedSpots, describePort, describeSpot } from '../../../core/hexes/describe.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { pipsAt } from '../../../core/hexes/odds.ts';
import { chainOf, PLACEMENTS } from '../../../core/hexes/placements.ts';
import { objections } from '../../../core/logic/explanation.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { usePointer } from '../state/pointer.ts';
import { choose, useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';

/** The spot that is pointed at, or else selected, if the chosen piece goes on its kind. */
export function useAskedSpot({ position, placement }: Table): Spot | undefined {
  const selected = useHexes(({ choices }) => choices.selected);
  const found = position.layout.byKey.get(usePointer((state) => state.spot) ?? selected ?? '');
  return found?.kind === PLACEMENTS[placement].on ? found : undefined;
}

function Verdict({ table, spot }: { table: Table; spot: Spot }): ReactNode {
  const answer = table.engine.explain(chainOf(table.placement), { ...table.asker, spot }, { all: true });
  const pips = spot.kind === 'edge' ? [] : [counted(pipsAt(table.engine, spot), 'pip')];
  const ports = spot.kind === 'corner' ? spot.ports.map(describePort) : [];
  const reasons = objections(answer).map(({ reason }) => reason);
  return (
    <Callout tone={answer.value ? 'yes' : 'no'}>
      <strong>{answer.value ? `${answer.title}.` : reasons[0]}</strong> {reasons.slice(1).join(' ')}
      <div className="small">{[capitalise(describeSpot(spot)), ...pips, ...ports].join(' · ')}</div>
    </Callout>
  );
}

/** The chosen piece, and whether it may go where the user points. `children` stand in until they do. */
export function SpotVerdict({
  table,
  children,
}: {
  readonly table: Table;
  readonly children: ReactNode;
}): ReactNode {
  const { title, on } = PLACEMENTS[table.placement];
  const { size } = table.legal;
  const spot = useAskedSpot(table);
  return (
    <>
      <div className="row">
        <h2 className="grow">{capitalise(title)}</h2>
        <span className={`tag ${size > 0 ? 'yes' : 'no'}`}>{countedSpots(size, on, 'legal')}</span>
      </div>
      <div className="rule-verdict" aria-live="polite">
        {spot ? <Verdict table={table} spot={spot} /> : <p className="soft">{children}</p>}
      </div>
    </>
  );
}

const SHADINGS = [
  { value: 'legal', label: 'Legal spots' },
  { value: 'rule', label: 'Deciding rule' },
  { value: 'yield', label: 'Yield' },
] as const;

export function ShadingChoice(): ReactNode {
  const shading = useHexes(({ choices }) => choices.shading);
  return (
    <section className="stack tight">
      <h3>Colour the board by</h3>
      <Choice
        label="Colour the board by"
        options={SHADINGS}
        value={shading}
        onChange={(next) => choose({ shading: next })}
      />
    </section>
  );
}
