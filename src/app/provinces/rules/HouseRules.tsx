import { Plus } from 'lucide-react';
import { type ReactNode, useMemo, useEffect, useRef, useState } from 'react';
import { checkHouseRule } from '../../../checks/provinces/checkHouseRules.ts';
import { Prober } from '../../../checks/provinces/Prober.ts';
import { withHouseRule } from '../../../core/logic/houseRules.ts';
import { chainsOfRule } from '../../../core/provinces/house/houseSet.ts';
import type { ProvinceRule } from '../../../core/provinces/house/provinceRule.ts';
import { sentenceOfRule } from '../../../core/provinces/house/sentences.ts';
import { MOST_HOUSE_RULES } from '../../../formats/variants/ruleSchemas.ts';
import { HouseRuleList } from '../../rules/HouseRuleList.tsx';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { useForm } from '../../work/useForm.ts';
import { point } from '../pointer.ts';
import { setRules, currentRules, useSituation, useDerived } from '../selectors.ts';
import { EFFECTS } from './EffectEditor.tsx';
import { ProvinceRuleForm } from './ProvinceRuleForm.tsx';
import { draftId, DraftSchema } from './rulesView.ts';

const BLANK: ProvinceRule = {
  name: '',
  enabled: true,
  effect: EFFECTS.forbid[1],
  when: { kind: 'all', of: [] },
};

function setRule(name: string, rule: ProvinceRule | null): void {
  point({ rule: null });
  setRules(withHouseRule(currentRules(), name, rule));
}

function Described({
  rule,
  prober,
  fresh,
}: {
  rule: ProvinceRule;
  prober: Prober;
  fresh: boolean;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fresh) box.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [fresh]);
  const faults = useMemo(() => checkHouseRule(prober, rule), [prober, rule]);
  return (
    <div ref={box} className="stack tight small">
      <p>{sentenceOfRule(rule, prober.variant.map)}</p>
      {faults.map(({ message }) => (
        <Callout key={message} tone="caution">
          {message}
        </Callout>
      ))}
    </div>
  );
}

export function HouseRules(): ReactNode {
  const { variant, engine } = useSituation();
  const { houseRules } = useDerived(currentRules);
  const prober = useMemo(() => new Prober(variant, engine), [variant, engine]);
  const [draft, setDraft] = useForm(
    { board: 'provinces', id: draftId(), title: `A house rule for ${variant.name}` },
    DraftSchema,
  );
  const [saved, setSaved] = useState<string | null>(null);
  const open = (start: ProvinceRule): void => {
    point({ rule: null });
    setDraft({ start, rule: start });
  };
  useEffect(() => () => point({ rule: null }), []);
  if (draft) {
    const save = (rule: ProvinceRule): void => {
      setRule(draft.start.name, rule);
      setDraft(null);
      setSaved(rule.name);
    };
    return (
      <ProvinceRuleForm
        draft={draft}
        setRule={(rule) => setDraft({ ...draft, rule })}
        onSave={save}
        onCancel={() => setDraft(null)}
      />
    );
  }
  const full = houseRules.length >= MOST_HOUSE_RULES;
  return (
    <>
      {houseRules.length === 0 && (
        <p className="soft">
          Add a railway, close a pass in winter, weaken a crossing or move a build site. A house rule is saved
          with the variant, and every answer follows it.
        </p>
      )}
      <Button icon={Plus} tone="primary" disabled={full} onClick={() => open(BLANK)}>
        New house rule
      </Button>
      {full && <p className="small soft">A variant holds {MOST_HOUSE_RULES} house rules at most.</p>}
      <HouseRuleList
        label="House rules of this variant"
        rules={houseRules}
        engine={engine}
        chainsOf={chainsOfRule}
        describe={(rule) => <Described rule={rule} prober={prober} fresh={rule.name === saved} />}
        onChange={setRule}
        onEdit={open}
        onPoint={(rule) => point({ rule: rule?.name ?? null })}
      />
    </>
  );
}
