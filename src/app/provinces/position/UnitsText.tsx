import { type ReactNode, useState } from 'react';
import { replaceUnits } from '../../../core/provinces/editPosition.ts';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { formatUnits, parseUnits } from '../../../formats/orders/unitText.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { useSituation } from '../selectors.ts';
import { apply } from './tools.ts';

/** The position's units as text, to copy or to replace. */
export function UnitsText(): ReactNode {
  const situation = useSituation();
  const [draft, setDraft] = useState<string | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const submit = (text: string): void => {
    try {
      const edit = replaceUnits(situation, parseUnits(text, situation.variant));
      if ('refusal' in edit) return setFault(edit.refusal);
      apply(edit);
      setDraft(null);
      setFault(null);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      setFault(error.message);
    }
  };
  return (
    <div className="stack tight">
      <label className="stack tight">
        <h3>Units as text</h3>
        <textarea
          className="small"
          rows={8}
          spellCheck={false}
          placeholder={'England: F nth, A lon\nFrance: A par'}
          value={draft ?? formatUnits(situation.position.units)}
          onChange={({ target }) => setDraft(target.value)}
        />
      </label>
      {fault && (
        <Callout tone="no" role="alert">
          {fault}
        </Callout>
      )}
      <Button disabled={draft === null} onClick={() => draft !== null && submit(draft)}>
        Use these units
      </Button>
    </div>
  );
}
