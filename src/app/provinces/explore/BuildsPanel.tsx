import { useState, type ReactNode } from 'react';
import { adjustmentDue, extraUnits } from '../../../core/provinces/centres.ts';
import { judge } from '../../../core/provinces/judge.ts';
import type { Options } from '../../../core/provinces/legalOrders.ts';
import { coastName } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import type { BuildOption } from '../../../core/provinces/variant.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { PowerName } from '../PowerName.tsx';
import { choose } from '../store.ts';
import { buildsIn } from './builds.ts';
import { askListed } from './selection.ts';

const OPTIONS: Readonly<Record<BuildOption, string>> = {
  'home-only': 'A power builds in its own home centres, if it still owns them and they are empty.',
  'any-owned': 'A power builds in any empty centre that it owns.',
  'any-if-home-owned': 'A power builds in any empty centre that it owns, as long as it owns a home centre.',
};

const FIRST_SITES = 8;

/** Where each power may build, and what. */
export function BuildsPanel({ situation }: { readonly situation: Situation }): ReactNode {
  const builds = [...buildsIn(situation)];
  return (
    <>
      <div className="stack tight">
        <h2>Builds</h2>
        <p className="soft">{OPTIONS[situation.variant.builds]}</p>
        {builds.every(([, { legal }]) => legal.length === 0) && (
          <p>
            Nobody can build in this position.{' '}
            <button type="button" className="link-button" onClick={() => choose({ tab: 'position' })}>
              Change the units or owners
            </button>
          </p>
        )}
      </div>
      {builds.map(([power, options]) => (
        <PowerBuilds key={power} situation={situation} power={power} options={options} />
      ))}
    </>
  );
}

function PowerBuilds({
  situation,
  power,
  options,
}: {
  situation: Situation;
  power: string;
  options: Options;
}): ReactNode {
  const { map } = situation;
  const due = adjustmentDue(situation, power);
  const [shown, setShown] = useState(FIRST_SITES);
  const sites = new Map(
    [...options.refused.toReversed(), ...options.legal].map((order) => [provinceIdOf(order.unit.at), order]),
  );
  const open = new Set(options.legal.map(({ unit }) => provinceIdOf(unit.at)));
  const listed = [...sites].toSorted(([a], [b]) => Number(open.has(b)) - Number(open.has(a))).slice(0, shown);
  return (
    <section className="stack tight">
      <div className="row">
        <strong>
          <PowerName power={power} />
        </strong>
        <span className={`tag ${due > 0 ? 'yes' : due < 0 ? 'no' : ''}`}>
          {due === 0 ? 'no change' : counted(Math.abs(due), due > 0 ? 'build' : 'removal')}
        </span>
      </div>
      {extraUnits(situation, power).map(({ rule, by }) => (
        <p key={rule} className="soft small">
          It keeps {Math.abs(by)} {by > 0 ? 'more' : 'fewer'}, by {rule}.
        </p>
      ))}
      <dl className="facts">
        {listed.map(([id, example]) => {
          const legal = options.legal.filter(({ unit }) => provinceIdOf(unit.at) === id);
          return (
            <div key={id} className="contents">
              <dt>{map.province(id).name}</dt>
              <dd className="chips">
                {legal.map((order) => {
                  const { coast } = map.location(order.unit.at);
                  return (
                    <button
                      key={formatOrder(order)}
                      type="button"
                      className="chip"
                      onClick={() => askListed(`${power}: ${formatOrder(order)}`)}
                    >
                      {capitalise(order.unit.type)}
                      {coast && `, ${coastName(coast)} coast`}
                    </button>
                  );
                })}
                {legal.length === 0 && <span className="soft small">{judge(situation, example).reason}</span>}
              </dd>
            </div>
          );
        })}
      </dl>
      {sites.size > shown && (
        <button type="button" className="link-button" onClick={() => setShown(Infinity)}>
          Show all {sites.size} centres of {power}
        </button>
      )}
    </section>
  );
}
