import type { ReactNode } from 'react';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import { jdipRules } from '../../../core/provinces/rules/jdip.ts';
import { specialRulesIn } from '../../../core/provinces/specialRules.ts';
import { pointsAt } from '../pointer.ts';
import { useSituation, followsJdip } from '../selectors.ts';
import { choose } from '../store.ts';

/** The rules in force beyond the usual ones. */
export function SpecialRuleList(): ReactNode {
  const situation = useSituation();
  const jdip = followsJdip(situation) ? [{ name: 'jDip rules', text: jdipRules.description }] : [];
  const rules = [...specialRulesIn(situation), ...jdip];
  if (rules.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>Special rules</h3>
      <ul className="plain-list stack tight small">
        {rules.map(({ name, text }) => (
          <li key={name + text} {...pointsAt('rule', name)}>
            <strong>{name}.</strong> {text}
          </li>
        ))}
      </ul>
      <button
        type="button"
        className="link-button small"
        onClick={() =>
          choose({ tab: 'rules', section: houseRulesIn(situation.engine).length > 0 ? 'house' : 'sets' })
        }
      >
        Change the rules
      </button>
    </section>
  );
}
