import { type ReactNode, useMemo } from 'react';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { useScene, currentRules } from '../selectors.ts';
import { type PointedRule, provincesDecidedBy, provincesHangingOn } from './inquiries.ts';

const look = (allows: boolean, alone: boolean): string =>
  `province-outline rule-shade ${allows ? 'allows' : 'refuses'} ${alone ? 'alone' : ''}`;

export function MemberShading({ member }: { readonly member: PointedRule }): ReactNode {
  const { geography } = useScene();
  const { all, alone } = useMemo(
    () => ({ all: provincesDecidedBy(member), alone: new Set(provincesHangingOn(member, currentRules())) }),
    [member],
  );
  return all.map((province) => (
    <path
      key={province.id}
      className={look(member.allows, alone.has(province))}
      data-shaded={province.id}
      data-alone={alone.has(province)}
      d={geography.outline(province.id)}
    />
  ));
}

export function shadingLegend(allows: boolean): LegendEntry[] {
  const verb = allows ? 'allows' : 'refuses';
  return [true, false].map((alone) => ({
    label: alone ? `Only this rule ${verb} it` : `It ${verb} it, but that does not decide`,
    sample: (
      <rect
        x={-12}
        y={-7}
        width={24}
        height={14}
        className={look(allows, alone)}
        style={{ stroke: 'none' }}
      />
    ),
  }));
}
