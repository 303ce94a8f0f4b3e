import type { ReactNode } from 'react';
import { jdipRules } from '../../core/provinces/rules/jdip.ts';
import { Switch } from '../ui/Switch.tsx';
import type { Mode } from './Mode.ts';
import { currentRules, otherReading, setRules, useDerived } from './selectors.ts';

/** Switches the rules of what is on screen: a game's own, or else the variant's. */
export function JdipSwitch({ mode }: { readonly mode: Mode }): ReactNode {
  const { game } = mode;
  const rules = useDerived(game?.rules ?? currentRules);
  return (
    <span title={jdipRules.description}>
      <Switch
        checked={rules.ruleSets.includes(jdipRules.id)}
        onChange={() => (game?.setRules ?? setRules)(otherReading(rules))}
      >
        jDip rules
      </Switch>
    </span>
  );
}
