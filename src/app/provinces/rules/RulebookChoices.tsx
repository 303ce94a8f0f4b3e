import type { ReactNode } from 'react';
import { RULEBOOK_PRESETS, RULEBOOK_CHOICES } from '../../../core/provinces/rules/choices.ts';
import { jdipRules } from '../../../core/provinces/rules/jdip.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useDerived, currentRules, useSituation, setRules, followsJdip, otherReading } from '../selectors.ts';

const PRESETS = [{ id: '', title: 'Default', needs: [] }, ...RULEBOOK_PRESETS];
const IDS = [...RULEBOOK_CHOICES, ...RULEBOOK_PRESETS].map(({ id }) => id);

/** The questions on which the rulebooks differ, and jDip's reading of borders. */
export function RulebookChoices(): ReactNode {
  const rules = useDerived(currentRules);
  const situation = useSituation();
  const on = RULEBOOK_CHOICES.flatMap((choice) =>
    situation.engine.ruleSets.includes(choice) ? choice.id : [],
  );
  const presetFor = (ids: readonly string[]): string | undefined =>
    PRESETS.find(({ needs = [] }) => sameData(needs.toSorted(), ids.toSorted()))?.id;
  /** A preset goes by its own name. */
  const setChoices = (ids: readonly string[]): void => {
    const preset = presetFor(ids);
    setRules({
      ...rules,
      ruleSets: [...rules.ruleSets.filter((id) => !IDS.includes(id)), ...(preset ? [preset] : ids)],
    });
  };
  return (
    <>
      <p className="soft">
        The rulebooks differ on a few questions. In the Game tab, a result that hangs on one says so.
      </p>
      <Choice
        label="Preset"
        options={PRESETS.map(({ id, title }) => ({ value: id, label: title }))}
        value={presetFor(on) ?? 'mixed'}
        onChange={(chosen) => setChoices(PRESETS.find(({ id }) => id === chosen)?.needs ?? [])}
      />
      <ul className="plain-list stack">
        {RULEBOOK_CHOICES.map(({ id, topic, title, usual, description, cases }) => (
          <li key={id} className="rule-set">
            <Switch
              checked={on.includes(id)}
              onChange={(checked) => setChoices(checked ? [...on, id] : on.filter((other) => other !== id))}
            >
              <strong>{topic}</strong>
            </Switch>
            <p className="small" data-current={!on.includes(id)}>
              Off: {usual}.
            </p>
            <p className="small" data-current={on.includes(id)}>
              On: {title}.
            </p>
            {(description ?? cases) && (
              <p className="small soft">
                {description} {cases && `DATC ${cases}.`}
              </p>
            )}
          </li>
        ))}
        <li className="rule-set">
          <Switch checked={followsJdip(situation)} onChange={() => setRules(otherReading(rules))}>
            <strong>jDip rules</strong>
          </Switch>
          <p className="small">{jdipRules.description}</p>
        </li>
      </ul>
    </>
  );
}
