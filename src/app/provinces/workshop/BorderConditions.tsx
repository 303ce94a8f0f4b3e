import { useState, type ReactNode } from 'react';
import { nameOf } from '../../../core/provinces/names.ts';
import { pluralOf, UNIT_TYPES } from '../../../core/provinces/order.ts';
import { seasonsOf } from '../../../core/provinces/phase.ts';
import { unitTypesOf } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Choice, type Option } from '../../ui/Choice.tsx';
import { useScene } from '../selectors.ts';
import type { BorderFields } from './borderFields.ts';

const ORDERS_ACROSS = ['move', 'support', 'convoy', 'retreat'];
const ORDERS_IN_PLACE = ['hold', 'build'];

function optionsOf<Value extends string>(
  values: readonly Value[],
  name: (value: Value) => string = capitalise,
): Option<Value>[] {
  return [...new Set(values)].map((value) => ({ value, label: name(value) }));
}

export function Field({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="field">
      <span className="soft small">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}

interface TicksProps {
  readonly label: string;
  /** What it means when nothing is ticked. */
  readonly none: string;
  readonly options: readonly Option<string>[];
  readonly values: readonly string[];
  readonly onChange: (values: string[]) => void;
}

function Ticks({ label, none, options, values, onChange }: TicksProps): ReactNode {
  const toggled = (value: string): string[] =>
    options.map((option) => option.value).filter((other) => values.includes(other) !== (other === value));
  return (
    <Field label={label}>
      <div className="ticks" role="group" aria-label={label}>
        <label>
          <input type="checkbox" checked={values.length === 0} onChange={() => onChange([])} /> {none}
        </label>
        {options.map(({ value, label: name }) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={values.includes(value)}
              onChange={() => onChange(toggled(value))}
            />{' '}
            {name}
          </label>
        ))}
      </div>
    </Field>
  );
}

interface Props {
  readonly fields: BorderFields;
  /** The places that `from` may name. Null where the direction settles it. */
  readonly origins: readonly string[] | null;
  readonly onChange: (change: Partial<BorderFields>) => void;
}

export function BorderConditions({ fields, origins, onChange }: Props): ReactNode {
  const { variant } = useScene();
  const ticks = (
    key: 'from' | 'unitTypes' | 'orderTypes',
    label: string,
    none: string,
    options: Option<string>[],
  ): ReactNode => (
    <Ticks
      label={label}
      none={none}
      options={options}
      values={fields[key]}
      onChange={(values) => onChange({ [key]: values })}
    />
  );
  const choice = (key: 'season' | 'phase' | 'years', label: string, values: string[]): ReactNode => (
    <Choice
      label={label}
      options={optionsOf(['any', ...values])}
      value={fields[key]}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  const number = (key: 'firstYear' | 'lastYear' | 'modifier', label: string, blank?: string): ReactNode => (
    <input
      type="number"
      placeholder={blank}
      aria-label={label}
      value={fields[key]}
      onChange={(event) => onChange({ [key]: event.target.value })}
    />
  );
  const units = UNIT_TYPES.filter(
    (type) => unitTypesOf(variant).includes(type) || fields.unitTypes.includes(type),
  );
  return (
    <>
      {origins &&
        ticks(
          'from',
          'From',
          'Anywhere',
          optionsOf(origins, (id) => nameOf(variant.map.location(id))),
        )}
      {ticks(
        'unitTypes',
        'Units',
        'All',
        optionsOf(units, (type) => capitalise(pluralOf(type))),
      )}
      {ticks(
        'orderTypes',
        'Orders',
        'All',
        optionsOf([...ORDERS_ACROSS, ...(origins ? ORDERS_IN_PLACE : []), ...fields.orderTypes]),
      )}
      <Field label="Seasons">{choice('season', 'Seasons', seasonsOf(variant))}</Field>
      <Field label="Years">
        {choice('years', 'Years', ['odd', 'even', 'range'])}
        {fields.years === 'range' && (
          <span>
            {number('firstYear', 'First year', 'start')} to {number('lastYear', 'Last year', 'for ever')}
            <span className="soft small"> Leave one empty for no limit.</span>
          </span>
        )}
      </Field>
      <Field label="Phases">{choice('phase', 'Phases', ['movement', 'retreat'])}</Field>
      <Field label="Strength">
        {number('modifier', 'Strength')}
        <span className="soft small grow">Added to a move in, at all times.</span>
      </Field>
      <Access fields={fields} onChange={onChange} />
    </>
  );
}

function Access({ fields: { powers, openToOwnerOf }, onChange }: Omit<Props, 'origins'>): ReactNode {
  const { variant } = useScene();
  const [startsOpen] = useState(powers.length + openToOwnerOf.length > 0);
  const centres = [...new Set([...variant.centres.keys(), ...openToOwnerOf])]
    .map((id) => variant.map.province(id))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const setKey = (at: number, id: string): void =>
    onChange({ openToOwnerOf: [...new Set(openToOwnerOf.toSpliced(at, 1, id))].filter(Boolean) });
  return (
    <details className="access" open={startsOpen}>
      <summary>
        Only for some powers <span className="soft small">(jDip does not honour this)</span>
      </summary>
      <Ticks
        label="Powers"
        none="All"
        options={optionsOf([...variant.powers.map(({ name }) => name), ...powers], String)}
        values={powers}
        onChange={(values) => onChange({ powers: values })}
      />
      <Field label="Open to the owner of">
        {[...openToOwnerOf, ''].map((key, at) => (
          <select
            key={at}
            aria-label={at > 0 ? 'Or to the owner of' : 'Open to the owner of'}
            value={key}
            onChange={(event) => setKey(at, event.target.value)}
          >
            <option value="">{at > 0 ? 'No other centre' : 'No centre'}</option>
            {centres.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        ))}
      </Field>
    </details>
  );
}
