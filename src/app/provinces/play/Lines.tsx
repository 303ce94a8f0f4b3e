import { Archive, GitCompareArrows } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import {
  linesOf,
  sharedTurns,
  type Game,
  type GameTurn,
  type Line,
} from '../../../core/provinces/gameTree.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { counted, listOf, someOf } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { Button } from '../../ui/Button.tsx';
import { PowerName } from '../PowerName.tsx';
import { choose, setPhase } from '../store.ts';
import { setLineAside, showLine } from './actions.ts';
import {
  contrastCentres,
  contrastOrders,
  contrastUnits,
  useComparison,
  type Comparison,
} from './comparison.ts';
import { replay, type Play, type Turn } from './replay.ts';

/** Where a line leaves the earlier ones, and with what. */
function departureOf(game: Game, line: Line, earlier: readonly Line[]): string {
  const shared = earlier.map((other) => sharedTurns(line, other));
  const index = Math.max(...shared);
  const parent = earlier[shared.indexOf(index)];
  if (!parent) return line[0]?.record ? 'The game as it was pasted' : 'The oldest of these lines';
  const [here, there] = [line, parent].map((each) => replay(game, each.slice(0, index + 1)).at(-1));
  if (!here || !there) return '';
  const written = ({ orders, situation }: Turn): string[] =>
    orders.map((order) => formatOrder(order, situation));
  const only = (a: Turn, b: Turn): string[] => written(a).filter((order) => !written(b).includes(order));
  const [added, dropped] = [only(here, there), only(there, here)];
  const change =
    added.length > 0
      ? listOf(someOf(added, 2))
      : dropped.length > 0
        ? `without ${listOf(someOf(dropped, 2))}`
        : 'other text';
  return `${formatPhase(here.situation.phase)}: ${change}`;
}

/** The empty turn that follows a pasted game is not one of its turns. */
function lengthOf(line: Line): number {
  const last = line.at(-1);
  const followsPaste = line.at(-2)?.record && !last?.record && last?.text === '';
  return followsPaste ? line.length - 1 : line.length;
}

/** The game's lines, once it has more than one: to switch between, compare and set aside. */
export function Lines({ play }: { readonly play: Play }): ReactNode {
  const { game, turns } = play;
  const comparison = useComparison();
  const lines = linesOf(game);
  if (lines.length < 2) return null;
  const numberOf = (end: GameTurn | undefined): number => lines.findIndex((line) => line.at(-1) === end) + 1;
  const [shown, compared] = [numberOf(turns.at(-1)?.written), numberOf(comparison?.line.at(-1))];

  return (
    <section className="lines stack tight" aria-label="Lines" tabIndex={-1}>
      <ul className="plain-list">
        {lines.map((line, index) => {
          const [number, end] = [index + 1, line.at(-1)?.id ?? null];
          const show = (): void => {
            if (number === compared) choose({ compared: turns.at(-1)?.written.id });
            showLine(end);
          };

          return (
            <li key={number} aria-current={number === shown || undefined}>
              <button type="button" className="line-name grow" onClick={show}>
                <strong>Line {number}</strong>{' '}
                <span className="soft small">{counted(lengthOf(line), 'turn')}</span>
                <span className="small line-departure">{departureOf(game, line, lines.slice(0, index))}</span>
              </button>
              {number !== shown && (
                <Button
                  icon={GitCompareArrows}
                  tone="quiet"
                  label={`Compare with line ${number}`}
                  aria-pressed={number === compared}
                  onClick={() => choose({ compared: number === compared ? null : end })}
                />
              )}
              <Button
                icon={Archive}
                tone="quiet"
                label={`Set line ${number} aside`}
                onClick={() => setLineAside(line)}
              />
            </li>
          );
        })}
      </ul>
      {comparison && (
        <Differences play={play} comparison={comparison} names={[`Line ${shown}`, `Line ${compared}`]} />
      )}
    </section>
  );
}

interface DifferencesProps {
  readonly play: Play;
  readonly comparison: Comparison;
  readonly names: readonly [here: string, there: string];
}

function Differences({
  play: { turn },
  comparison: { fork, other, otherEnd },
  names,
}: DifferencesProps): ReactNode {
  const goTo = ({ situation: { phase } }: Turn): ReactNode => (
    <button type="button" className="link-button" onClick={() => setPhase(phase)}>
      {formatPhase(phase)}
    </button>
  );
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const groups = other
    ? (
        [
          ['Orders', contrastOrders(turn, other)],
          ['Units afterwards', contrastUnits(turn, other)],
          ['Centres afterwards', contrastCentres(turn, other)],
        ] as const
      ).filter(([, rows]) => rows.length > 0)
    : [];
  return (
    <section
      ref={section}
      className="line-differences small"
      aria-label={`${names[0]} against ${names[1].toLowerCase()}`}
    >
      <p role="status">
        The lines part in {goTo(fork)}.{' '}
        {!other && (
          <>
            {names[1]} has no turn in this phase. It ends in {formatPhase(otherEnd.situation.phase)}.
          </>
        )}
        {other &&
          (groups.length === 0
            ? 'This turn is the same in both.'
            : `${names[1]} is drawn faintly on the map.`)}
      </p>
      {groups.map(([title, rows]) => (
        <table key={title}>
          <thead>
            <tr>
              {[title, ...names].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ power, here, there }) => (
              <tr key={power}>
                <th scope="row">
                  <PowerName power={power} />
                </th>
                <td>{here || '–'}</td>
                <td>{there || '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </section>
  );
}
