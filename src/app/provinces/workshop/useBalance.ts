import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { memoLast } from '../../../core/memo.ts';
import { balanceOf, type PowerReach } from '../../../core/provinces/balance.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { useSituation } from '../selectors.ts';
import { useWorkshop } from './workshopView.ts';

export interface Balance {
  readonly powers: readonly PowerReach[];
  /** By province: the fewest turns in which any power is there, and who can do it. */
  readonly firsts: ReadonlyMap<string, { readonly turns: number; readonly powers: readonly string[] }>;
}

const balanceFor = memoLast((variant: Variant, engine: RuleEngine, convoys: boolean): Balance => {
  const powers = balanceOf(new Situation(variant, engine), { convoys });
  const firsts = new Map<string, { turns: number; powers: string[] }>();
  for (const { power, turns: all } of powers) {
    for (const [id, turns] of all) {
      const best = firsts.get(id);
      if (!best || turns < best.turns) firsts.set(id, { turns, powers: [power] });
      else if (turns === best.turns) best.powers.push(power);
    }
  }
  return { powers, firsts };
});

/** From the variant's start, whatever the sliders say. */
export function useBalance(): Balance {
  const { variant, engine } = useSituation();
  const convoys = useWorkshop((view) => view.convoys);
  return balanceFor(variant, engine, convoys);
}
