import { MapPin, X } from 'lucide-react';
import { type ReactNode, useId, useEffectEvent, useEffect } from 'react';
import { memoWeak } from '../../../core/memo.ts';
import type { Way } from '../../../core/provinces/house/provinceRule.ts';
import { nameOf } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { MOST_PLACES } from '../../../formats/variants/ruleSchemas.ts';
import type { EditorProps } from '../../rules/GroupEditor.tsx';
import { Button } from '../../ui/Button.tsx';
import { notify } from '../../ui/notices.ts';
import { PickList } from '../../ui/PickList.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { inTouchWords } from '../../ui/touchWords.ts';
import { useScene } from '../selectors.ts';
import { useRulesView } from './rulesView.ts';

interface Props extends EditorProps<readonly string[]> {
  readonly label: string;
  /** What an empty list stands for, if it may be empty. */
  readonly without?: string;
  /** While this holds, it leaves the clicks on the map to the field before it. */
  readonly waits?: boolean;
}

const placesOn = memoWeak(({ provinces }: ProvinceMap): ReactNode =>
  provinces
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap(({ location, berths }) => [location, ...berths.filter(({ coast }) => coast)])
    .map((place) => (
      <option key={place.id} value={place.id}>
        {nameOf(place)}
      </option>
    )),
);

/** A list of places, filled by clicks on the map or from a list of their names. */
export function PlacesField({ label, without, waits = false, value, onChange }: Props): ReactNode {
  const { map } = useScene().variant;
  const id = useId();
  const active = useRulesView(({ picking }) => picking?.id === id);
  const add = (place: string): void => {
    if (value.length >= MOST_PLACES) notify('no', `A list holds ${MOST_PLACES} places at most.`);
    else if (!value.includes(place)) onChange([...value, place]);
  };
  const toggle = (province: string): void => {
    const others = value.filter((place) => provinceIdOf(place) !== province);
    if (others.length < value.length) onChange(others);
    else add(province);
  };
  const take = (): void => useRulesView.setState({ picking: { id, label, places: value, toggle } });
  const begin = useEffectEvent(() => value.length === 0 && take());
  useEffect(() => {
    if (!waits) begin();
  }, [waits]);
  useEffect(
    () => () => useRulesView.setState(({ picking }) => ({ picking: picking?.id === id ? null : picking })),
    [id],
  );
  // The map must always add to the rule as it is now.
  useEffect(() => {
    if (active && useRulesView.getState().picking?.id === id) take();
  });
  return (
    <div className="places-field" role="group" aria-label={label} data-active={active || undefined}>
      <div className="row">
        <Button
          icon={MapPin}
          aria-pressed={active}
          title="Pick on the map"
          aria-label={`${label}: pick on the map`}
          onClick={take}
        >
          {label}
        </Button>
        <PickList
          label={`${label}: add by name`}
          prompt={active ? inTouchWords('Click the map, or choose…') : 'Choose…'}
          onPick={(place) => {
            take();
            add(place);
          }}
        >
          {placesOn(map)}
        </PickList>
      </div>
      <div className="chips">
        {value.map((place) => {
          const found = map.find(place);
          const name = found ? nameOf(found) : `“${place}”`;
          return (
            <button
              key={place}
              type="button"
              className="chip"
              aria-label={`Remove ${name}`}
              onClick={() => onChange(value.filter((other) => other !== place))}
            >
              {name} <X size={12} aria-hidden />
            </button>
          );
        })}
        {value.length === 0 && without && <span className="soft small">With none picked: {without}.</span>}
      </div>
    </div>
  );
}

export function WayEditor<Value extends Way>({ value: way, onChange }: EditorProps<Value>): ReactNode {
  return (
    <>
      <PlacesField label="From" value={way.from} onChange={(from) => onChange({ ...way, from })} />
      <PlacesField
        label="To"
        waits={way.from.length === 0}
        value={way.to}
        onChange={(to) => onChange({ ...way, to })}
      />
      <Switch checked={way.bothWays} onChange={(bothWays) => onChange({ ...way, bothWays })}>
        Both ways
      </Switch>
    </>
  );
}
