import type { ReactNode } from 'react';
import {
  isLinked,
  possibleLinks,
  reversed,
  setAdjacent,
  type MapLink,
} from '../../../core/provinces/mapLinks.ts';
import { coastName } from '../../../core/provinces/names.ts';
import type { Location, Province } from '../../../core/provinces/ProvinceMap.ts';
import { capitalise, listOf } from '../../../core/words.ts';
import { Switch } from '../../ui/Switch.tsx';
import { useScene } from '../selectors.ts';
import { editVariant } from './editing.ts';

function labelOf({ unit, from, to }: MapLink): string {
  const coastOf = ({ coast, province }: Location): string[] =>
    coast ? [`the ${coastName(coast)} coast of ${province.name}`] : [];
  const coasts = [from, to].flatMap(coastOf);
  return capitalise(
    `${unit === 'army' ? 'armies' : 'fleets'} can cross${coasts.length > 0 ? `, by ${listOf(coasts)}` : ''}`,
  );
}

/** A switch for each way in which two provinces could be adjacent. */
export function Adjacencies({ a, b }: { readonly a: Province; readonly b: Province }): ReactNode {
  const scene = useScene();
  return (
    <div className="stack tight">
      <h3>Adjacency</h3>
      {possibleLinks(a, b).map((link) => {
        const [there, back] = [isLinked(link), isLinked(reversed(link))];
        return (
          <Switch
            key={labelOf(link)}
            checked={there && back}
            onChange={(adjacent) => editVariant(scene, setAdjacent(link, adjacent))}
          >
            {labelOf(link)}
            {there !== back && <span className="tag no">Only from {(there ? a : b).name}</span>}
          </Switch>
        );
      })}
    </div>
  );
}
