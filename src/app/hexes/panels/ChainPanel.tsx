import { useDeferredValue, type ReactNode } from 'react';
import { countedSpots, describePort, describeSpot } from '../../../core/hexes/describe.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { pipsAt } from '../../../core/hexes/odds.ts';
import { chainOf, PLACEMENTS } from '../../../core/hexes/placements.ts';
import { HEX_CHAINS } from '../../../core/hexes/rules/chains.ts';
import { objections, type Explanation } from '../../../core/logic/explanation.ts';
import { LogicBooleanMixin } from '../../../core/logic/LogicBooleanMixin.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { type EditRules, MemberControls } from '../../rules/MemberControls.tsx';
import { OtherChains } from '../../rules/OtherChains.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { ChainTree, type ChainRow } from '../../ui/ChainTree.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { edit } from '../state/boards.ts';
import { outlineOf, spotsByRule } from '../state/insight.ts';
import { usePointer } from '../state/pointer.ts';
import { choose, useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { SpotChangeNote } from './SpotChangeNote.tsx';

const SHADINGS = [
  { value: 'legal', label: 'Legal spots' },
  { value: 'rule', label: 'Deciding rule' },
  { value: 'yield', label: 'Yield' },
] as const;

const SUPPORTING = [
  'hexIsLand',
  'hexIsSea',
  'hexProduces',
  'cornerBlocks',
  'edgeIsRoute',
  'routeContinues',
] as const;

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

const editRules: EditRules = (change) => edit(({ rules }) => ({ rules: change(rules) }));

function namesIn(node: Explanation): string[] {
  return [node.name, ...node.members.flatMap(namesIn)];
}

export function ChainPanel({ table }: { readonly table: Table }): ReactNode {
  const { engine, placement, asker, position, legal } = table;
  const { title, on } = PLACEMENTS[placement];
  const shading = useHexes(({ choices }) => choices.shading);
  const selected = useHexes(({ choices }) => choices.selected);
  const found = position.layout.byKey.get(usePointer((state) => state.spot) ?? selected ?? '');
  const spot = found?.kind === on ? found : undefined;
  const explanation = spot ? engine.explain(chainOf(placement), { ...asker, spot }) : outlineOf(table);
  // Counting what each member refuses asks every rule about every spot, so it follows a frame after a click.
  const settled = useDeferredValue(table);
  const ownChains = namesIn(outlineOf(table));
  const controls = (row: ChainRow): ReactNode => {
    const reach = ownChains.includes(row.chain) ? spotsByRule(settled).get(row.node.name) : undefined;
    return (
      engine.find(row.chain) instanceof LogicBooleanMixin && (
        <MemberControls
          row={row}
          reach={reach && { allows: reach.allows, count: reach.spots.length }}
          editRules={editRules}
        />
      )
    );
  };
  const point = (row: ChainRow | null): void =>
    usePointer.setState({ member: row && ownChains.includes(row.chain) ? row.node.name : null });
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow">{capitalise(title)}</h2>
        <span className={`tag ${legal.size > 0 ? 'yes' : 'no'}`}>
          {countedSpots(legal.size, on, 'legal')}
        </span>
      </div>
      <div className="rule-verdict" aria-live="polite">
        {spot ? (
          <Verdict table={table} spot={spot} />
        ) : (
          <p className="soft">
            Point at any {on} to see how these rules decide it, or at a rule to see all that it refuses.
          </p>
        )}
      </div>
      <ChainTree explanation={explanation} unfolded controls={controls} onPoint={point} />
      <SpotChangeNote table={table} />
      <section className="stack tight">
        <h3>Colour the board by</h3>
        <Choice
          label="Colour the board by"
          options={SHADINGS}
          value={shading}
          onChange={(next) => choose({ shading: next })}
        />
      </section>
      <OtherChains
        engine={engine}
        chains={SUPPORTING.map((id) => HEX_CHAINS[id])}
        changed={table.scenario.rules.chains.length > 0}
        editRules={editRules}
      />
    </div>
  );
}
