import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { dismiss, useNotices } from '../ui/notices.ts';

export function NoticeStack(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <section className="notices" aria-label="Messages" aria-live="polite">
      {notices.map(({ id, tone, text, action }) => (
        <div key={id} className="notice">
          <Callout tone={tone} role={tone === 'no' ? 'alert' : 'status'}>
            {text}{' '}
            {action && (
              <button
                type="button"
                className="link-button"
                onClick={() => {
                  dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </button>
            )}
          </Callout>
          <Button icon={X} label="Dismiss" tone="quiet" onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
