import type { ReactNode, ChangeEvent } from 'react';
import {
  type ProvinceTest,
  type Effect,
  TESTS_OF_PLACE,
  HOLDERS,
  type ProvinceRule,
} from '../../../core/provinces/house/provinceRule.ts';
import { seasonsOf, PHASE_TYPES } from '../../../core/provinces/phase.ts';
import { unitTypesOf } from '../../../core/provinces/variant.ts';
import { Chips, Select } from '../../rules/fields.tsx';
import { type EditorProps, AmountEditor, GroupEditor, asGroup } from '../../rules/GroupEditor.tsx';
import { useScene } from '../selectors.ts';
import { OrderChoices } from './EffectEditor.tsx';
import { PlacesField, WayEditor } from './PlacesField.tsx';

type Kind = ProvinceTest['kind'];

const HELD = { places: [], holder: 'own', powers: [] } as const;

/** Each kind of test, with its name in the form and the values that it starts with. */
const TESTS: Readonly<Record<Kind, readonly [string, ProvinceTest]>> = {
  power: ['Power', { kind: 'power', powers: [] }],
  unit: ['Unit type', { kind: 'unit', types: ['army'] }],
  order: ['Order type', { kind: 'order', orders: ['support'] }],
  origin: ['Origin', { kind: 'origin', places: [] }],
  destination: ['Destination', { kind: 'destination', places: [] }],
  crossing: ['Crossing', { kind: 'crossing', from: [], to: [], bothWays: true }],
  year: ['Year', { kind: 'year', first: null, last: null }],
  parity: ['Odd or even year', { kind: 'parity', years: 'odd' }],
  season: ['Season', { kind: 'season', seasons: [] }],
  phase: ['Phase', { kind: 'phase', phases: ['movement'] }],
  owner: ['Who owns a centre', { kind: 'owner', ...HELD }],
  occupant: ['Who occupies a province', { kind: 'occupant', ...HELD }],
  centres: ['Centres held', { kind: 'centres', compare: 'at least', value: 5 }],
  homeCentres: ['Home centres held', { kind: 'homeCentres', compare: 'at least', value: 1 }],
};
const KINDS = Object.values(TESTS).map(([, { kind }]) => kind);

/** The tests that mean nothing to an effect. */
function senseless(effect: Effect['kind']): readonly string[] {
  if (effect === 'forbid' || effect === 'strength' || effect === 'link') return [];
  return [
    'order',
    'phase',
    ...TESTS_OF_PLACE,
    ...(effect === 'build' || effect === 'noBuild' ? [] : ['unit']),
  ];
}

const HOLDER_NAMES = {
  own: 'The power that gives the order',
  another: 'Any other power',
  nobody: 'Nobody',
  named: 'One of these powers',
};

function Powers({ value, onChange }: EditorProps<readonly string[]>): ReactNode {
  const names = useScene().variant.powers.map(({ name }) => name);
  return (
    <Chips label="Powers" values={[...new Set([...names, ...value])]} chosen={value} onChange={onChange} />
  );
}

function YearField({
  label,
  value,
  onChange,
}: EditorProps<number | null> & { readonly label: string }): ReactNode {
  const change = ({ target: { valueAsNumber: year } }: ChangeEvent<HTMLInputElement>): void =>
    onChange(Number.isSafeInteger(year) && year !== 0 ? year : null);
  return (
    <input
      type="number"
      className="rule-year"
      aria-label={label}
      placeholder="any"
      value={value ?? ''}
      onChange={change}
    />
  );
}

function Details({ value: test, onChange }: EditorProps<ProvinceTest>): ReactNode {
  const { variant } = useScene();
  switch (test.kind) {
    case 'power':
      return <Powers value={test.powers} onChange={(powers) => onChange({ ...test, powers })} />;
    case 'unit':
      return (
        <Chips
          label="Unit types"
          values={[...new Set([...unitTypesOf(variant), ...test.types])]}
          chosen={test.types}
          onChange={(types) => onChange({ ...test, types })}
        />
      );
    case 'order':
      return <OrderChoices value={test.orders} onChange={(orders) => onChange({ ...test, orders })} />;
    case 'origin':
    case 'destination':
      return (
        <PlacesField
          label={TESTS[test.kind][0]}
          value={test.places}
          onChange={(places) => onChange({ ...test, places })}
        />
      );
    case 'crossing':
      return <WayEditor value={test} onChange={onChange} />;
    case 'year':
      return (
        <div className="row">
          from{' '}
          <YearField
            label="First year"
            value={test.first}
            onChange={(first) => onChange({ ...test, first })}
          />
          to{' '}
          <YearField label="Last year" value={test.last} onChange={(last) => onChange({ ...test, last })} />
        </div>
      );
    case 'parity':
      return (
        <Select
          label="Years"
          values={['odd', 'even']}
          value={test.years}
          onChange={(years) => onChange({ ...test, years })}
        />
      );
    case 'season':
      return (
        <Chips
          label="Seasons"
          values={[...new Set([...seasonsOf(variant), ...test.seasons])]}
          chosen={test.seasons}
          onChange={(seasons) => onChange({ ...test, seasons })}
        />
      );
    case 'phase':
      return (
        <Chips
          label="Phases"
          values={PHASE_TYPES}
          chosen={test.phases}
          onChange={(phases) => onChange({ ...test, phases })}
        />
      );
    case 'centres':
    case 'homeCentres':
      return <AmountEditor value={test} onChange={onChange} />;
    case 'owner':
    case 'occupant':
      return (
        <>
          <PlacesField
            label={test.kind === 'owner' ? 'Centre' : 'Province'}
            without="the order’s destination"
            value={test.places}
            onChange={(places) => onChange({ ...test, places })}
          />
          <Select
            label="Who"
            values={HOLDERS}
            value={test.holder}
            name={(holder) => HOLDER_NAMES[holder]}
            onChange={(holder) => onChange({ ...test, holder, powers: [] })}
          />
          {test.holder === 'named' && (
            <Powers value={test.powers} onChange={(powers) => onChange({ ...test, powers })} />
          )}
        </>
      );
  }
}

export function WhenEditor({
  effect,
  value,
  onChange,
}: EditorProps<ProvinceRule['when']> & { readonly effect: Effect['kind'] }): ReactNode {
  const editTest = (test: EditorProps<ProvinceTest>): ReactNode => (
    <div className="stack tight grow" role="group" aria-label={`Condition: ${TESTS[test.value.kind][0]}`}>
      <Select
        label="Condition"
        values={KINDS.filter((kind) => kind === test.value.kind || !senseless(effect).includes(kind))}
        value={test.value.kind}
        name={(kind) => TESTS[kind][0]}
        onChange={(kind) => test.onChange(TESTS[kind][1])}
      />
      <Details key={test.value.kind} {...test} />
    </div>
  );
  return (
    <GroupEditor<ProvinceTest>
      value={asGroup(value)}
      onChange={onChange}
      editTest={editTest}
      fresh={[TESTS.power[1], TESTS.power[1]]}
      mayBeEmpty
    />
  );
}
