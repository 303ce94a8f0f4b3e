import { memo, type ReactNode } from 'react';
import type { PowerReach } from '../../../core/provinces/balance.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { Switch } from '../../ui/Switch.tsx';
import { paintedIn } from '../PowerName.tsx';
import { useScene } from '../selectors.ts';
import { ProspectList } from './ProspectList.tsx';
import { useBalance } from './useBalance.ts';
import { markProvinces, setWorkshop, useWorkshop } from './workshopView.ts';
import './balance.css';

/** The centres by whose they are, neutral ones first. */
function centresByHolder({ centres, position, powers, map }: Variant): [string | null, string[]][] {
  const ids = [...centres.keys()].toSorted((a, b) =>
    map.province(a).name.localeCompare(map.province(b).name),
  );
  const owners = new Map(Object.entries(position.owners));
  return [null, ...powers.map(({ name }) => name)]
    .map((holder): [string | null, string[]] => [
      holder,
      ids.filter((id) => (centres.get(id) ?? owners.get(id) ?? null) === holder),
    ])
    .filter(([, held]) => held.length > 0);
}

export const BalanceTable = memo(function BalanceTable(): ReactNode {
  const { variant, colourOf } = useScene();
  const { powers } = useBalance();
  const chosen = useWorkshop((view) => view.power);
  const convoys = useWorkshop((view) => view.convoys);
  const groups = centresByHolder(variant);
  const owners = new Map(Object.entries(variant.position.owners));
  const within = (most: number, { turns }: PowerReach): number =>
    groups.flatMap(([holder, ids]) => (holder ? [] : ids)).filter((id) => (turns.get(id) ?? Infinity) <= most)
      .length;
  const nearestRival = ({ power, turns }: PowerReach): number =>
    groups
      .flatMap(([holder, ids]) => (holder && holder !== power ? ids : []))
      .reduce((least, id) => Math.min(least, turns.get(id) ?? least), Infinity);
  const summary = (label: string, value: (reach: PowerReach) => number): ReactNode => (
    <tr>
      <th scope="row">{label}</th>
      {powers.map((reach) => (
        <td key={reach.power}>{Number.isFinite(value(reach)) ? value(reach) : '–'}</td>
      ))}
    </tr>
  );
  return (
    <div className="stack">
      <ProspectList />
      <div className="stack balance">
        <div className="stack tight">
          <h3>Every centre</h3>
          <p className="small soft">
            The fewest moves from the start to each centre, waiting at shut borders. The shortest way is{' '}
            <b className="nearest">underlined</b>. Choose a power to shade the map for it.
          </p>
          <Switch checked={convoys} onChange={(on) => setWorkshop({ convoys: on })}>
            Allow one convoy
          </Switch>
        </div>
        <table aria-label="Turns to each centre">
          <thead>
            <tr>
              <td />
              {powers.map(({ power }) => (
                <th key={power} scope="col">
                  <button
                    type="button"
                    aria-pressed={power === chosen}
                    onClick={() => setWorkshop({ power: power === chosen ? null : power })}
                  >
                    <span className="swatch" style={paintedIn(colourOf(power))} />
                    {power}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="summary">
            {summary('Neutrals within 2', (reach) => within(2, reach))}
            {summary('Neutrals within 4', (reach) => within(4, reach))}
            {summary('Nearest rival home', nearestRival)}
          </tbody>
          {groups.map(([holder, ids]) => (
            <tbody key={holder}>
              <tr>
                <th scope="rowgroup" colSpan={powers.length + 1}>
                  <span>
                    {holder
                      ? `${ids.every((id) => owners.get(id) === holder) ? 'Centres' : 'Homes'} of ${holder}`
                      : 'Neutral centres'}
                  </span>
                </th>
              </tr>
              {ids.map((id) => (
                <CentreRow
                  key={id}
                  id={id}
                  name={variant.map.province(id).name}
                  owner={owners.get(id)}
                  powers={powers}
                />
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </div>
  );
});

function CentreRow(props: {
  id: string;
  name: string;
  owner: string | undefined;
  powers: readonly PowerReach[];
}): ReactNode {
  const { id, name, owner, powers } = props;
  const least = Math.min(
    ...powers.map(({ power, turns }) => (power === owner ? Infinity : (turns.get(id) ?? Infinity))),
  );
  return (
    <tr>
      <th scope="row">
        <button type="button" className="link-button" onClick={() => markProvinces([id])}>
          {name}
        </button>
      </th>
      {powers.map(({ power, turns: all }) => {
        const turns = all.get(id);
        if (power === owner || turns === undefined)
          return (
            <td key={power} className="soft small">
              {power === owner ? 'own' : 'never'}
            </td>
          );
        return (
          <td key={power} data-turns={turns} className={turns === least ? 'nearest' : undefined}>
            {turns}
          </td>
        );
      })}
    </tr>
  );
}
