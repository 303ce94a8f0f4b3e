import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { focusPanel } from './keepFocus.ts';
import { Help } from './manual/Help.tsx';
import type { Topic } from './manual/topics.ts';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly topic?: Topic;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide = false, topic, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const closer = useRef<HTMLButtonElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    (ref.current?.querySelector<HTMLElement>('[data-first]') ?? closer.current)?.focus();
    return () => {
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
      else focusPanel();
    };
  }, []);
  // Back changes what lies behind it.
  useEffect(() => {
    window.addEventListener('popstate', onClose);
    return () => window.removeEventListener('popstate', onClose);
  }, [onClose]);
  return (
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onClose={onClose}
      onMouseDown={({ target, detail }) => target === ref.current && detail < 2 && onClose()}
    >
      <div className="dialog-title">
        <h2 id={id} className="grow">
          {title}
        </h2>
        {topic && <Help topic={() => topic} />}
        <Button ref={closer} icon={X} label="Close" tone="quiet" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
