import { memo, type ReactNode } from 'react';
import { scoresOf } from '../../../core/hexes/score.ts';
import { counted } from '../../../core/words.ts';
import { Choice } from '../../ui/Choice.tsx';
import { liveryOf } from '../art/palette.ts';
import { choosePlayer } from '../state/play.ts';
import { useDerived } from '../state/store.ts';
import { currentTable, longestRoads } from '../state/table.ts';

function LongestRoad({ player }: { readonly player: string }): ReactNode {
  const length = useDerived(() => {
    const table = currentTable();
    const route = table && longestRoads(table).get(player);
    return route?.edges.length ? `${route.edges.length}${route.exact ? '' : '+'}` : null;
  });
  return (
    length && (
      <span className="tag" title={`${player}'s longest road`}>
        <span className="visually-hidden">longest </span>
        <span className="hex-word">road </span>
        {length}
      </span>
    )
  );
}

function Points({ player }: { readonly player: string }): ReactNode {
  const points = useDerived(() => {
    const table = currentTable();
    return table && scoresOf(table.engine, table.position).get(player)?.points;
  });
  return points ? (
    <span
      className="hex-points hex-word"
      title={`${player} has ${counted(points, 'point')}`}
      aria-hidden
      data-points={points}
    />
  ) : null;
}

export function Badge({
  players,
  player,
  letter,
}: {
  players: readonly string[];
  player: string;
  letter?: string;
}): ReactNode {
  const { fill, text, letter: own } = liveryOf(players, player);
  return (
    <span
      className="hex-badge"
      style={{ background: fill, color: text }}
      data-letter={letter ?? own}
      aria-hidden
    />
  );
}

export const Players = memo(function Players(props: {
  players: readonly string[];
  player: string;
}): ReactNode {
  const { players } = props;
  const options = players.map((player) => {
    const label = (
      <>
        <Badge players={players} player={player} />
        <span className="hex-word">{player}</span>
        <Points player={player} />
        <LongestRoad player={player} />
      </>
    );
    return { value: player, label };
  });
  return (
    <div className="hex-players">
      <Choice
        label="Player"
        options={options}
        value={props.player}
        onChange={(player) => choosePlayer(players.indexOf(player))}
      />
    </div>
  );
});
