import { useEffect } from 'react';
import { create } from 'zustand';
import { reportError } from '../../ui/notices.ts';
import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import type { readTyped, Typed } from './readTyped.ts';
import { useSelection } from './selection.ts';

const useReader = create<{ read: typeof readTyped | null }>(() => ({ read: null }));

/** The first screen does without the reader of orders. */
export function loadOrderReader(): void {
  import('./readTyped.ts').then(({ readTyped: read }) => useReader.setState({ read }), reportError);
}

export function useTyped(): Typed {
  const [situation, selection] = [useSituation(), useSelection()];
  const text = useProvinces((choices) => choices.typedOrder);
  const read = useReader((reader) => reader.read);
  const wanted = text.trim() !== '';
  useEffect(() => {
    if (wanted) loadOrderReader();
  }, [wanted]);
  return wanted && read ? read(situation, text, selection) : null;
}
