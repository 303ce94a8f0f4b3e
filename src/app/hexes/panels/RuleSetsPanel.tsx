import { useState, type ReactNode } from 'react';
import {
  createHexEngine,
  HEX_RULE_SETS,
  ruleSetsForBoard,
  ruleSetsForPieces,
} from '../../../core/hexes/scenario.ts';
import { LogicError } from '../../../core/logic/logic.ts';
import { excludeEachOther, type RuleSet } from '../../../core/logic/RuleEngine.ts';
import { listOf } from '../../../core/words.ts';
import { Callout } from '../../ui/Callout.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { edit } from '../state/boards.ts';
import type { Table } from '../state/table.ts';
import { SpotChangeNote } from './SpotChangeNote.tsx';

const titles = (wanted: (set: RuleSet) => boolean | undefined): string =>
  listOf(HEX_RULE_SETS.filter(wanted).map(({ title }) => title));

function needs(id: string, other: string): boolean {
  return HEX_RULE_SETS.some((set) => set.id === id && set.needs?.includes(other));
}

function describeTies(ruleSet: RuleSet): string {
  if (ruleSet.id === 'standard') return 'Always on: every other set needs it.';
  if (ruleSet.joins) return `Comes on by itself with ${titles(({ id }) => ruleSet.joins?.includes(id))}.`;
  const rivals = titles((other) => excludeEachOther(ruleSet, other));
  return `Needs ${titles(({ id }) => ruleSet.needs?.includes(id))}.${rivals && ` Excludes ${rivals}, which replaces the same rule.`}`;
}

export function RuleSetsPanel({ table }: { readonly table: Table }): ReactNode {
  const { board, pieces, rules } = table.scenario;
  const [refusal, setRefusal] = useState<{ id: string; text: string } | null>(null);
  const wanted = [...ruleSetsForBoard(board), ...ruleSetsForPieces(pieces)];
  const toggle = (id: string, on: boolean): void => {
    const next = {
      ...rules,
      ruleSets: on
        ? [...rules.ruleSets, id]
        : rules.ruleSets.filter((other) => other !== id && !needs(other, id)),
    };
    try {
      createHexEngine(next);
      setRefusal(null);
      edit(() => ({ rules: next }));
    } catch (error) {
      if (!(error instanceof LogicError)) throw error;
      setRefusal({ id, text: `${error.message} Switch that off first.` });
    }
  };
  return (
    <div className="stack">
      <p className="soft">
        Each set is a plugin: it only adds rules to the chains, or replaces a rule by name.
      </p>
      <ul className="plain-list stack">
        {HEX_RULE_SETS.map((ruleSet) => {
          const { id, title, description, joins } = ruleSet;
          const on = table.engine.ruleSets.includes(ruleSet);
          return (
            <li key={id} className="hex-rule-set">
              <Switch
                checked={on}
                disabled={id === 'standard' || joins !== undefined}
                onChange={(next) => toggle(id, next)}
              >
                <strong>{title}</strong>
              </Switch>
              <p className="small">
                {description} <span className="soft">{describeTies(ruleSet)}</span>
              </p>
              {refusal?.id === id && (
                <Callout tone="no" role="alert">
                  {refusal.text}
                </Callout>
              )}
              {!on && wanted.includes(id) && (
                <Callout tone="caution">Part of this board means nothing without {title}.</Callout>
              )}
            </li>
          );
        })}
      </ul>
      <SpotChangeNote table={table} />
    </div>
  );
}
