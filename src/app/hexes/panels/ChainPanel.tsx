import { useDeferredValue, type ReactNode } from 'react';
import { chainOf, PLACEMENTS } from '../../../core/hexes/placements.ts';
import { HEX_CHAINS } from '../../../core/hexes/rules/chains.ts';
import type { Explanation } from '../../../core/logic/explanation.ts';
import { LogicBooleanMixin } from '../../../core/logic/LogicBooleanMixin.ts';
import { MemberControls, type EditRules } from '../../rules/MemberControls.tsx';
import { OtherChains } from '../../rules/OtherChains.tsx';
import { ChainTree, type ChainRow } from '../../ui/ChainTree.tsx';
import { edit } from '../state/boards.ts';
import { outlineOf, spotsByRule } from '../state/insight.ts';
import { usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';
import { FairnessNote } from './Fairness.tsx';
import { SpotChangeNote } from './SpotChangeNote.tsx';
import { ShadingChoice, SpotVerdict, useAskedSpot } from './SpotVerdict.tsx';

const SUPPORTING = [
  'hexIsLand',
  'hexIsSea',
  'hexProduces',
  'cornerBlocks',
  'edgeIsRoute',
  'routeContinues',
] as const;

const editRules: EditRules = (change) => edit(({ rules }) => ({ rules: change(rules) }));

function namesIn(node: Explanation): string[] {
  return [node.name, ...node.members.flatMap(namesIn)];
}

export function ChainPanel({ table }: { readonly table: Table }): ReactNode {
  const { engine, placement, asker } = table;
  const spot = useAskedSpot(table);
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
      <SpotVerdict table={table}>
        Point at any {PLACEMENTS[placement].on} to see how these rules decide it, or at a rule to see all that
        it refuses.
      </SpotVerdict>
      <ChainTree explanation={explanation} unfolded controls={controls} onPoint={point} />
      <SpotChangeNote table={table} />
      <FairnessNote scenario={table.scenario} />
      <ShadingChoice />
      <OtherChains
        engine={engine}
        chains={SUPPORTING.map((id) => HEX_CHAINS[id])}
        changed={table.scenario.rules.chains.length > 0}
        editRules={editRules}
      />
    </div>
  );
}
