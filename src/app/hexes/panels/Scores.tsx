import type { ReactNode } from 'react';
import { describePort } from '../../../core/hexes/describe.ts';
import { countOwn } from '../../../core/hexes/house/surroundings.ts';
import { stock } from '../../../core/hexes/rules/stock.ts';
import { scoresOf, takerOf } from '../../../core/hexes/score.ts';
import { describeIslandBonus, kindsInPlay } from '../../../core/hexes/sheet.ts';
import { piecePlural, termsOf } from '../../../core/hexes/terms.ts';
import { withRuleSets } from '../../../core/logic/rules.ts';
import { capitalise, counted, listOf, signed } from '../../../core/words.ts';
import { liveryOf } from '../art/palette.ts';
import { Badge } from '../bar/Players.tsx';
import { edit } from '../state/boards.ts';
import type { Table } from '../state/table.ts';

export function Scores({ table: { engine, position, scenario } }: { readonly table: Table }): ReactNode {
  const {
    board,
    pieces: { players },
  } = scenario;
  const { goal, islandBonus, stock: box } = termsOf(board);
  const isLimited = engine.ruleSets.includes(stock);
  const scores = [...scoresOf(engine, position)].toSorted(([, a], [, b]) => b.points - a.points);
  const left = (player: string): string[] =>
    kindsInPlay(engine).map((kind) => {
      const count = box[kind] - countOwn({ position, player }, kind);
      return count < 0
        ? `${counted(-count, kind, piecePlural(kind))} too many`
        : counted(count, kind, piecePlural(kind));
    });
  const ports = (player: string): string[] =>
    board.markers?.flatMap((marker) =>
      marker.port && takerOf(position, marker) === player ? `a ${describePort(marker.port)}` : [],
    ) ?? [];
  return (
    <>
      <p>
        The goal is <b>{counted(goal, 'point')}</b>.{' '}
        {islandBonus.some(Boolean) && describeIslandBonus(islandBonus)}
      </p>
      <ol className="plain-list hex-seats" aria-label="Scores">
        {scores.map(([player, { points, parts }]) => (
          <li key={player}>
            <div className="row">
              <Badge players={players} player={player} />
              <b className="grow">{player}</b>
              {points >= goal && <span className="tag yes">At the goal</span>}
              <b>{counted(points, 'point')}</b>
            </div>
            <div className="hex-goal-bar" aria-hidden>
              <span
                style={{
                  width: `${Math.min(Math.max((100 * points) / goal, 0), 100)}%`,
                  background: liveryOf(players, player).fill,
                }}
              />
            </div>
            <div className="small">
              {capitalise(parts.map((part) => `${part.reason} (${signed(part.points)})`).join(', ')) ||
                'Nothing built'}
              . {ports(player).length > 0 && `Holds ${listOf(ports(player))}.`}
            </div>
            <div className="small soft">Left: {left(player).join(', ')}.</div>
          </li>
        ))}
      </ol>
      <p className="soft small">
        Cards are not counted.{' '}
        {!isLimited && (
          <>
            Pieces do not run out here.{' '}
            <button
              type="button"
              className="link-button"
              onClick={() => edit(({ rules }) => ({ rules: withRuleSets(rules, [stock.id]) }))}
            >
              Limit them
            </button>
          </>
        )}
      </p>
    </>
  );
}
