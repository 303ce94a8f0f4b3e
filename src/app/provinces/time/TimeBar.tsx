import { Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { memo, type ReactNode, useEffect, useState } from 'react';
import { PHASE_TYPES, SEASONS, stepPhase } from '../../../core/provinces/phase.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { currentSituation, useSituation } from '../selectors.ts';
import { setPhase, useProvinces, variantKey } from '../store.ts';
import './time.css';
import { YearControl } from './YearControl.tsx';

const PLAY_MS = 1100;

function step(by: number): void {
  setPhase(stepPhase(currentSituation().phase, by));
}

export function TimeBar(): ReactNode {
  const { phase: now } = useSituation();
  const key = useProvinces(variantKey);
  // Adjustments come only after the fall, so each of the two sliders pulls the other along.
  return (
    <div className="time-bar" role="group" aria-label="Time">
      <Transport />
      <YearControl key={key} year={now.year} onChange={(year) => setPhase({ ...now, year })} />
      <Steps
        label="Season"
        values={SEASONS}
        value={now.season}
        onChange={(season) =>
          setPhase({ ...now, season, phase: now.phase === 'adjustment' ? 'movement' : now.phase })
        }
      />
      <Steps
        label="Phase"
        values={PHASE_TYPES}
        value={now.phase}
        onChange={(phase) =>
          setPhase({ ...now, phase, season: phase === 'adjustment' ? 'fall' : now.season })
        }
      />
    </div>
  );
}

const Transport = memo(function Transport(): ReactNode {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const timer = playing ? setInterval(() => step(1), PLAY_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing]);
  return (
    <div className="time-transport">
      <Button icon={SkipBack} label="Step back" onClick={() => step(-1)} />
      <Button
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play through time'}
        tone="primary"
        onClick={() => setPlaying(!playing)}
      />
      <Button icon={SkipForward} label="Step forward" onClick={() => step(1)} />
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
        min={0}
        max={values.length - 1}
        value={values.indexOf(value)}
        onChange={({ target }) => onChange(values[target.valueAsNumber] ?? value)}
      />
    </div>
  );
}
