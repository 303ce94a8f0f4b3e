import type { KeyboardEvent, ReactNode } from 'react';
import { DesignError, type Design } from '../../../core/provinces/design/design.ts';
import { unfinishedUnder, useTextForm } from '../../work/useForm.ts';
import { variantSlot } from '../store.ts';
import { redesign } from './designing.ts';

function formId(key: string): string {
  return `${variantSlot('rules').id}/design/${key}`;
}

/** The province whose name was left half typed. */
export function provinceBeingNamed(): string | undefined {
  return unfinishedUnder(formId('name '));
}

/** Text that is typed but not yet taken. It is kept as work, so that nothing is lost on the way. */
export function useTyped(key: string, title: string): [string | null, (text: string | null) => void] {
  return useTextForm({ board: 'provinces', id: formId(key), title });
}

interface Props {
  readonly label: string;
  readonly value: string;
  readonly change: (design: Design, text: string) => Design;
  readonly kind?: 'text' | 'number' | 'lines' | 'color';
  readonly placeholder?: string;
}

/** A field of a variant. Enter, or leaving it, makes the edit as one step. */
export function Field({ label, value, change, kind = 'text', placeholder }: Props): ReactNode {
  const [typed, setTyped] = useTyped(kind === 'text' ? `${label} ${value}` : label, label);
  const commit = (): void => {
    if (typed === null) return;
    setTyped(null);
    if (typed.trim() !== value && !redesign((design) => change(design, typed.trim()))) setTyped(typed);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') setTyped(null);
    if (event.key === 'Enter' && kind !== 'lines') commit();
  };
  // A colour is taken when its picker closes, which only the page's own event tells.
  const ref = (input: HTMLInputElement | null): (() => void) => {
    if (kind === 'color') input?.addEventListener('change', commit);
    return () => input?.removeEventListener('change', commit);
  };
  const props = { 'aria-label': label, placeholder, value: typed ?? value, onBlur: commit, onKeyDown };
  return kind === 'lines' ? (
    <textarea rows={3} {...props} onChange={({ target }) => setTyped(target.value)} />
  ) : (
    <input ref={ref} type={kind} {...props} onChange={({ target }) => setTyped(target.value)} />
  );
}

export function wholeIn(text: string, least: number, most: number): number {
  if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new DesignError(`That needs a whole number from ${least} to ${most}.`);
}
