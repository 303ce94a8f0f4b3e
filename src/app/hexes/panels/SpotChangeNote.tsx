import type { ReactNode } from 'react';
import { countedSpots } from '../../../core/hexes/describe.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { pipsAt } from '../../../core/hexes/odds.ts';
import { PLACEMENTS } from '../../../core/hexes/placements.ts';
import { counted, listOf, withArticle } from '../../../core/words.ts';
import { Callout } from '../../ui/Callout.tsx';
import { previousScenario } from '../state/boards.ts';
import { spotChangeOf } from '../state/insight.ts';
import { useDerived } from '../state/store.ts';
import type { Table } from '../state/table.ts';

/** What the last change of rules did to the legal spots, and what those spots are worth. */
export function SpotChangeNote({ table }: { readonly table: Table }): ReactNode {
  const change = spotChangeOf(table, useDerived(previousScenario));
  if (!change) return null;
  const { title, on } = PLACEMENTS[table.placement];
  const clause = (verb: string, spots: readonly Spot[]): string[] => {
    if (spots.length === 0) return [];
    const best = spots.reduce((most, spot) => Math.max(most, pipsAt(table.engine, spot)), 0);
    const worth = on === 'edge' ? '' : ` (worth up to ${counted(best, 'pip')})`;
    return [`${verb} ${countedSpots(spots.length, on)}${worth}`];
  };
  const effects = listOf([...clause('added', change.added), ...clause('took away', change.removed)]);
  return (
    <Callout tone="info" role="status">
      For {withArticle(title)}, the last change of rules {effects || 'made no difference'}.
    </Callout>
  );
}
