import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Item, Slot } from '../../formats/saved/item.ts';
import { Button } from '../ui/Button.tsx';
import { useWork, work } from './openWork.ts';

interface Props {
  readonly slot: Slot;
  /** False for an earlier version that could not be shown. */
  readonly mayReturnTo?: (item: Item | null) => boolean;
  /** Runs after either step. */
  readonly onStep?: () => void;
}

/** The two buttons, and their keys for as long as they are on screen. Text fields keep their own undo, once typed in. */
export function UndoRedo({ slot, mayReturnTo = () => true, onStep }: Props): ReactNode {
  const { past, future } = useWork(() => work.stepsAt(slot));
  const undoButton = useRef<HTMLButtonElement>(null);
  const before = past.at(-1);
  const open = { undo: before !== undefined && mayReturnTo(before), redo: future.length > 0 };
  const step = (way: 'undo' | 'redo'): void => {
    if (!open[way]) return;
    work[way](slot);
    onStep?.();
  };
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (event.target instanceof Element && event.target.matches(':read-write:not([data-untouched])')) return;
    if (document.querySelector('dialog[open]')?.contains(undoButton.current) === false) return;
    event.preventDefault();
    step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
  // Not `disabled`: the button that takes the last step must keep the focus.
  return (
    <>
      <Button
        ref={undoButton}
        icon={Undo2}
        data-repeats
        label="Undo"
        aria-disabled={!open.undo}
        onClick={() => step('undo')}
      />
      <Button
        icon={Redo2}
        data-repeats
        label="Redo"
        aria-disabled={!open.redo}
        onClick={() => step('redo')}
      />
    </>
  );
}
