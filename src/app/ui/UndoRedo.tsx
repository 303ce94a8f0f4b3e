import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { History } from '../history.ts';
import { Button } from './Button.tsx';

interface Props {
  readonly history: History<unknown>;
  readonly onUndo: () => void;
  readonly onRedo: () => void;
}

/** The two buttons, and their keys for as long as they are on screen. Text fields keep their own undo. */
export function UndoRedo({ history, onUndo, onRedo }: Props): ReactNode {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      if (event.target instanceof Element && event.target.matches(':read-write')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) onRedo();
      else onUndo();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [onUndo, onRedo]);
  return (
    <>
      <Button icon={Undo2} label="Undo" disabled={history.past.length === 0} onClick={onUndo} />
      <Button icon={Redo2} label="Redo" disabled={history.future.length === 0} onClick={onRedo} />
    </>
  );
}
