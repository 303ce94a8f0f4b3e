import { useMemo, useState, type ReactNode, useRef, useEffect } from 'react';
import { formatYear } from '../../../core/provinces/phase.ts';
import { parseYear } from '../../../formats/orders/phaseText.ts';
import { notify, dismissText } from '../../ui/notices.ts';
import { useSituation } from '../selectors.ts';
import { yearStops } from './yearStops.ts';

interface Props {
  readonly year: number;
  readonly onChange: (year: number) => void;
}

/** A slider over the years that matter, and a field that takes any year. */
export function YearControl({ year, onChange }: Props): ReactNode {
  const { variant, engine } = useSituation();
  // A year reached by typing or stepping stays on the slider, so that it does not shrink under the thumb.
  const [visited, setVisited] = useState<readonly number[]>([]);
  const stops = useMemo(() => yearStops(variant, visited, engine), [variant, visited, engine]);
  if (!stops.includes(year)) setVisited([...visited, year]);
  const [first = year, last = year] = [stops[0], stops.at(-1)];
  const gapped = last - first > stops.length;
  return (
    <div className="time-control year">
      <span aria-hidden>Year</span>
      <YearField year={year} onChange={onChange} />
      <div className="year-slider" data-gapped={gapped || undefined}>
        <input
          type="range"
          aria-label="Year"
          aria-valuetext={formatYear(year)}
          min={first}
          max={last}
          value={year}
          onChange={({ target }) => onChange(target.valueAsNumber || (year > 0 ? -1 : 1))}
        />
        {/* Over thousands of years a thumb could not find 1914, so the pointer gets a slider of the stops alone. */}
        {gapped && (
          <input
            type="range"
            aria-hidden
            tabIndex={-1}
            max={stops.length - 1}
            value={stops.indexOf(year)}
            onChange={({ target }) => onChange(stops[target.valueAsNumber] ?? year)}
          />
        )}
      </div>
    </div>
  );
}

function YearField({ year, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const complaint = useRef<string>(null);
  const forgive = (): void => dismissText(complaint.current);
  useEffect(() => forgive, [year]);
  const finish = (): void => {
    if (draft === null) return;
    const typed = parseYear(draft);
    forgive();
    complaint.current = null;
    if (typed === null) {
      complaint.current = `"${draft}" is not a year. Type one like 1905 or 217 BC; there is no year 0.`;
      notify('no', complaint.current);
    } else if (typed !== year) onChange(typed);
    setDraft(null);
  };
  return (
    <input
      type="text"
      aria-label="Type a year"
      title="Type any year, such as 1914 or 217 BC"
      autoComplete="off"
      value={draft ?? formatYear(year)}
      onChange={({ target }) => setDraft(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}
