import { type ReactNode, useState } from 'react';
import './Workspace.css';

interface Props {
  /** A `Surface`, and whatever floats over it. */
  readonly board: ReactNode;
  /** One line that says what to click. */
  readonly hint?: ReactNode;
  /** Undo and Redo, for whatever the open tab changes. */
  readonly undo?: ReactNode;
  /** Usually `Tabs`. On a phone it is a bottom sheet. */
  readonly panel: ReactNode;
  readonly widePanel?: boolean;
  /** The controls under the board. */
  readonly bar: ReactNode;
}

/** The layout that both boards share. */
export function Workspace({ board, hint, undo, panel, widePanel = false, bar }: Props): ReactNode {
  const [raised, setRaised] = useState(false);
  return (
    <main className="workspace" data-wide={widePanel || undefined} data-raised={raised || undefined}>
      <div className="workspace-board">{board}</div>
      <div className="workspace-line">
        <div className="workspace-hint">{hint}</div>
        {undo}
      </div>
      <div className="workspace-bar">{bar}</div>
      <section className="workspace-panel" aria-label="Details">
        <h2 className="visually-hidden">Details</h2>
        <button
          type="button"
          className="workspace-handle"
          aria-label={raised ? 'Lower the panel' : 'Raise the panel'}
          aria-expanded={raised}
          onClick={() => setRaised(!raised)}
        />
        {panel}
      </section>
    </main>
  );
}
