import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import type { Border } from '../../../core/provinces/Border.ts';
import { conditionsOf, describeBorder } from '../../../core/provinces/borderWords.ts';
import {
  addYears,
  formatPhase,
  formatYear,
  type Phase,
  samePhase,
  stepPhase,
  YEAR_OF_PLAY,
  yearIndex,
} from '../../../core/provinces/phase.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import type { Position, Variant } from '../../../core/provinces/variant.ts';
import { listOf, signed } from '../../../core/words.ts';
import { memoLast } from '../../../core/memo.ts';
import { Button } from '../../ui/Button.tsx';
import { stateWords } from '../BorderFacts.tsx';
import { type BorderState, stateIn } from '../borderStates.ts';
import { pointsAt } from '../pointer.ts';
import { currentSituation, useSituation } from '../selectors.ts';
import { setPhase } from '../store.ts';
import './timeline.css';

const YEARS = 3;

const columnsFrom = memoLast((year: number, variant: Variant, engine: RuleEngine, position: Position) =>
  Array.from(
    { length: YEARS * YEAR_OF_PLAY.length },
    (_, step) => new Situation(variant, engine, stepPhase({ year, ...YEAR_OF_PLAY[0] }, step), position),
  ),
);

/** A row for each border and a column for each phase of three years. */
export function Timeline(): ReactNode {
  const { variant, map, engine, position, phase: now } = useSituation();
  const pages = Math.floor((yearIndex(now.year) - yearIndex(variant.start.year)) / YEARS);
  const first = addYears(variant.start.year, pages * YEARS);
  const years = Array.from({ length: YEARS }, (_, index) => addYears(first, index));
  const columns = columnsFrom(first, variant, engine, position);
  const current = columns.findIndex(({ phase }) => samePhase(phase, now));
  const turnPage = (by: number): void => setPhase({ ...now, year: addYears(now.year, by * YEARS) });

  return (
    <section className="timeline" aria-label="Border timeline">
      <div className="timeline-head">
        <div className="row">
          <h2 className="grow">Border timeline</h2>
          <Button icon={ChevronLeft} label="Three years earlier" onClick={() => turnPage(-1)} />
          <Button icon={ChevronRight} label="Three years later" onClick={() => turnPage(1)} />
        </div>
        <div className="timeline-cells" aria-hidden>
          {years.map((year) => (
            <strong key={year}>{formatYear(year)}</strong>
          ))}
          {years.flatMap((year) =>
            ['Spring', 'Fall'].map((season) => (
              <small key={year + season} className={season}>
                {season}
              </small>
            )),
          )}
          {columns.map(({ phase }, index) => (
            <abbr key={index} title={formatPhase(phase)} data-current={index === current || undefined}>
              {phase.phase.charAt(0).toUpperCase()}
            </abbr>
          ))}
        </div>
      </div>
      {map.borders.map((border, index) => {
        const description = describeBorder(border, map);
        const before = map.borders[index - 1];
        const owners = map.provinces
          .filter(({ borders }) => borders.includes(border))
          .map(({ name }) => name);
        return (
          <div
            key={border.id}
            className="timeline-row"
            role="group"
            aria-label={`Border ${border.id}`}
            {...pointsAt('border', border.id)}
          >
            {(!before || describeBorder(before, map) !== description) && (
              <p className="timeline-description">{description}</p>
            )}
            <p className="timeline-conditions">
              <strong>{listOf(owners) || 'No province uses it'}</strong> ·{' '}
              {conditionsOf(border, map).join(' · ') || 'always'}
            </p>
            <div className="timeline-cells" onKeyDown={stepByKey}>
              {columns.map((column, at) => (
                <Cell
                  key={at}
                  border={border}
                  phase={column.phase}
                  state={stateIn(column, border)}
                  current={at === current}
                />
              ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}

/** Each row is one stop for the Tab key, and the arrow keys step through time. */
function stepByKey(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const row = event.currentTarget;
  setPhase(stepPhase(currentSituation().phase, by));
  requestAnimationFrame(() => row.querySelector<HTMLElement>('[aria-current]')?.focus());
}

const Cell = memo(function Cell(props: {
  border: Border;
  phase: Phase;
  state: BorderState;
  current: boolean;
}): ReactNode {
  const { border, phase, state, current } = props;
  const label = `${formatPhase(phase)}: ${stateWords(state, border)}`;
  return (
    <button
      type="button"
      className={state}
      title={label}
      aria-label={label}
      aria-current={current || undefined}
      tabIndex={current ? 0 : -1}
      onClick={() => setPhase(phase)}
    >
      {state === 'modified' ? signed(border.modifier) : state === 'blocked' ? '✕' : ''}
    </button>
  );
});
