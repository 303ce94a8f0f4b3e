import { type ReactNode, useState } from 'react';

interface SelectProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly name?: (value: Value) => string;
}

export function Select<Value extends string>({
  label,
  values,
  value,
  onChange,
  name = String,
}: SelectProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(values[event.target.selectedIndex] ?? value)}
    >
      {values.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}

interface ChipsProps<Value> extends Pick<SelectProps<Value>, 'label' | 'values' | 'name'> {
  readonly chosen: readonly Value[];
  readonly onChange: (chosen: Value[]) => void;
}

/** Any number of a few values. */
export function Chips<Value extends string | number>({
  label,
  values,
  chosen,
  onChange,
  name = String,
}: ChipsProps<Value>): ReactNode {
  return (
    <div className="rule-chips" role="group" aria-label={label}>
      {values.map((value) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              onChange(values.filter((other) => (other === value ? target.checked : chosen.includes(other))))
            }
          />
          {name(value)}
        </label>
      ))}
    </div>
  );
}

interface WholeProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number in a range, or a whole number of steps. The field may be empty or out of range while it is being typed in. */
export function WholeNumber({ label, value, least, most, step = 1, onChange }: WholeProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const nearest = (number: number): number => {
    const rounded = Math.sign(number) * Math.round(Math.abs(number) / step) * step;
    return Math.min(Math.max(rounded, least), most);
  };
  return (
    <input
      type="number"
      className="rule-number"
      aria-label={label}
      min={least}
      max={most}
      step={step}
      required
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value !== '') onChange(nearest(target.valueAsNumber));
      }}
    />
  );
}
