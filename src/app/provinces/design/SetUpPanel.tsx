import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { centresToWin } from '../../../core/provinces/adjudication/yearEnd.ts';
import { DesignError, type Design } from '../../../core/provinces/design/design.ts';
import { withPowerChanged } from '../../../core/provinces/design/follow.ts';
import {
  seasonPlansOf,
  withCalendar,
  withDocument,
  withNewPower,
  withPowerName,
  withStartYear,
  type SeasonPlan,
} from '../../../core/provinces/design/setUpEdits.ts';
import { calendarOf } from '../../../core/provinces/phase.ts';
import type { BuildOption } from '../../../core/provinces/variant.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { Select } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useScene } from '../selectors.ts';
import { redesign, setDesigning, useDesigning, type SetUpTool } from './designing.ts';
import { Refusal } from './DrawPanel.tsx';
import { Field, wholeIn } from './Field.tsx';

const TOOLS: readonly Option<SetUpTool>[] = [
  { value: 'home', label: 'Home' },
  { value: 'army', label: 'Army' },
  { value: 'fleet', label: 'Fleet' },
  { value: 'owned', label: 'Owned centre' },
  { value: 'neutral', label: 'Neutral centre' },
];

const BUILD_WORDS: Readonly<Record<BuildOption, string>> = {
  'home-only': 'In its own homes',
  'any-owned': 'In any centre that it owns',
  'any-if-home-owned': 'In any that it owns, while it owns a home',
};

function Powers({ design }: { readonly design: Design }): ReactNode {
  const { powers, centres, units } = design.document;
  const seat = Math.min(
    useDesigning((state) => state.seat),
    powers.length - 1,
  );
  const add = (): void => {
    if (redesign(withNewPower)) setDesigning({ seat: powers.length });
  };
  return (
    <div className="stack tight" role="radiogroup" aria-label="Power in hand">
      {powers.map(({ name }, at) => (
        <div
          key={at}
          className="design-power"
          data-chosen={at === seat || undefined}
          onPointerDown={() => useDesigning.setState({ seat: at })}
          onInput={() => useDesigning.setState({ seat: at })}
        >
          <input
            type="radio"
            name="power"
            aria-label={name}
            checked={at === seat}
            onChange={() => setDesigning({ seat: at })}
          />
          <Field
            kind="color"
            label={`Colour of power ${at + 1}`}
            value={design.colours.get(name) ?? ''}
            change={(before, colour) => ({ ...before, colours: new Map(before.colours).set(name, colour) })}
          />
          <Field
            label={`Name of power ${at + 1}`}
            value={name}
            change={(before, text) => withPowerName(before, name, text)}
          />
          <span className="small soft">
            {counted(centres.filter(({ owner }) => owner === name).length, 'centre')},{' '}
            {counted(units.filter(({ power }) => power === name).length, 'unit')}
          </span>
          <Button
            icon={Trash2}
            tone="quiet"
            label={`Remove ${name}`}
            disabled={powers.length < 2}
            onClick={() => redesign((before) => withPowerChanged(before, name, null))}
          />
        </div>
      ))}
      <div>
        <Button icon={Plus} onClick={add}>
          Add a power
        </Button>
      </div>
    </div>
  );
}

function CalendarForm({ document }: Design): ReactNode {
  const plans = seasonPlansOf(document);
  const { years } = calendarOf(document);
  const withPlan = (design: Design, at: number, part: Partial<SeasonPlan>): Design =>
    withCalendar(
      design,
      plans.map((plan, index) => (index === at ? { ...plan, ...part } : plan)),
      years,
    );
  const spare = ['summer', 'winter', 'autumn', 'spring', 'fall'].find(
    (season) => !plans.some((plan) => plan.season === season),
  );
  return (
    <>
      <h3>Calendar</h3>
      <div className="short-fields">
        <label>
          First year{' '}
          <Field
            kind="number"
            label="First year"
            value={String(document.start.year)}
            change={(design, text) => withStartYear(design, wholeIn(text, -99_999, 99_999) || 1)}
          />
        </label>
        <label>
          Years in a round{' '}
          <Field
            kind="number"
            label="Years in a round"
            value={String(years)}
            change={(design, text) => withCalendar(design, plans, wholeIn(text, 1, 1000))}
          />
        </label>
      </div>
      {plans.map(({ season, builds }, at) => (
        <div key={at} className="row">
          <Field
            label={`Season ${at + 1}`}
            value={capitalise(season)}
            change={(design, text) => withPlan(design, at, { season: text })}
          />
          <Switch
            checked={builds}
            onChange={(on) => redesign((design) => withPlan(design, at, { builds: on }))}
          >
            Builds follow
          </Switch>
          <Button
            icon={Trash2}
            tone="quiet"
            label={`Remove ${season}`}
            disabled={plans.length < 2}
            onClick={() => redesign((design) => withCalendar(design, plans.toSpliced(at, 1), years))}
          />
        </div>
      ))}
      {spare && (
        <div>
          <Button
            icon={Plus}
            onClick={() =>
              redesign((design) =>
                withCalendar(
                  design,
                  plans.toSpliced(-1, 0, { season: spare, year: plans.at(-1)?.year ?? 0, builds: false }),
                  years,
                ),
              )
            }
          >
            Add a season
          </Button>
        </div>
      )}
    </>
  );
}

function withVariantName(design: Design, name: string): Design {
  if (name === '') throw new DesignError('A variant needs a name.');
  return withDocument(design, { name });
}

export function SetUpPanel({ design }: { readonly design: Design }): ReactNode {
  const { variant } = useScene();
  const tool = useDesigning((state) => state.setUpTool);
  const { name, description, victory, builds, centres } = design.document;
  const limit = (key: keyof typeof victory, label: string, usual: string): ReactNode => (
    <label>
      {label}{' '}
      <Field
        kind="number"
        label={label}
        placeholder={usual}
        value={String(victory[key] ?? '')}
        change={(before, text) =>
          withDocument(before, {
            victory: { ...victory, [key]: text === '' ? null : wholeIn(text, 1, 9999) },
          })
        }
      />
    </label>
  );
  return (
    <>
      <Choice
        label="A click on the map sets"
        options={TOOLS}
        value={tool}
        onChange={(value) => setDesigning({ setUpTool: value })}
      />
      <Refusal />
      <Powers design={design} />
      <h3>Victory and builds</h3>
      <div className="short-fields">
        {limit(
          'centres',
          `Centres to win, of ${centres.length}`,
          String(centresToWin({ ...variant, victory: { ...victory, centres: null } })),
        )}
        {limit('gameLength', 'Years until a draw', 'No limit')}
        <label>
          A power builds{' '}
          <Select
            label="A power builds"
            values={['home-only', 'any-owned', 'any-if-home-owned'] as const}
            value={builds}
            name={(value) => BUILD_WORDS[value]}
            onChange={(value) => redesign((before) => withDocument(before, { builds: value }))}
          />
        </label>
      </div>
      {variant.builds !== builds && (
        <p className="soft small">
          A rule set in the Rules tab overrules this: a power builds{' '}
          {BUILD_WORDS[variant.builds].toLowerCase()}.
        </p>
      )}
      <CalendarForm {...design} />
      <h3>About</h3>
      <label className="stack tight">
        Name <Field label="Name of the variant" value={name} change={withVariantName} />
      </label>
      <label className="stack tight">
        Description{' '}
        <Field
          kind="lines"
          label="Description"
          value={description}
          change={(before, text) => withDocument(before, { description: text })}
        />
      </label>
    </>
  );
}
