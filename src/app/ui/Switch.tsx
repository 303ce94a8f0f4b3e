import type { ReactNode } from 'react';
import './controls.css';

interface Props {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  /** Names a switch that has no visible text. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly children?: ReactNode;
}

export function Switch({ checked, onChange, label, disabled, children }: Props): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        aria-label={label}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}
