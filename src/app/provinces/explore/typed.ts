import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import type { Typed } from './readTyped.ts';
import { useSelection } from './selection.ts';
import { useAnswers } from '../useAnswers.ts';

export function useTyped(): Typed {
  const [situation, selection] = [useSituation(), useSelection()];
  const text = useProvinces((choices) => choices.typedOrder);
  return useAnswers(text.trim() !== '')?.readTyped(situation, text, selection) ?? null;
}
