import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';

/** The name of what is open, in the header. It opens the gallery. */
export function PickerButton(props: { name: string; purpose: string; onClick: () => void }): ReactNode {
  return (
    <Button
      tone="quiet"
      className="picker-button"
      aria-haspopup="dialog"
      title={props.purpose}
      onClick={props.onClick}
    >
      <span className="visually-hidden">{props.purpose}: </span>
      <span>{props.name}</span>
      <ChevronDown size={16} aria-hidden />
    </Button>
  );
}
