import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '../Button.tsx';
import type { Topic } from './topics.ts';

/** What the manual was opened at. It lies over any other dialog, which waits beneath it. */
export const useTopic = create<Topic | null>(() => null);

export function showManual(topic: Topic | null): void {
  useTopic.setState(topic, true);
}

/** Leads from a panel or a dialog to its page of the manual. */
export function Help({ topic }: { readonly topic: () => Topic }): ReactNode {
  return (
    <Button
      icon={CircleQuestionMark}
      label="Help with this"
      tone="quiet"
      aria-haspopup="dialog"
      onClick={() => showManual(topic())}
    />
  );
}
