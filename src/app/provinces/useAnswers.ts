import { useEffect } from 'react';
import { create } from 'zustand';
import { reportError } from '../ui/notices.ts';
import type * as Answers from './answers.ts';

const useLoaded = create<typeof Answers | null>(() => null);

const load = async (): Promise<void> => useLoaded.setState(await import('./answers.ts'), true);

/** Fetches them at the first sign of a user, so that they are there for the first click. */
export function expectQuestions(): void {
  // A failure is reported when they are wanted.
  for (const sign of ['pointerover', 'keydown'])
    window.addEventListener(sign, () => void load().catch(() => {}), { once: true });
}

/** Null until they are both wanted and there. */
export function useAnswers(wanted: boolean): typeof Answers | null {
  const answers = useLoaded((loaded) => (wanted ? loaded : null));
  useEffect(() => {
    if (wanted && !answers) load().catch(reportError);
  }, [wanted, answers]);
  return answers;
}
