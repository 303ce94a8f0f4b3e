import { ClipboardPaste, Map as MapIcon, PencilRuler } from 'lucide-react';
import { useDeferredValue, lazy, memo, Suspense, type ReactNode } from 'react';
import { describeBorder } from '../../../core/provinces/borderWords.ts';
import { nameOf } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { samePhase, formatPhase } from '../../../core/provinces/phase.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import type { Position } from '../../../core/provinces/variant.ts';
import { formatUnit } from '../../../formats/orders/formatOrder.ts';
import { Starts } from '../../ui/Starts.tsx';
import { blockedIn } from '../borderStates.ts';
import { openGallery, openNewDialog, openPasteDialog } from '../dialogs.ts';
import { BorderBadge } from '../map/BorderBadges.tsx';
import { NotApplied } from '../NotApplied.tsx';
import { point, pointsAt } from '../pointer.ts';
import { PowerName } from '../PowerName.tsx';
import { currentRules, useDerived, useScene, useSituation } from '../selectors.ts';
import { select } from '../store.ts';
import { MapChoices } from './MapChoices.tsx';
import { useAnswers } from '../useAnswers.ts';

const STARTS = [
  { icon: ClipboardPaste, label: 'Why did my order fail?', run: openPasteDialog },
  { icon: MapIcon, label: 'Explore a variant', run: openGallery },
  { icon: PencilRuler, label: 'Make a variant or board', run: openNewDialog },
];

/** What the panel shows while nothing is selected. */
export function Overview(): ReactNode {
  const now = useSituation();
  // The map is the answer to a slider, so the lists follow a frame later, and a quick drag skips them.
  const settled = useDeferredValue(now);
  return <OverviewOf situation={settled.variant === now.variant ? settled : now} />;
}

const OverviewOf = memo(function OverviewOf({ situation }: { readonly situation: Situation }): ReactNode {
  const { position, phase } = situation;
  const adjusting = phase.phase === 'adjustment';
  const answers = useAnswers(adjusting);
  const builds = answers && <answers.BuildsPanel situation={situation} />;
  // A variant that opens with builds must still say first what it is, and which of its rules are not applied.
  const buildsFirst = adjusting && !samePhase(phase, situation.variant.start);
  // What does not depend on the phase keeps its place, so that a slider step does not draw it again.
  return (
    <>
      {buildsFirst && builds}
      <Starts game="Diplomacy and its variants" starts={STARTS} />
      <About />
      {adjusting ? !buildsFirst && builds : <BlockedNow situation={situation} />}
      <SpecialRules />
      <Forces position={position} />
      <MapChoices />
    </>
  );
});

const About = memo(function About(): ReactNode {
  const { name, description } = useScene().entry.document;
  const [first = '', ...rest] = description.split('\n');
  return (
    <div className="stack tight">
      <h2>{name}</h2>
      <p className="soft">{first}</p>
      <NotApplied open />
      {rest.length > 0 && (
        <details className="small">
          <summary>The whole description</summary>
          <p className="description">{rest.join('\n')}</p>
        </details>
      )}
    </div>
  );
});

const SpecialRuleList = lazy(async () => ({
  default: (await import('./SpecialRuleList.tsx')).SpecialRuleList,
}));

function SpecialRules(): ReactNode {
  const { ruleSets, chains, houseRules } = useDerived(currentRules);
  return (
    <Suspense>{ruleSets.length + chains.length + houseRules.length > 0 && <SpecialRuleList />}</Suspense>
  );
}

function BlockedNow({ situation }: { readonly situation: Situation }): ReactNode {
  if (situation.map.borders.length === 0) return null;
  // The two directions of a border usually share their description.
  const blocked = new Map(
    [...new Set(blockedIn(situation).map(({ border }) => border))].map((border) => [
      describeBorder(border, situation.map),
      border,
    ]),
  );
  return (
    <section className="stack tight">
      <h3>Blocked in {formatPhase(situation.phase)}</h3>
      {blocked.size === 0 && <p className="soft small">Nothing. Move the sliders, or press play.</p>}
      <ul className="plain-list blocked-now">
        {[...blocked].map(([description, { id, conditions }]) => (
          <li key={id} {...pointsAt('border', id)}>
            <svg viewBox="-0.4 -0.4 0.8 0.8" width={20} height={20} aria-hidden>
              <BorderBadge
                style="blocked"
                heading={null}
                text=""
                unit={conditions.unitTypes.length === 1 ? (conditions.unitTypes[0] ?? null) : null}
              />
            </svg>
            {description}
          </li>
        ))}
      </ul>
    </section>
  );
}

const Forces = memo(function Forces({ position }: { readonly position: Position }): ReactNode {
  const { variant, geography } = useScene();
  const show = (at: string): void => {
    select(provinceIdOf(at));
    point({ reveal: { ...geography.anchor(at) } });
  };
  return (
    <section className="stack tight forces">
      <h3>Units</h3>
      <dl className="facts">
        {variant.powers.map(({ name }) => {
          const units = [...position.units, ...position.dislodged].filter(({ power }) => power === name);
          return (
            <div key={name} className="contents">
              <dt>
                <PowerName power={name} />
              </dt>
              <dd className="chips">
                {units.map((unit) => (
                  <button
                    key={unit.at}
                    type="button"
                    className="chip"
                    title={nameOf(variant.map.location(unit.at))}
                    onClick={() => show(unit.at)}
                  >
                    {formatUnit(unit)}
                    {'attackedFrom' in unit && ', dislodged'}
                  </button>
                ))}
                {units.length === 0 && <span className="soft small">None</span>}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
});
