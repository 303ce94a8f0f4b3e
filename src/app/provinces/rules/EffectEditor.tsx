import { type ReactNode, useState } from 'react';
import { ACT_NAMES } from '../../../core/provinces/house/facts.ts';
import { type Effect, ACTS, type Act, WEIGHED_ACTS } from '../../../core/provinces/house/provinceRule.ts';
import { MOST_STRENGTH } from '../../../formats/variants/ruleSchemas.ts';
import { Chips, WholeNumber, Select } from '../../rules/fields.tsx';
import type { EditorProps } from '../../rules/GroupEditor.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { WayEditor, PlacesField } from './PlacesField.tsx';

/** Each effect, with its name in the form and the values that it starts with. */
export const EFFECTS: Readonly<Record<Effect['kind'], readonly [string, Effect]>> = {
  forbid: ['Forbid orders', { kind: 'forbid', orders: ['move', 'convoyedMove', 'support', 'retreat'] }],
  link: ['Add a link', { kind: 'link', from: [], to: [], bothWays: true }],
  strength: [
    'Change strength',
    { kind: 'strength', orders: ['move', 'convoyedMove', 'retreat'], by: -0.5, cuts: true },
  ],
  convoy: ['Let a coast convoy', { kind: 'convoy', places: [] }],
  build: ['Allow a build site', { kind: 'build', places: [] }],
  noBuild: ['Forbid a build site', { kind: 'noBuild', places: [] }],
  keep: ['Let a power keep more units', { kind: 'keep', units: 1 }],
};
const KINDS = Object.values(EFFECTS).map(([, { kind }]) => kind);

export function OrderChoices({
  acts = ACTS,
  value,
  onChange,
}: EditorProps<readonly Act[]> & { readonly acts?: readonly Act[] }): ReactNode {
  return (
    <Chips label="Orders" values={acts} chosen={value} name={(act) => ACT_NAMES[act]} onChange={onChange} />
  );
}

function Fields({ value: effect, onChange }: EditorProps<Effect>): ReactNode {
  switch (effect.kind) {
    case 'forbid':
      return <OrderChoices value={effect.orders} onChange={(orders) => onChange({ ...effect, orders })} />;
    case 'link':
      return <WayEditor value={effect} onChange={onChange} />;
    case 'keep':
      return (
        <label className="row">
          More units{' '}
          <WholeNumber
            label="More units"
            value={effect.units}
            least={-99}
            most={99}
            onChange={(units) => onChange({ ...effect, units })}
          />
        </label>
      );
    case 'strength':
      return (
        <>
          <OrderChoices
            acts={WEIGHED_ACTS}
            value={effect.orders}
            onChange={(orders) => onChange({ ...effect, orders })}
          />
          <label className="row">
            Strength changes by
            <WholeNumber
              label="Strength changes by"
              value={effect.by}
              least={-MOST_STRENGTH}
              most={MOST_STRENGTH}
              step={0.5}
              onChange={(by) => onChange({ ...effect, by })}
            />
          </label>
          <Switch checked={!effect.cuts} onChange={(only) => onChange({ ...effect, cuts: !only })}>
            It cuts support only if it dislodges
          </Switch>
        </>
      );
    default:
      return (
        <PlacesField
          label="Places"
          value={effect.places}
          onChange={(places) => onChange({ ...effect, places })}
        />
      );
  }
}

export function EffectEditor({ value, onChange }: EditorProps<Effect>): ReactNode {
  const [left, setLeft] = useState<Partial<Record<Effect['kind'], Effect>>>({});
  const change = (kind: Effect['kind']): void => {
    setLeft({ ...left, [value.kind]: value });
    const next = left[kind] ?? EFFECTS[kind][1];
    onChange('places' in next && 'places' in value ? { ...next, places: value.places } : next);
  };
  return (
    <div className="stack tight rule-effect" role="group" aria-label="What it does">
      <h3>What it does</h3>
      <Select
        label="Effect"
        values={KINDS}
        value={value.kind}
        name={(kind) => EFFECTS[kind][0]}
        onChange={change}
      />
      <Fields key={value.kind} value={value} onChange={onChange} />
    </div>
  );
}
