import { memo, type ReactNode } from 'react';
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

export const Players = memo(function Players(props: {
  players: readonly string[];
  player: string;
}): ReactNode {
  const { players } = props;
  const options = players.map((player) => {
    const { fill, text, letter } = liveryOf(players, player);
    const label = (
      <>
        <span
          className="hex-badge"
          style={{ background: fill, color: text }}
          data-letter={letter}
          aria-hidden
        />
        <span className="hex-word">{player}</span>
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
