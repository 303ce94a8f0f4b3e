import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import './saving.css';

export function Section({ title, children }: { title: string; children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="work-section" aria-label={title}>
      <h3>{title}</h3>
      <ul className="plain-list">{children}</ul>
    </section>
  );
}

export function Row(props: {
  title: string;
  detail: string;
  onShow?: () => void;
  children: ReactNode;
}): ReactNode {
  const { title, detail, onShow, children } = props;
  return (
    <li className="row work-row">
      <div className="grow">
        {onShow ? (
          <button type="button" className="link-button" onClick={onShow}>
            {title}
          </button>
        ) : (
          <strong>{title}</strong>
        )}
        <p className="soft small">{detail}</p>
      </div>
      {children}
    </li>
  );
}

/** A deletion that cannot be undone takes a second click. */
export function ForGood({ name, onDelete }: { name: string; onDelete: () => void }): ReactNode {
  const [asked, setAsked] = useState(false);
  return (
    <Button
      icon={Trash2}
      tone={asked ? 'primary' : 'quiet'}
      aria-label={`${asked ? 'Delete for good' : 'Delete'}: ${name}`}
      onClick={asked ? onDelete : () => setAsked(true)}
      onBlur={() => setAsked(false)}
    >
      {asked ? 'Delete for good?' : 'Delete'}
    </Button>
  );
}
