import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { provinceIn, type Design } from '../../../core/provinces/design/design.ts';
import {
  holdingsOf,
  USUAL_CHOICES,
  withPartsSwapped,
  type Cut,
  type Part,
} from '../../../core/provinces/design/split.ts';
import { listOf } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { finishMerge, finishSplit, rivalsIn, setDesigning, type Question } from './designing.ts';

const THINGS = {
  centre: 'The centre',
  unit: 'The unit',
  rules: 'Its borders and house rules',
  links: 'Its links by exception',
};

function Ask({
  title,
  verb,
  onDone,
  children,
}: {
  title: string;
  verb: string;
  onDone: () => void;
  children: ReactNode;
}): ReactNode {
  const box = useRef<HTMLFormElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
    box.current?.querySelector<HTMLElement>('[type=submit]')?.focus({ preventScroll: true });
  }, []);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onDone();
  };
  return (
    <form ref={box} className="stack card design-question" aria-label={title} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <div className="row">
        <Button type="submit" tone="primary">
          {verb}
        </Button>
        <Button onClick={() => setDesigning({})}>Cancel</Button>
      </div>
    </form>
  );
}

function Row<Value extends string>(props: {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}): ReactNode {
  return (
    <div className="row">
      <span className="grow">{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

function SplitQuestion({ design, cut }: { readonly design: Design; readonly cut: Cut }): ReactNode {
  const [choices, setChoices] = useState(USUAL_CHOICES);
  const { name } = provinceIn(design.document, cut.id);
  const parts = [
    { value: 'old', label: name },
    { value: 'new', label: 'The new part' },
  ] as const;
  return (
    <Ask title={`Split ${name}`} verb="Split" onDone={() => finishSplit(cut, choices)}>
      <p className="small">
        The shaded part is the new one.{' '}
        <button
          type="button"
          className="link-button"
          onClick={() => setDesigning({ question: { design, cut: withPartsSwapped(cut) } })}
        >
          Make it the other
        </button>
      </p>
      {holdingsOf(design, cut.id).map((thing) => (
        <Row<Part | 'both'>
          key={thing}
          label={THINGS[thing]}
          options={
            thing === 'rules' || thing === 'links' ? [...parts, { value: 'both', label: 'Both' }] : parts
          }
          value={choices[thing]}
          onChange={(value) => setChoices({ ...choices, [thing]: value })}
        />
      ))}
    </Ask>
  );
}

function MergeQuestion({
  design,
  pair,
}: {
  readonly design: Design;
  readonly pair: readonly [string, string];
}): ReactNode {
  const [first, second] = pair;
  const [kept, setKept] = useState({ name: first, centre: first, unit: first });
  const options = pair.map((value) => ({ value, label: provinceIn(design.document, value).name }));
  const labels = {
    name: 'Keep the name and terrain of',
    centre: 'Keep the centre of',
    unit: 'Keep the unit of',
  };
  return (
    <Ask
      title={`Merge ${listOf(options.map(({ label }) => label))}`}
      verb="Merge"
      onDone={() => finishMerge(kept.name, kept.name === first ? second : first, kept)}
    >
      {rivalsIn(design, pair).map((thing) => (
        <Row
          key={thing}
          label={labels[thing]}
          options={options}
          value={kept[thing]}
          onChange={(value) => setKept({ ...kept, [thing]: value })}
        />
      ))}
    </Ask>
  );
}

export function QuestionForm({ question }: { readonly question: Question }): ReactNode {
  return 'cut' in question ? <SplitQuestion {...question} /> : <MergeQuestion {...question} />;
}
