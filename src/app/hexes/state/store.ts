import { create } from 'zustand';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { FRESH_HEX_SESSION, type HexChoices, type HexSession } from '../../../formats/hexes/session.ts';
import { type History, record, redo, undo } from '../../history.ts';
import { showResult } from './pointer.ts';

type Steps = Omit<History<Scenario>, 'present'>;

export interface HexState extends HexSession {
  /** Undo and redo steps by board. They are not part of the saved session. */
  readonly steps: ReadonlyMap<string, Steps>;
}

export const NO_STEPS: Steps = { past: [], future: [] };

export const useHexes = create<HexState>(() => ({ ...FRESH_HEX_SESSION, steps: new Map() }));

export function currentScenario({ boards, currentId }: HexSession): Scenario | undefined {
  return boards.find(({ id }) => id === currentId)?.scenario;
}

export function choose(change: Partial<HexChoices>): void {
  useHexes.setState(({ choices }) => ({ choices: { ...choices, ...change } }));
}

function travel(move: (history: History<Scenario>) => History<Scenario>): void {
  const state = useHexes.getState();
  const { boards, currentId, steps, choices } = state;
  const before = currentScenario(state);
  if (!before) return;
  const { present, ...rest } = move({ ...(steps.get(currentId) ?? NO_STEPS), present: before });
  if (present === before) return;
  showResult(null);
  useHexes.setState({
    boards: boards.map((entry) => (entry.id === currentId ? { ...entry, scenario: present } : entry)),
    steps: new Map(steps).set(currentId, rest),
    choices: { ...choices, movingFrom: null },
  });
}

/** Changes the open scenario as one step that can be undone. With `amend`, it joins the step before. */
export function edit(change: (scenario: Scenario) => Partial<Scenario>, amend = false): void {
  travel((history) => {
    const present = { ...history.present, ...change(history.present) };
    return amend ? { ...history, present } : record(history, present);
  });
}

export function undoEdit(): void {
  travel(undo);
}

export function redoEdit(): void {
  travel(redo);
}
