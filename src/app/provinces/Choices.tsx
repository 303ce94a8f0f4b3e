import type { ReactNode } from 'react';
import type { Choice } from '../../formats/orders/NotationError.ts';

interface Props {
  readonly question?: string;
  readonly choices: readonly Choice[];
  readonly onChoose: (text: string) => void;
}

/** The other things that a typed order could mean, a click each. */
export function Choices({ question, choices, onChoose }: Props): ReactNode {
  if (choices.length === 0) return null;
  return (
    <div className="chips">
      {question && <span className="small">{question}</span>}
      {choices.map(({ label, text }) => (
        <button key={text} type="button" className="chip" onClick={() => onChoose(text)}>
          {label}
        </button>
      ))}
    </div>
  );
}
