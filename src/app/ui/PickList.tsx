import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';

interface Props {
  readonly label: string;
  /** What the list says while nothing is chosen. */
  readonly prompt: string;
  readonly onPick: (value: string) => void;
  /** Its `option`s. */
  readonly children: ReactNode;
}

/** A list whose choice is an action. Keys move through a closed list one choice at a time, so theirs waits for Enter, or for the focus to leave. */
export function PickList({ label, prompt, onPick, children }: Props): ReactNode {
  const [reached, setReached] = useState('');
  const byKey = useRef(false);
  const pick = (value: string): void => {
    setReached('');
    if (value !== '') onPick(value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    // A key changes a closed list at once. Any later change comes from the open one.
    byKey.current = true;
    setTimeout(() => (byKey.current = false), 50);
    if (reached === '' || (key !== 'Enter' && key !== 'Escape')) return;
    event.preventDefault();
    pick(key === 'Escape' ? '' : reached);
  };
  return (
    <select
      className="grow"
      aria-label={label}
      value={reached}
      onKeyDown={onKeyDown}
      onBlur={() => pick(reached)}
      onChange={({ target }) => (byKey.current ? setReached : pick)(target.value)}
    >
      <option value="">{prompt}</option>
      {children}
    </select>
  );
}
