import type { ReactNode } from 'react';
import {
  HEX_RULE_SETS,
  HEX_RULEBOOK,
  ruleSetsForBoard,
  ruleSetsForPieces,
} from '../../../core/hexes/scenario.ts';
import { excludeEachOther, type RuleSet } from '../../../core/logic/RuleEngine.ts';
import { listOf } from '../../../core/words.ts';
import { RuleSetList } from '../../rules/RuleSetList.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { edit } from '../state/boards.ts';
import type { Table } from '../state/table.ts';
import { FairnessNote } from './Fairness.tsx';
import { SpotChangeNote } from './SpotChangeNote.tsx';

const titles = (wanted: (set: RuleSet) => boolean | undefined): string =>
  listOf(HEX_RULE_SETS.filter(wanted).map(({ title }) => title));

function describeTies(ruleSet: RuleSet): string {
  if (ruleSet.id === 'standard') return 'Always on: every other set needs it.';
  if (ruleSet.joins) return `Comes on by itself with ${titles(({ id }) => ruleSet.joins?.includes(id))}.`;
  const rivals = titles((other) => excludeEachOther(ruleSet, other));
  return `Needs ${titles(({ id }) => ruleSet.needs?.includes(id))}.${rivals && ` Excludes ${rivals}, which replaces the same rule.`}`;
}

export function RuleSetsPanel({ table }: { readonly table: Table }): ReactNode {
  const {
    scenario: { board, pieces, rules },
    engine,
  } = table;
  const wanted = [...ruleSetsForBoard(board), ...ruleSetsForPieces(pieces)];
  return (
    <div className="stack">
      <p className="soft">
        Each set is a plugin: it only adds rules to the chains, or replaces a rule by name.
      </p>
      <RuleSetList
        rulebook={HEX_RULEBOOK}
        sets={HEX_RULE_SETS.filter(({ joins }) => !joins?.includes('stock'))}
        rules={rules}
        engine={engine}
        onChange={(next) => edit(() => ({ rules: next }))}
        fixed={(set) => (set.id === 'standard' || set.joins ? engine.ruleSets.includes(set) : undefined)}
        aside={describeTies}
        note={({ id, title }, on) =>
          !on &&
          wanted.includes(id) && (
            <Callout tone="caution">Part of this board means nothing without {title}.</Callout>
          )
        }
      />
      <SpotChangeNote table={table} />
      <FairnessNote scenario={table.scenario} />
    </div>
  );
}
