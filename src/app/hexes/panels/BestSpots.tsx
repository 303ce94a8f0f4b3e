import { useMemo, useState, type ReactNode } from 'react';
import { tokensOn, isRed, RESOURCE_OF } from '../../../core/hexes/board.ts';
import { describePort } from '../../../core/hexes/describe.ts';
import { resourceShares, ROLLS, type Yield } from '../../../core/hexes/odds.ts';
import { PLACEMENTS } from '../../../core/hexes/placements.ts';
import { capitalise, counted, withArticle } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { pointOf } from '../art/geometry.ts';
import { PORT_COLOURS } from '../art/palette.ts';
import { cardsOf, yieldsOf } from '../state/insight.ts';
import { actOn } from '../state/play.ts';
import { pointAt, usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';

const PAGE = 12;

function Shares({ table: { engine, position } }: { readonly table: Table }): ReactNode {
  const { layout } = position;
  const shares = useMemo(() => resourceShares(engine, layout), [engine, layout]);
  const most = Math.max(...shares.map(({ pips }) => pips), 1);
  return (
    <table className="hex-shares">
      <caption>
        <h3>Share of the board's yield</h3>
      </caption>
      <tbody>
        {shares.map(({ resource, share, pips, hexes }) => (
          <tr key={resource}>
            <th scope="row">{capitalise(resource)}</th>
            <td className="hex-share-bar">
              <div style={{ width: `${(100 * pips) / most}%`, background: PORT_COLOURS[resource] }} />
            </td>
            <td>{Math.round(share * 100)}%</td>
            <td className="soft small">
              {counted(pips, 'pip')}, {counted(hexes, 'hex', 'hexes')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Row({ table, entry: { spot, pips, sources } }: { table: Table; entry: Yield }): ReactNode {
  const show = (): void => usePointer.setState({ spot: spot.key, reveal: pointOf(spot) });
  return (
    <li
      onPointerEnter={() => pointAt(spot.key)}
      onPointerLeave={() => pointAt(null)}
      onFocus={show}
      onBlur={() => pointAt(null)}
    >
      <button type="button" className="hex-yield grow" title="Show on the board" onClick={show}>
        <span>
          <strong>{counted(pips, 'pip')}</strong>{' '}
          <span className="soft small">
            {((pips * cardsOf(table)) / ROLLS).toFixed(2)} cards a roll
            {table.placement === 'robber' && ' kept from each settlement'}
          </span>
        </span>
        <span className="hex-sources small">
          {sources.map(({ key, tile }) => {
            const resource = RESOURCE_OF[tile.terrain];
            const tokens = tokensOn(tile);
            return (
              <span key={key} style={{ borderColor: resource && PORT_COLOURS[resource] }}>
                {resource} {tokens.some(isRed) ? <strong>{tokens.join('/')}</strong> : tokens.join('/')}
              </span>
            );
          })}
          {spot.kind === 'corner' &&
            spot.ports.map((port, index) => <em key={index}>{describePort(port)}</em>)}
        </span>
      </button>
      {table.tool !== 'remove' && (
        <Button onClick={() => actOn(table, spot)}>
          {table.placement === 'liftShip' ? 'Lift' : 'Place'}
        </Button>
      )}
    </li>
  );
}

export function BestSpots({ table }: { readonly table: Table }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const yields = yieldsOf(table);
  return (
    <div className="stack">
      <Shares table={table} />
      <h3>Best legal spots: {PLACEMENTS[table.placement].title}</h3>
      <p className="soft small">
        A pip is one of the {ROLLS} ways in which two dice can fall.
        {table.placement === 'city' && ' A city takes two cards each time.'}
      </p>
      {cardsOf(table) === 0 ? (
        <p>
          {capitalise(withArticle(PLACEMENTS[table.placement].piece))} yields nothing. Choose a settlement or
          a city to compare spots.
        </p>
      ) : (
        yields.length === 0 && <p>No spot is legal.</p>
      )}
      <ol className="plain-list hex-ranking" aria-label="Legal spots by yield">
        {yields.slice(0, shown).map((entry) => (
          <Row key={entry.spot.key} table={table} entry={entry} />
        ))}
      </ol>
      {yields.length > shown && (
        <Button onClick={() => setShown(shown * 3)}>
          Show more of the {yields.length.toLocaleString('en')}
        </Button>
      )}
    </div>
  );
}
