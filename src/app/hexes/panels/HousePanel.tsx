import * as v from 'valibot';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  FRIENDLY_ROBBER,
  chainsJoinedBy,
  describeHouseRule,
  EXAMPLE_HOUSE_RULES,
  type HouseRule,
} from '../../../core/hexes/house/houseRule.ts';
import { isOffered } from '../../../core/hexes/placements.ts';
import { withHouseRule } from '../../../core/logic/houseRules.ts';
import { UnfinishedRuleSchema } from '../../../formats/hexes/schemas.ts';
import type { Schema } from '../../../formats/schemas.ts';
import { HouseRuleList } from '../../rules/HouseRuleList.tsx';
import { Button } from '../../ui/Button.tsx';
import { useForm } from '../../work/useForm.ts';
import { boardSlot, edit } from '../state/boards.ts';
import { chooseTool } from '../state/play.ts';
import type { Table } from '../state/table.ts';
import { FIRST_TEST } from './ConditionEditor.tsx';
import { FairnessNote } from './Fairness.tsx';
import { HouseRuleForm } from './HouseRuleForm.tsx';
import { SetUpSwitches } from './ScenarioTerms.tsx';
import { SpotChangeNote } from './SpotChangeNote.tsx';

const BLANK: HouseRule = {
  name: '',
  effect: 'restrict',
  placements: ['initialSettlement'],
  where: FIRST_TEST,
  enabled: true,
};

/** `start` is the rule as it was when the form opened. */
const FormSchema: Schema<{ start: HouseRule; rule: HouseRule }> = v.object({
  start: UnfinishedRuleSchema,
  rule: UnfinishedRuleSchema,
});

function setRule(name: string, rule: HouseRule | null): void {
  edit(({ rules }) => ({ rules: withHouseRule(rules, name, rule) }));
}

function Sentence({ rule, idle = false }: { rule: HouseRule; idle?: boolean }): ReactNode {
  return (
    <p className="small">
      <span className={`tag ${rule.effect === 'expand' ? 'yes' : 'caution'}`}>{rule.effect}s</span>{' '}
      {describeHouseRule(rule)} {idle && <span className="tag">its rule set is off</span>}
    </p>
  );
}

export function HousePanel({ table }: { readonly table: Table }): ReactNode {
  const { houseRules } = table.scenario.rules;
  const [form, setForm] = useForm(
    { board: 'hexes', id: `${boardSlot().id}/house rule`, title: 'A house rule' },
    FormSchema,
  );
  const setEditing = (start: HouseRule | null): void => setForm(start && { start, rule: start });
  const examples = [...EXAMPLE_HOUSE_RULES, FRIENDLY_ROBBER].filter(
    (example) => !houseRules.some(({ name }) => name === example.name),
  );
  // Shows the board for a piece that the rule is about, so that its effect is seen at once.
  const showPieceOf = ({ placements }: HouseRule): void => {
    const shown = placements.find((id) => isOffered(table.engine, id));
    if (shown && !table.turn && !placements.includes(table.placement)) chooseTool(shown);
  };
  const save = (name: string, rule: HouseRule): void => {
    setRule(name, rule);
    setEditing(null);
    showPieceOf(rule);
  };
  if (form) {
    return (
      <HouseRuleForm
        table={table}
        {...form}
        setRule={(rule) => {
          setForm({ ...form, rule });
          showPieceOf(rule);
        }}
        onSave={(rule) => save(form.start.name, rule)}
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
      <HouseRuleList
        label="House rules on this board"
        rules={houseRules}
        engine={table.engine}
        chainsOf={(rule) => chainsJoinedBy(rule, table.engine)}
        describe={(rule) => <Sentence rule={rule} idle={chainsJoinedBy(rule, table.engine).length === 0} />}
        onChange={setRule}
        onEdit={setEditing}
      />
      <SpotChangeNote table={table} />
      <SetUpSwitches board={table.scenario.board} />
      <FairnessNote scenario={table.scenario} />
      {examples.length > 0 && (
        <>
          <h3>Examples</h3>
          <ul className="plain-list stack">
            {examples.map((rule) => (
              <li key={rule.name} className="card">
                <div className="row">
                  <strong className="grow">{rule.name}</strong>
                  <Button aria-label={`Add ${rule.name}`} onClick={() => save(rule.name, rule)}>
                    Add
                  </Button>
                </div>
                <Sentence rule={rule} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
