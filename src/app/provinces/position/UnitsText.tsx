import * as v from 'valibot';
import { useState, type ReactNode } from 'react';
import { mergeUnits, replaceUnits } from '../../../core/provinces/editPosition.ts';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { formatUnits, parseUnits } from '../../../formats/orders/unitText.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { useForm } from '../../work/useForm.ts';
import { useSituation } from '../selectors.ts';
import { variantSlot } from '../store.ts';
import { setPosition, setTools } from './tools.ts';

/** `began` is the text as it stood when the typing began. */
const FormSchema = v.object({ text: v.string(), began: v.string() });

/** The position's units as text, to copy or to replace. */
export function UnitsText(): ReactNode {
  const situation = useSituation();
  const { variant, position } = situation;
  const place = {
    board: 'provinces',
    id: `${variantSlot('position').id}/units`,
    title: `Units as text, in ${variant.name}`,
  } as const;
  const [form, setForm] = useForm(place, FormSchema);
  const [fault, setFault] = useState<string | null>(null);
  const written = formatUnits(position.units);
  const began = form?.began ?? written;

  const drop = (): void => {
    setForm(null);
    setFault(null);
  };
  const submit = (text: string): void => {
    try {
      const [before, typed] = [parseUnits(began, variant), parseUnits(text, variant)];
      const edit = replaceUnits(situation, mergeUnits(before, typed, position.units));
      if ('refusal' in edit) return setFault(edit.refusal);
      const lost = position.units.filter((unit) => !edit.position.units.some((kept) => sameData(kept, unit)));
      setPosition(edit.position, lost.length > 1);
      setTools();
      drop();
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
          value={form?.text ?? written}
          onChange={({ target }) => setForm(target.value === written ? null : { text: target.value, began })}
        />
      </label>
      {began !== written && (
        <p className="soft small">The map has changed since you began to type. Those changes are kept too.</p>
      )}
      {fault && (
        <Callout tone="no" role="alert" reveal={fault}>
          {fault}
        </Callout>
      )}
      <div className="row">
        <Button className="grow" disabled={!form} onClick={() => form && submit(form.text)}>
          Use these units
        </Button>
        {form && <Button onClick={drop}>Discard the text</Button>}
      </div>
    </div>
  );
}
