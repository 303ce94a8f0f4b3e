import { type ReactNode, useMemo, useDeferredValue } from 'react';
import { checkHouseRule } from '../../../checks/provinces/checkHouseRules.ts';
import { Prober } from '../../../checks/provinces/Prober.ts';
import { testsIn } from '../../../core/logic/conditions.ts';
import { withHouseRule } from '../../../core/logic/houseRules.ts';
import type { ProvinceRule, Effect, ProvinceTest } from '../../../core/provinces/house/provinceRule.ts';
import { sentenceOfRule } from '../../../core/provinces/house/sentences.ts';
import { RuleForm } from '../../rules/RuleForm.tsx';
import { useSituation, useDerived, currentRules, engineOf } from '../selectors.ts';
import { EffectEditor } from './EffectEditor.tsx';
import { changeOfOrders } from './orderChanges.ts';
import { UNNAMED, type RuleDraft } from './rulesView.ts';
import { WhenEditor } from './WhenEditor.tsx';

interface Props {
  readonly draft: RuleDraft;
  readonly setRule: (rule: ProvinceRule) => void;
  readonly onSave: (rule: ProvinceRule) => void;
  readonly onCancel: () => void;
}

function gapIn(part: Effect | ProvinceTest): string | null {
  if ('holder' in part)
    return part.holder === 'named' && part.powers.length === 0 ? 'Tick at least one power.' : null;
  if ('from' in part && (part.from.length === 0 || part.to.length === 0))
    return 'Pick at least one place at each end.';
  if ('places' in part && part.places.length === 0) return 'Pick at least one place in each list of places.';
  if (part.kind === 'year' && (part.first ?? -Infinity) > (part.last ?? Infinity))
    return 'The earlier year comes first.';
  return Object.values(part).some((field) => Array.isArray(field) && field.length === 0)
    ? 'Tick at least one box in each list.'
    : null;
}

/** What the rule would do, by asking the chains with it and without it. */
function Trial({ draft }: { readonly draft: RuleDraft }): ReactNode {
  const situation = useSituation();
  const rules = useDerived(currentRules);
  const { effect, when } = draft.rule;
  const { start } = draft;
  const trial = useMemo(() => {
    const rule = { ...start, name: 'as written', effect, when, enabled: true };
    const others = withHouseRule(rules, start.name, null);
    const houseRules = [...others.houseRules, { ...rule, name: UNNAMED }];
    const without = situation.with({ engine: engineOf(others) });
    const after = situation.with({ engine: engineOf({ ...others, houseRules }) });
    const faults = checkHouseRule(new Prober(after.variant, after.engine), rule).map(({ message }) =>
      message.replace(/^.*?”/, 'This rule'),
    );
    return { faults, change: changeOfOrders(without, after) };
  }, [situation, rules, start, effect, when]);
  if (trial.faults.length > 0)
    return trial.faults.map((fault) => (
      <p key={fault} className="small rule-fault">
        {fault}
      </p>
    ));
  return (
    <p className="small">
      {trial.change
        ? `In this position and phase it ${trial.change}.`
        : effect.kind === 'strength'
          ? ''
          : 'In this position and phase it changes no order.'}
    </p>
  );
}

export function ProvinceRuleForm({ draft, ...form }: Props): ReactNode {
  const { start, rule } = draft;
  const { map } = useSituation();
  const { houseRules } = useDerived(currentRules);
  const fault = [rule.effect, ...testsIn(rule.when)].map(gapIn).find(Boolean) ?? null;
  const settled = useDeferredValue(fault ? null : draft);
  const preview = (
    <>
      {sentenceOfRule(rule, map)}
      {!fault && settled && <Trial draft={settled} />}
    </>
  );
  return (
    <RuleForm
      {...form}
      start={start}
      rule={rule}
      others={houseRules.filter(({ name }) => name !== start.name)}
      fault={fault}
      preview={preview}
    >
      <EffectEditor value={rule.effect} onChange={(effect) => form.setRule({ ...rule, effect })} />
      <h3>When</h3>
      <WhenEditor
        effect={rule.effect.kind}
        value={rule.when}
        onChange={(when) => form.setRule({ ...rule, when })}
      />
    </RuleForm>
  );
}
