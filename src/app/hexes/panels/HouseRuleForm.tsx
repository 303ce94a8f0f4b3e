import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { isGroup } from '../../../core/hexes/house/condition.ts';
import { describeHouseRule, type HouseRule } from '../../../core/hexes/house/houseRule.ts';
import {
  isOffered,
  legalSpots,
  PLACEMENT_IDS,
  PLACEMENTS,
  type PlacementId,
} from '../../../core/hexes/placements.ts';
import { createHexEngine } from '../../../core/hexes/scenario.ts';
import { capitalise } from '../../../core/words.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import type { Table } from '../state/table.ts';
import { GroupEditor, hasEmptyList } from './ConditionEditor.tsx';
import { Chips } from './fields.tsx';

interface Props {
  readonly table: Table;
  readonly start: HouseRule;
  readonly rule: HouseRule;
  readonly setRule: (rule: HouseRule) => void;
  readonly onSave: (rule: HouseRule) => void;
  readonly onCancel: () => void;
}

const EFFECTS = [
  { value: 'restrict', label: 'Restrict: only where…' },
  { value: 'expand', label: 'Expand: also where…' },
] as const;

function faultOf(rule: HouseRule, others: readonly HouseRule[]): string | null {
  if (rule.name === '') return 'Give the rule a name.';
  if (others.some(({ name }) => name === rule.name)) return `There is already a rule named “${rule.name}”.`;
  if (rule.placements.length === 0) return 'Choose what the rule applies to.';
  return hasEmptyList(rule.where) ? 'Tick at least one box in each condition.' : null;
}

/** The legal spots without the rule and with it. */
function Preview({
  table,
  rule,
  others,
}: {
  table: Table;
  rule: HouseRule;
  others: readonly HouseRule[];
}): ReactNode {
  const { position, player } = table.asker;
  const engineWith = (houseRules: readonly HouseRule[]): Table['engine'] =>
    createHexEngine({ ...table.scenario.rules, houseRules });
  const [before, after] = [engineWith(others), engineWith([...others, { ...rule, name: '', enabled: true }])];
  return rule.placements.map((id) => (
    <div key={id} className="small">
      {capitalise(PLACEMENTS[id].title)} for {player}: {legalSpots(before, id, { position, player }).length}{' '}
      legal without it, {legalSpots(after, id, { position, player }).length} with it.
    </div>
  ));
}

export function HouseRuleForm({ table, start, rule, setRule, onSave, onCancel }: Props): ReactNode {
  const [tried, setTried] = useState(false);
  const others = table.scenario.rules.houseRules.filter(({ name }) => name !== start.name);
  const named = { ...rule, name: rule.name.trim() };
  const fault = faultOf(named, others);
  const offered = (effect: HouseRule['effect']): PlacementId[] =>
    PLACEMENT_IDS.filter((id) => {
      const { opening } = PLACEMENTS[id];
      const possible =
        effect === 'restrict' ? isOffered(table.engine, id) : opening && table.engine.find(opening.chain);
      return id !== 'moveShip' && (possible || (effect === start.effect && start.placements.includes(id)));
    });
  const setEffect = (effect: HouseRule['effect']): void => {
    const kept = rule.placements.filter((id) => offered(effect).includes(id));
    setRule({ ...rule, effect, placements: kept.length > 0 ? kept : ['settlement'] });
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (fault) setTried(true);
    else onSave(named);
  };
  return (
    <form className="stack" aria-label="House rule" onSubmit={submit}>
      <label className="stack tight">
        Name
        <input
          type="text"
          autoFocus={sameData(rule, start)}
          value={rule.name}
          maxLength={60}
          onChange={({ target }) => setRule({ ...rule, name: target.value })}
        />
      </label>
      <Choice label="Effect" options={EFFECTS} value={rule.effect} onChange={setEffect} />
      <h3>Applies to</h3>
      <Chips
        label="Applies to"
        values={offered(rule.effect)}
        chosen={rule.placements}
        name={(id) => PLACEMENTS[id].title}
        onChange={(placements) => setRule({ ...rule, placements })}
      />
      <h3>Where</h3>
      <GroupEditor
        value={isGroup(rule.where) ? rule.where : { kind: 'all', of: [rule.where] }}
        onChange={(where) => setRule({ ...rule, where })}
      />
      {rule.placements.length > 0 && !hasEmptyList(rule.where) && (
        <Callout tone="info" role="status">
          {describeHouseRule(rule)}
          <Preview table={table} rule={rule} others={others} />
        </Callout>
      )}
      {tried && fault && (
        <Callout tone="no" role="alert">
          {fault}
        </Callout>
      )}
      <div className="row">
        <Button type="submit" tone="primary">
          Save the rule
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
