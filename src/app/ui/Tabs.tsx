import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import type { Option } from './Choice.tsx';
import { focusPanel, keepFocusIn } from './keepFocus.ts';
import { Help } from './manual/Help.tsx';
import type { Topic } from './manual/topics.ts';
import './controls.css';

interface Props<Value> {
  readonly label: string;
  readonly tabs: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** The manual's page for what is shown. */
  readonly topic: () => Topic;
  /** The chosen tab's content. */
  readonly children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  topic,
  children,
}: Props<Value>): ReactNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => (panel.current ? keepFocusIn(panel.current) : undefined), [value]);
  // The control that led to another tab goes with its panel.
  const shown = useRef(value);
  useEffect(() => {
    if (shown.current !== value && document.activeElement === document.body) focusPanel();
    shown.current = value;
  }, [value]);
  const step = (event: KeyboardEvent, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(id + next.value)?.focus();
  };
  return (
    <div className="tabs">
      <div className="tabs-bar">
        <div role="tablist" aria-label={label}>
          {tabs.map((tab, index) => (
            <button
              key={tab.value}
              id={id + tab.value}
              type="button"
              role="tab"
              aria-selected={tab.value === value}
              aria-controls={id}
              tabIndex={tab.value === value ? 0 : -1}
              onClick={() => onChange(tab.value)}
              onKeyDown={(event) => step(event, index)}
            >
              {tab.label}
            </button>
          ))}
        </div>
        <Help topic={topic} />
      </div>
      <div key={value} ref={panel} id={id} role="tabpanel" aria-labelledby={id + value} tabIndex={0}>
        <Boundary part="tab">{children}</Boundary>
      </div>
    </div>
  );
}
