import type { ReactNode } from 'react';
import { jdipRules } from '../../core/provinces/rules/jdip.ts';
import { Switch } from '../ui/Switch.tsx';
import { choose, useProvinces } from './store.ts';

export function JdipSwitch(): ReactNode {
  const on = useProvinces(({ rules }) => rules.includes(jdipRules.id));
  return (
    <span title={jdipRules.description}>
      <Switch checked={on} onChange={(checked) => choose({ rules: checked ? [jdipRules.id] : [] })}>
        jDip rules
      </Switch>
    </span>
  );
}
