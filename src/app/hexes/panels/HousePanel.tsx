import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  chainsJoinedBy,
  describeHouseRule,
  EXAMPLE_HOUSE_RULES,
  type HouseRule,
} from '../../../core/hexes/house/houseRule.ts';
import { isOffered } from '../../../core/hexes/placements.ts';
import { withHouseRule } from '../../../core/hexes/scenario.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { chooseTool } from '../state/play.ts';
import { edit } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { FIRST_TEST } from './ConditionEditor.tsx';
import { HouseRuleForm } from './HouseRuleForm.tsx';
import { RuleChangeNote } from './RuleChangeNote.tsx';

const BLANK: HouseRule = {
  name: '',
  effect: 'restrict',
  placements: ['initialSettlement'],
  where: FIRST_TEST,
  enabled: true,
};

function setRule(name: string, rule: HouseRule | null): void {
  edit(({ rules }) => ({ rules: withHouseRule(rules, name, rule) }));
}

function RuleCard({ rule, children }: { rule: HouseRule; children: ReactNode }): ReactNode {
  return (
    <li className="hex-card">
      <div className="row">{children}</div>
      <p className="small">
        <span className={`tag ${rule.effect === 'expand' ? 'yes' : 'caution'}`}>{rule.effect}s</span>{' '}
        {describeHouseRule(rule)}
      </p>
    </li>
  );
}

export function HousePanel({ table }: { readonly table: Table }): ReactNode {
  const { houseRules } = table.scenario.rules;
  const [editing, setEditing] = useState<HouseRule | null>(null);
  const examples = EXAMPLE_HOUSE_RULES.filter(
    (example) => !houseRules.some(({ name }) => name === example.name),
  );
  const save = (name: string, rule: HouseRule): void => {
    setRule(name, rule);
    setEditing(null);
    // Show the board for a piece that the rule is about, so that its effect is seen at once.
    const shown = rule.placements.find((id) => isOffered(table.engine, id));
    if (shown && !table.turn && !rule.placements.includes(table.placement)) chooseTool(shown);
  };
  if (editing) {
    return (
      <HouseRuleForm
        table={table}
        start={editing}
        onSave={(rule) => save(editing.name, rule)}
        onCancel={() => setEditing(null)}
      />
    );
  }
  return (
    <div className="stack">
      <p className="soft">A house rule joins a chain like any other rule, and is saved with the board.</p>
      <Button icon={Plus} tone="primary" onClick={() => setEditing(BLANK)}>
        New house rule
      </Button>
      {houseRules.length > 0 && (
        <ul className="plain-list stack" aria-label="House rules on this board">
          {houseRules.map((rule) => (
            <RuleCard key={rule.name} rule={rule}>
              <div className="grow">
                <Switch
                  checked={rule.enabled}
                  onChange={(enabled) => setRule(rule.name, { ...rule, enabled })}
                >
                  <strong>{rule.name}</strong>
                </Switch>
              </div>
              {chainsJoinedBy(rule, table.engine).length === 0 && (
                <span className="tag">its rule set is off</span>
              )}
              <Button
                icon={Pencil}
                label={`Change ${rule.name}`}
                tone="quiet"
                onClick={() => setEditing(rule)}
              />
              <Button
                icon={Trash2}
                label={`Delete ${rule.name}`}
                tone="quiet"
                onClick={() => setRule(rule.name, null)}
              />
            </RuleCard>
          ))}
        </ul>
      )}
      <RuleChangeNote table={table} />
      {examples.length > 0 && (
        <>
          <h3>Examples</h3>
          <ul className="plain-list stack">
            {examples.map((rule) => (
              <RuleCard key={rule.name} rule={rule}>
                <strong className="grow">{rule.name}</strong>
                <Button aria-label={`Add ${rule.name}`} onClick={() => save(rule.name, rule)}>
                  Add
                </Button>
              </RuleCard>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
