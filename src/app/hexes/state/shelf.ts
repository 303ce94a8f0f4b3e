import type { Scenario } from '../../../core/hexes/scenario.ts';
import { scenarioOf } from '../../../formats/hexes/boardFile.ts';
import { BUNDLED_BOARDS } from '../../../formats/hexes/bundledBoards.ts';
import { readBoardFile } from '../../../formats/hexes/readBoardFile.ts';
import { FRESH_HEX_SESSION, type ShelvedBoard } from '../../../formats/hexes/session.ts';
import { InputError } from '../../../formats/InputError.ts';
import { usePointer } from './pointer.ts';
import { useHexes } from './store.ts';

const fetched = new Map<string, Scenario>();

export function isBundled(id: string): boolean {
  return BUNDLED_BOARDS.some(({ name }) => name === id);
}

export function isAsShipped({ id, scenario }: ShelvedBoard): boolean {
  return fetched.get(id) === scenario;
}

/** A bundled board as it was shipped. */
export async function fetchBundled(name: string): Promise<Scenario> {
  const path = BUNDLED_BOARDS.find((board) => board.name === name)?.path;
  if (!path) throw new InputError({ file: name }, 'There is no bundled board of this name.');
  const known = fetched.get(name);
  if (known) return known;
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) throw new InputError({ file: path }, 'The board could not be fetched.');
  const scenario = scenarioOf(readBoardFile({ path, bytes: new Uint8Array(await response.arrayBuffer()) }));
  fetched.set(name, scenario);
  return scenario;
}

/** Puts a board on the shelf, unless one of that id is there with the user's work on it. */
export function shelve(id: string, scenario: Scenario): void {
  const { boards } = useHexes.getState();
  if (!boards.some((entry) => entry.id === id)) useHexes.setState({ boards: [...boards, { id, scenario }] });
}

export function switchTo(currentId: string): void {
  const { tab, shading, brush } = useHexes.getState().choices;
  usePointer.setState(usePointer.getInitialState());
  useHexes.setState({ currentId, choices: { ...FRESH_HEX_SESSION.choices, tab, shading, brush } });
}

/** Adds an opened or generated board, and shows it. An untouched copy that is already there is used again. */
export function addBoard(scenario: Scenario): void {
  const text = JSON.stringify(scenario);
  const twin = useHexes
    .getState()
    .boards.find(
      (entry) =>
        entry.scenario.board.title === scenario.board.title && JSON.stringify(entry.scenario) === text,
    );
  const id = twin?.id ?? `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  shelve(id, scenario);
  switchTo(id);
}

/** Closes a board of the user's own; a bundled one returns as it was shipped. */
export function removeBoard(id: string): void {
  const { boards, steps, currentId } = useHexes.getState();
  if (id === currentId) switchTo(isBundled(id) ? id : FRESH_HEX_SESSION.currentId);
  useHexes.setState({
    boards: boards.filter((entry) => entry.id !== id),
    steps: new Map([...steps].filter(([key]) => key !== id)),
  });
}
