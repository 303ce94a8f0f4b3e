import type { ReactNode } from 'react';
import { formatYear } from '../../../core/provinces/phase.ts';
import type { Play, Turn } from '../play/replay.ts';
import { paintedIn } from '../PowerName.tsx';
import { useScene } from '../selectors.ts';
import { setPhase } from '../store.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 20, 84, 8, 20];
const LINE_HEIGHT = 11;

interface Tally {
  /** Null before the first turn. */
  readonly year: number | null;
  readonly turn: Turn;
  readonly owners: readonly string[];
}

/** Who owns the centres at first, and as each year's captures leave them. */
function talliesOf(turns: readonly Turn[]): Tally[] {
  const [first] = turns;
  const years = new Map<number, Tally>();
  turns.slice(0, -1).forEach((turn, at) => {
    const { phase, position } = turns[at + 1]?.situation ?? turn.situation;
    const { year } = turn.situation.phase;
    if (phase.phase === 'adjustment' || phase.year !== year)
      years.set(year, { year, turn: years.get(year)?.turn ?? turn, owners: Object.values(position.owners) });
  });
  return first
    ? [{ year: null, turn: first, owners: Object.values(first.situation.position.owners) }, ...years.values()]
    : [];
}

export function CentreChart({ play: { turns, turn } }: { readonly play: Play }): ReactNode {
  const { variant, colourOf } = useScene();
  const tallies = talliesOf(turns);
  if (tallies.length < 2) return null;
  const series = variant.powers
    .map(({ name }) => ({
      name,
      counts: tallies.map(({ owners }) => owners.filter((owner) => owner === name).length),
    }))
    .filter(({ counts }) => counts.some(Boolean))
    .toSorted((a, b) => (a.counts.at(-1) ?? 0) - (b.counts.at(-1) ?? 0));
  const most = Math.max(...series.flatMap(({ counts }) => counts), 1);
  const height = Math.max(HEIGHT, series.length * LINE_HEIGHT + TOP + BOTTOM);
  const step = (WIDTH - LEFT - RIGHT) / (tallies.length - 1);
  const x = (at: number): number => LEFT + at * step;
  const y = (count: number): number => height - BOTTOM - (count / most) * (height - TOP - BOTTOM);
  // Names stand at the ends of their lines, pushed apart where those meet.
  const labels: number[] = [];
  for (const { counts } of series)
    labels.push(
      Math.min(
        Math.max(y(counts.at(-1) ?? 0), TOP + (series.length - 1 - labels.length) * LINE_HEIGHT),
        (labels.at(-1) ?? Infinity) - LINE_HEIGHT,
      ),
    );
  const summary = series
    .toReversed()
    .map(({ name, counts }) => `${name}: ${counts.join(', ')}`)
    .join('. ');
  return (
    <section className="stack tight">
      <h3>Centres by year</h3>
      <svg
        className="centre-chart"
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label={`Centres by year. ${summary}`}
      >
        {tallies.map(({ year, turn: first }, at) => (
          <g
            key={at}
            className="year"
            data-now={year === turn.situation.phase.year || undefined}
            onClick={() => setPhase(first.situation.phase)}
          >
            <rect x={x(at) - Math.min(step, 30) / 2} width={Math.min(step, 30)} height={height} />
            {at % Math.ceil(30 / step) === 0 && (
              <text x={x(at)} y={height - 5}>
                {year === null ? 'Start' : formatYear(year)}
              </text>
            )}
          </g>
        ))}
        {[...new Set([0, Math.round(most / 2), most])].map((count) => (
          <g key={count} className="level">
            <path d={`M${LEFT} ${y(count)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 4} y={y(count)}>
              {count}
            </text>
          </g>
        ))}
        {series.map(({ name, counts }, index) => {
          const line = `M${counts.map((count, at) => `${x(at)} ${y(count)}`).join('L')}`;
          return (
            <g key={name} className="power" style={paintedIn(colourOf(name))}>
              <path className="edge" d={line} />
              <path d={line} />
              <path
                className="leader"
                d={`M${WIDTH - RIGHT} ${y(counts.at(-1) ?? 0)}L${WIDTH - RIGHT + 10} ${labels[index]}`}
              />
              <text x={WIDTH - RIGHT + 12} y={labels[index]}>
                {counts.at(-1)} {name}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
