import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import {
  calendarOf,
  fitPhase,
  PHASE_TYPES,
  seasonsOf,
  stepPhase,
  type Phase,
} from '../../../core/provinces/phase.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { currentSituation, useSituation } from '../selectors.ts';
import { setPhase, useProvinces, variantKey } from '../store.ts';
import { YearControl } from './YearControl.tsx';
import './time.css';

const PLAY_MS = 1100;

/** Says whether there was anywhere to go. */
function step(by: number): boolean {
  const { modes, tab } = useProvinces.getState();
  const inGame = modes[tab]?.game?.step(by) ?? null;
  const { phase, variant } = currentSituation();
  if (inGame === null) setPhase(stepPhase(phase, by, variant));
  return inGame ?? true;
}

/** The nearest year with a turn in it, in one direction. Some calendars leap over years. */
function yearAfter(from: Phase, direction: number, variant: Variant): number {
  let phase = from;
  while (phase.year === from.year) phase = stepPhase(phase, direction, variant);
  return phase.year;
}

export function TimeBar(): ReactNode {
  const { phase: now, variant } = useSituation();
  const key = useProvinces(variantKey);
  // Not every season has every phase, so each slider pulls the others along.
  const set =
    <Part extends keyof Phase>(part: Part) =>
    (value: Phase[Part]): void =>
      setPhase(fitPhase({ ...now, [part]: value }, variant, part));
  const setYear = (year: number): void => {
    const { year: nearest } = fitPhase({ ...now, year }, variant, 'year');
    const between = nearest === now.year && year !== now.year;
    set('year')(between ? yearAfter(now, Math.sign(year - now.year), variant) : year);
  };
  const phases = PHASE_TYPES.filter((type) => calendarOf(variant).phases.some(({ phase }) => phase === type));
  return (
    <div className="time-bar" role="group" aria-label="Time">
      <Transport />
      <YearControl key={key} year={now.year} onChange={setYear} />
      <Steps label="Season" values={seasonsOf(variant)} value={now.season} onChange={set('season')} />
      <Steps label="Phase" values={phases} value={now.phase} onChange={set('phase')} />
    </div>
  );
}

const Transport = memo(function Transport(): ReactNode {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const timer = playing ? setInterval(() => setPlaying(step(1)), PLAY_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing]);
  return (
    <div className="time-transport">
      <Button icon={SkipBack} data-repeats label="Step back" onClick={() => step(-1)} />
      <Button
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play through time'}
        tone="primary"
        onClick={() => setPlaying(!playing)}
      />
      <Button icon={SkipForward} data-repeats label="Step forward" onClick={() => step(1)} />
    </div>
  );
});

interface StepsProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function Steps<Value extends string>({ label, values, value, onChange }: StepsProps<Value>): ReactNode {
  return (
    <div className={`time-control ${label.toLowerCase()}`}>
      <span aria-hidden>{label}</span>
      <strong aria-hidden>{capitalise(value)}</strong>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={capitalise(value)}
        disabled={values.length < 2}
        min={0}
        max={values.length - 1}
        value={values.indexOf(value)}
        onChange={({ target }) => onChange(values[target.valueAsNumber] ?? value)}
      />
    </div>
  );
}
