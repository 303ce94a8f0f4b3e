import { useDeferredValue, useEffect, useMemo, useRef, type FormEvent, type ReactNode } from 'react';
import { Border } from '../../../core/provinces/Border.ts';
import { InvalidBorderException } from '../../../core/provinces/borderAttributes.ts';
import { sentenceFor } from '../../../core/provinces/borderWords.ts';
import { vocabularyOf } from '../../../core/provinces/document.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import { ruleChanges, type RuleChange } from '../../../core/provinces/ruleChanges.ts';
import { counted } from '../../../core/words.ts';
import { editFiles } from '../../../formats/editFiles.ts';
import type { TextEdit } from '../../../formats/textEdits.ts';
import { findVariant } from '../../../formats/variants/chooseVariant.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { currentSituation, useScene, type Scene } from '../selectors.ts';
import { BorderConditions, Field } from './BorderConditions.tsx';
import {
  attributesOf,
  editToAdd,
  editToChange,
  fieldsOf,
  type BorderDraft,
  type BorderFields,
  type Side,
} from './borderFields.ts';
import { makeEdits, sourceOf, tryReading } from './editing.ts';

interface Props {
  readonly host: Province;
  /** For a new border between two provinces. */
  readonly other?: Province;
  /** The border to change. */
  readonly border?: Border;
  readonly draft: BorderDraft;
  readonly onChange: (draft: BorderDraft) => void;
  readonly onDone: () => void;
}

type Direction = BorderDraft['direction'];

type Plan = { readonly sentences: string[]; readonly edits: TextEdit[] } | { readonly fault: string };

function planFor(
  scene: Scene,
  { host, other, border }: Pick<Props, 'host' | 'other' | 'border'>,
  fields: BorderFields,
  direction: Direction,
): Plan {
  const { entry, variant } = scene;
  const side = (into: Province, from = fields.from): Side => ({
    host: into.id,
    written: attributesOf({ ...fields, from }),
  });
  const sides = other
    ? [
        ...(direction === 'in' ? [] : [side(other, [host.id])]),
        ...(direction === 'out' ? [] : [side(host, [other.id])]),
      ]
    : [side(host)];
  try {
    const sentences = sides.map(
      ({ host: id, written }) =>
        `${variant.map.province(id).name}: ${sentenceFor(new Border({ ...written, id }, vocabularyOf(entry.document)), variant.map)}`,
    );
    if (!border)
      return { sentences, edits: sourceOf(scene).patch(sides.map((each) => editToAdd(variant.map, each))) };
    const before = attributesOf(fieldsOf(variant.start.year, border));
    return {
      sentences,
      edits: sourceOf(scene).patch([editToChange(border.id, before, attributesOf(fields))]),
    };
  } catch (error) {
    if (!(error instanceof InvalidBorderException)) throw error;
    return {
      fault:
        error.attribute === 'year'
          ? 'Give two whole years, the earlier one first.'
          : 'The strength must be a whole number, such as -1.',
    };
  }
}

/** What the edits would do to the rules, found by making them on a copy. */
function effectsOf({ pack, entry: { variant } }: Scene, plan: Plan): RuleChange[] | null {
  const contents = 'edits' in plan && tryReading(pack, editFiles(pack.files, plan.edits));
  const after = contents && findVariant(contents.variants, variant.name);
  return after ? ruleChanges(variant, after.variant, currentSituation().engine) : null;
}

export function BorderForm({ host, other, border, draft, onChange, onDone }: Props): ReactNode {
  const scene = useScene();
  const form = useRef<HTMLFormElement>(null);
  const { fields, direction } = draft;
  const setFields = (change: Partial<BorderFields>): void =>
    onChange({ ...draft, fields: { ...fields, ...change } });
  // The reason has no bearing on the effects, which are slow to work out.
  const conditions = JSON.stringify({ ...fields, description: border?.getDescription() ?? '' });
  const plan = useMemo(
    () => planFor(scene, { host, other, border }, JSON.parse(conditions) as BorderFields, direction),
    [scene, host, other, border, conditions, direction],
  );
  const settled = useDeferredValue(plan, null);
  const effects = useMemo(() => settled && effectsOf(scene, settled), [scene, settled]);
  const origins = [...host.neighbours.map(({ id }) => id), ...(border?.conditions.from ?? [])];
  useEffect(() => form.current?.querySelector<HTMLElement>('input:checked')?.focus(), []);

  const save = (event: FormEvent): void => {
    event.preventDefault();
    const final = planFor(scene, { host, other, border }, fields, direction);
    if (!('edits' in final)) return;
    makeEdits(scene.pack, scene.pack.files, final.edits);
    onDone();
  };

  return (
    <form
      ref={form}
      className="border-form"
      aria-label={border ? 'Change the border' : 'New border'}
      onSubmit={save}
    >
      <h3>{border ? `The border of ${host.name}` : 'New border'}</h3>
      {other && (
        <Field label="Direction">
          <Choice<Direction>
            label="Direction"
            value={direction}
            onChange={(value) => onChange({ ...draft, direction: value })}
            options={[
              { value: 'both', label: 'Both ways' },
              { value: 'out', label: `Into ${other.name}` },
              { value: 'in', label: `Into ${host.name}` },
            ]}
          />
        </Field>
      )}
      <BorderConditions fields={fields} origins={other ? null : origins} onChange={setFields} />
      <Field label="Reason">
        <input
          className="grow"
          type="text"
          aria-label="Reason"
          placeholder="What players are told: Pack ice closes the way."
          value={fields.description}
          onChange={({ target }) => setFields({ description: target.value })}
        />
      </Field>
      <div className="border-verdict">
        <Callout tone={'fault' in plan ? 'no' : 'info'} role="status">
          {'fault' in plan ? plan.fault : plan.sentences.map((sentence) => <p key={sentence}>{sentence}</p>)}
          {'edits' in plan && plan.edits.length > 0 && effects && <Effects effects={effects} />}
        </Callout>
        <div className="row">
          <Button type="submit" tone="primary" disabled={'fault' in plan}>
            {border ? 'Save the border' : 'Add the border'}
          </Button>
          <Button onClick={onDone}>Cancel</Button>
        </div>
      </div>
    </form>
  );
}

function Effects({ effects }: { readonly effects: readonly RuleChange[] }): ReactNode {
  if (effects.length === 0)
    return (
      <p>
        <b>This would change no order that a unit could give.</b>
      </p>
    );
  return (
    <details className="small">
      <summary>{counted(effects.length, 'change')} to the rules</summary>
      <ul>
        {effects.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </details>
  );
}
