import type { ReactNode } from 'react';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { balanceOf } from '../../../core/provinces/balance.ts';
import { firstYearMoves, prospectsOf, type Prospects } from '../../../core/provinces/prospects.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { counted } from '../../../core/words.ts';
import { orNull } from '../../../formats/InputError.ts';
import { openPack } from '../../../formats/variants/formats.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { underNewNames } from '../design/underNewNames.ts';
import type { LibraryPack } from '../library.ts';
import { PowerName } from '../PowerName.tsx';
import { engineOf, useScene } from '../selectors.ts';
import { useBalance } from './useBalance.ts';
import { useWorkshop } from './workshopView.ts';

const prospectsFor = memoLast(
  ({ variant, document }: Pick<OpenVariant, 'variant' | 'document'>, convoys: boolean) => {
    const start = new Situation(variant, engineOf(document.rules));
    return { map: start.map, all: prospectsOf(start.variant, balanceOf(start, { convoys })) };
  },
);

/** A duplicate's file, as it was first made, is its parent in all but the drawing. */
const parentOf = memoWeak((original: LibraryPack['original']) =>
  orNull(() => openPack({ name: '', folder: '', files: original }))?.variants.find(
    ({ document }) => document.basedOn,
  ),
);

function factsOf({ alone, contested, neighbours }: Prospects, map: ProvinceMap): string[] {
  const name = (id: string): string => map.province(id).name;
  const counting = (words: readonly string[]): string =>
    words.length > 0 ? `${words.length}: ${words.toSorted().join(', ')}` : 'None';
  return [
    counting(alone.map(name)),
    counting(contested.map(({ id, rivals }) => `${name(id)} (${rivals.join(', ')})`)),
    neighbours.map(({ power, moves }) => `${power} in ${moves}`).join(', ') || 'None',
  ];
}

const ROWS = ['Alone', 'Contested', 'Neighbours'];

/** For each power, the neutral centres of its first year, and who can reach its homes. */
export function ProspectList(): ReactNode {
  const { variant, pack, entry } = useScene();
  const prospects = prospectsOf(variant, useBalance().powers);
  const parent = entry.document.basedOn ? parentOf(pack.original) : undefined;
  const convoys = useWorkshop((view) => view.convoys);
  const before = parent && prospectsFor(underNewNames(parent, entry), convoys);
  return (
    <section className="stack tight" aria-label="The first year">
      <h3>The first year</h3>
      <p className="small soft">
        The neutral centres that a power can reach in {counted(firstYearMoves(variant), 'move')}, alone or
        contested. Then its neighbours, with the moves that each needs to reach one of its homes.
      </p>
      <table className="prospects small">
        {before && (
          <thead>
            <tr>
              <td />
              <th scope="col">Here</th>
              <th scope="col">In {entry.document.basedOn}</th>
            </tr>
          </thead>
        )}
        {prospects.map((own) => {
          const old = before?.all.find(({ power }) => power === own.power);
          const then = old && before ? factsOf(old, before.map) : [];
          return (
            <tbody key={own.power}>
              <tr>
                <th scope="rowgroup" colSpan={3}>
                  <PowerName power={own.power} />
                </th>
              </tr>
              {factsOf(own, variant.map).map((fact, at) => (
                <tr key={at} data-changed={(before && fact !== then[at]) || undefined}>
                  <th scope="row">{ROWS[at]}</th>
                  <td>{fact}</td>
                  {before && (
                    <td className="soft">{fact === then[at] ? 'The same' : (then[at] ?? 'No such power')}</td>
                  )}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
    </section>
  );
}
