import type { ReactNode } from 'react';
import type { RuleSet } from '../../../core/logic/RuleEngine.ts';
import { READY_SETS } from '../../../core/provinces/rules/readySets.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { listOf } from '../../../core/words.ts';
import { RuleSetList } from '../../rules/RuleSetList.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { work } from '../../work/openWork.ts';
import { tellSetAside } from '../../work/setAside.ts';
import { useScene, useDerived, currentRules, useSituation, setRules } from '../selectors.ts';
import { variantSlot } from '../store.ts';

/** Why a set would add nothing: the variant has its rule built in. */
function builtIn({ id }: RuleSet, { builds, start, powers }: Variant): string {
  const inNeed = powers.flatMap(({ name, emergency }) => (emergency ? name : []));
  if (id === 'emergency' && inNeed.length > 0) return `The variant gives this to ${listOf(inNeed)}.`;
  const has =
    (id === 'build-anywhere' && builds === 'any-owned') ||
    (id === 'opening-builds' && start.phase === 'adjustment');
  return has ? 'The variant has this already.' : '';
}

export function ReadySets(): ReactNode {
  const { entry, variant } = useScene();
  const rules = useDerived(currentRules);
  const { engine, position } = useSituation();
  const changesStart = (set: RuleSet): boolean =>
    (set.prepares?.(entry.variant) ?? entry.variant).position !== entry.variant.position;
  const note = (set: RuleSet, on: boolean): ReactNode => {
    if (!on || !engine.ruleSets.includes(set)) return null;
    if (!changesStart(set))
      return (
        set.id === 'garrisons' &&
        variant.powers.every(({ active }) => active) && (
          <Callout tone="caution">This variant starts with no empty neutral centre.</Callout>
        )
      );
    return (
      position !== variant.position && (
        <Callout tone="info">
          This changes the start, and the map shows a position of your own.{' '}
          <button
            type="button"
            className="link-button"
            onClick={() => tellSetAside('Your position', work.replace([[variantSlot('position'), null]]))}
          >
            Set it aside
          </button>
        </Callout>
      )
    );
  };
  return (
    <>
      <p className="soft">Special rules that many variants share, a click each.</p>
      <RuleSetList
        rulebook={PROVINCE_RULEBOOK}
        sets={READY_SETS}
        rules={rules}
        engine={engine}
        onChange={setRules}
        fixed={(set) => (builtIn(set, entry.variant) ? true : undefined)}
        aside={(set) => builtIn(set, entry.variant)}
        note={note}
      />
    </>
  );
}
