import { useMemo, useEffect, type ReactNode } from 'react';
import { describeHouseRule, type HouseRule } from '../../../core/hexes/house/houseRule.ts';
import {
  isOffered,
  legalSpots,
  PLACEMENT_IDS,
  PLACEMENTS,
  type PlacementId,
} from '../../../core/hexes/placements.ts';
import { regionsNamedBy } from '../../../core/hexes/regions.ts';
import { createHexEngine } from '../../../core/hexes/scenario.ts';
import { capitalise } from '../../../core/words.ts';
import { Chips } from '../../rules/fields.tsx';
import { RuleForm } from '../../rules/RuleForm.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';
import { ConditionEditor, hasEmptyList } from './ConditionEditor.tsx';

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

function faultOf(rule: HouseRule): string | null {
  if (rule.placements.length === 0) return 'Choose what the rule applies to.';
  if (regionsNamedBy(rule).includes('')) return 'Choose a region.';
  return hasEmptyList(rule.where) ? 'Tick at least one box in each condition.' : null;
}

function withDraft(others: readonly HouseRule[], rule: HouseRule): HouseRule[] {
  return [...others, { ...rule, name: '', enabled: true }];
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
  const [before, after] = [engineWith(others), engineWith(withDraft(others, rule))];
  return rule.placements.map((id) => (
    <div key={id} className="small">
      {capitalise(PLACEMENTS[id].title)} for {player}: {legalSpots(before, id, { position, player }).length}{' '}
      legal without it, {legalSpots(after, id, { position, player }).length} with it.
    </div>
  ));
}

export function HouseRuleForm({ table, ...form }: Props): ReactNode {
  const { start, rule, setRule } = form;
  const { houseRules } = table.scenario.rules;
  const others = useMemo(
    () => houseRules.filter(({ name }) => name !== start.name),
    [houseRules, start.name],
  );
  const fault = faultOf(rule);
  useEffect(() => {
    usePointer.setState({ drafted: fault ? null : withDraft(others, rule) });
    return () => usePointer.setState({ drafted: null });
  }, [others, rule, fault]);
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
  const preview = !fault && (
    <>
      {describeHouseRule(rule)}
      <Preview table={table} rule={rule} others={others} />
    </>
  );
  return (
    <RuleForm {...form} others={others} fault={fault} preview={preview}>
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
      <ConditionEditor value={rule.where} onChange={(where) => setRule({ ...rule, where })} />
    </RuleForm>
  );
}
