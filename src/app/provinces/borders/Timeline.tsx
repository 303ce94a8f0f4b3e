import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { memoLast } from '../../../core/memo.ts';
import type { Border } from '../../../core/provinces/Border.ts';
import { conditionsOf, describeBorder } from '../../../core/provinces/borderWords.ts';
import { houseMarks, holdsNow } from '../../../core/provinces/house/marks.ts';
import type { ProvinceRule } from '../../../core/provinces/house/provinceRule.ts';
import { sentenceOfRule } from '../../../core/provinces/house/sentences.ts';
import {
  addYears,
  calendarOf,
  formatPhase,
  formatYear,
  roundsFrom,
  samePhase,
  stepPhase,
  yearIndex,
  type Phase,
} from '../../../core/provinces/phase.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import type { Position, Variant } from '../../../core/provinces/variant.ts';
import { capitalise, listOf, signed } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { stateWords } from '../BorderFacts.tsx';
import { NO_MOVES, stateIn, type BorderState } from '../borderStates.ts';
import { pointsAt } from '../pointer.ts';
import { currentSituation, useSituation } from '../selectors.ts';
import { setPhase } from '../store.ts';
import './timeline.css';

const ROUNDS = 3;

const columnsFrom = memoLast((year: number, variant: Variant, engine: RuleEngine, position: Position) =>
  roundsFrom(year, ROUNDS, variant).map((phase) => new Situation(variant, engine, phase, position)),
);

/** The runs of columns that share a heading. */
function headings(
  columns: readonly Situation[],
  keyOf: (phase: Phase) => string,
): { phase: Phase; style: CSSProperties }[] {
  const keys = columns.map(({ phase }) => keyOf(phase));
  return columns.flatMap(({ phase }, at) =>
    keys[at] === keys[at - 1]
      ? []
      : { phase, style: { gridColumn: `span ${keys.filter((key) => key === keys[at]).length}` } },
  );
}

/** A row for each border and a column for each phase of three rounds of the calendar. */
export function Timeline(): ReactNode {
  const situation = useSituation();
  const { variant, map, engine, position, phase: now } = situation;
  const years = ROUNDS * calendarOf(variant).years;
  const opening = roundsFrom(variant.start.year, 1, variant)[0]?.year ?? variant.start.year;
  const first = addYears(opening, Math.floor((yearIndex(now.year) - yearIndex(opening)) / years) * years);
  const columns = columnsFrom(first, variant, engine, position);
  const current = columns.findIndex(({ phase }) => samePhase(phase, now));
  const turnPage = (by: number): void => setPhase({ ...now, year: addYears(now.year, by * years) });
  const cells = (lookIn: (column: Situation) => Look): ReactNode => (
    <div className="timeline-cells" onKeyDown={stepByKey}>
      {columns.map((column, at) => (
        <Cell key={at} {...lookIn(column)} phase={column.phase} current={at === current} />
      ))}
    </div>
  );
  const page = years === 3 ? 'Three years' : `${years} years`;

  return (
    <section
      className="timeline"
      aria-label="Border timeline"
      style={{ '--columns': columns.length } as CSSProperties}
    >
      <div className="timeline-head">
        <div className="row">
          <h2 className="grow">Border timeline</h2>
          <Button icon={ChevronLeft} data-repeats label={`${page} earlier`} onClick={() => turnPage(-1)} />
          <Button icon={ChevronRight} data-repeats label={`${page} later`} onClick={() => turnPage(1)} />
        </div>
        <div className="timeline-cells" aria-hidden>
          {headings(columns, ({ year }) => `${year}`).map(({ phase, style }, at) => (
            <strong key={at} style={style}>
              {formatYear(phase.year)}
            </strong>
          ))}
          {headings(columns, ({ year, season }) => `${year} ${season}`).map(({ phase, style }, at) => (
            <small key={at} style={style}>
              {capitalise(phase.season)}
            </small>
          ))}
          {columns.map(({ phase }, index) => (
            <abbr key={index} title={formatPhase(phase)} data-current={index === current || undefined}>
              {phase.phase.charAt(0).toUpperCase()}
            </abbr>
          ))}
        </div>
      </div>
      <p className="small soft">
        M, R and A are movement, retreat and adjustment. ✕ forbids, ✓ allows more, and a number changes
        strength.
      </p>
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
            {cells((column) => borderCell(column, border))}
          </div>
        );
      })}
      {[...new Set(houseMarks(situation).map(({ rule }) => rule))].map((rule) => (
        <div
          key={rule.name}
          className="timeline-row"
          role="group"
          aria-label={`House rule ${rule.name}`}
          {...pointsAt('rule', rule.name)}
        >
          <p className="timeline-description">
            <strong>{rule.name}</strong>
          </p>
          <p className="timeline-conditions">{sentenceOfRule(rule, map)}</p>
          {cells((column) => ruleCell(column, rule))}
        </div>
      ))}
    </section>
  );
}

/** Each row is one stop for the Tab key, and the arrow keys step through time. */
function stepByKey(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const row = event.currentTarget;
  const { phase, variant } = currentSituation();
  setPhase(stepPhase(phase, by, variant));
  requestAnimationFrame(() => row.querySelector<HTMLElement>('[aria-current]')?.focus());
}

interface Look {
  readonly state: BorderState | 'granted';
  readonly words: string;
  /** A change of strength. */
  readonly by: number;
}

function borderCell(column: Situation, border: Border): Look {
  const state = stateIn(column, border);
  return { state, words: stateWords(state, border, column.phase), by: border.modifier };
}

function ruleCell(column: Situation, rule: ProvinceRule): Look {
  const { effect } = rule;
  const holds = houseMarks(column).some((mark) => mark.rule === rule && holdsNow(mark));
  if (column.phase.phase === 'adjustment' && effect.kind !== 'build' && effect.kind !== 'noBuild')
    return { state: 'open', words: NO_MOVES, by: 0 };
  if (effect.kind === 'strength')
    return holds
      ? { state: 'modified', words: `Strength ${signed(effect.by)}`, by: effect.by }
      : { state: 'open', words: 'Full strength', by: 0 };
  if (effect.kind === 'forbid' || effect.kind === 'noBuild')
    return { state: holds ? 'blocked' : 'open', words: holds ? 'Closed' : 'Open', by: 0 };
  return { state: holds ? 'granted' : 'open', words: holds ? 'Open' : 'Closed', by: 0 };
}

const Cell = memo(function Cell(props: Look & { phase: Phase; current: boolean }): ReactNode {
  const { phase, state, words, by, current } = props;
  const label = `${formatPhase(phase)}: ${words}`;
  const signs = {
    blocked: '✕',
    granted: '✓',
    modified: phase.phase === 'adjustment' ? '' : signed(by),
    open: '',
  };
  return (
    <button
      type="button"
      className={state}
      data-year-end={phase.phase === 'adjustment' || undefined}
      title={label}
      aria-label={label}
      aria-current={current || undefined}
      tabIndex={current ? 0 : -1}
      onClick={() => setPhase(phase)}
    >
      {signs[state]}
    </button>
  );
});
