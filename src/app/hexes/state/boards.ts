import type { Board } from '../../../core/hexes/board.ts';
import { pieceCount } from '../../../core/hexes/pieces.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { scenarioOf } from '../../../formats/hexes/boardFile.ts';
import { BUNDLED_BOARDS } from '../../../formats/hexes/bundledBoards.ts';
import { readBoardFile } from '../../../formats/hexes/readBoardFile.ts';
import { sameData, type Item, type Slot } from '../../../formats/saved/item.ts';
import { fetchFile } from '../../ui/fetchFile.ts';
import { work } from '../../work/openWork.ts';
import { showResult, usePointer } from './pointer.ts';
import { choose, FIRST_CHOICES, useHexes } from './store.ts';

export function boardSlot(id = useHexes.getState().currentId): Slot<'board'> {
  return { kind: 'board', id };
}

export function titleOf(scenario: Scenario | undefined): string {
  return scenario?.board.title || 'Untitled board';
}

export async function loadBundledBoards(): Promise<void> {
  const all = BUNDLED_BOARDS.map(
    async ({ name, path }) => [name, scenarioOf(readBoardFile(await fetchFile(path)))] as const,
  );
  useHexes.setState({ bundled: new Map(await Promise.all(all)) });
}

/** A bundled board is no work until it is changed. */
export function scenarioAt(id: string, item = work.shown(boardSlot(id))): Scenario | undefined {
  return item?.scenario ?? useHexes.getState().bundled.get(id);
}

/** The bundled boards and the user's, as they are now. */
export function knownBoards(): Board[] {
  const ids = [...useHexes.getState().bundled.keys(), ...work.all('board').map(({ id }) => id)];
  return [...new Set(ids)].flatMap((id) => scenarioAt(id)?.board ?? []);
}

export function currentScenario(): Scenario | undefined {
  return scenarioAt(useHexes.getState().currentId);
}

/** The open board as it was one step ago. */
export function previousScenario(): Scenario | undefined {
  const slot = boardSlot();
  const item = work.stepsAt(slot).past.at(-1);
  return item === undefined ? undefined : scenarioAt(slot.id, item as Item<'board'> | null);
}

export function switchTo(currentId: string): void {
  const { tab, shading, brush } = useHexes.getState().choices;
  usePointer.setState(usePointer.getInitialState());
  useHexes.setState({ currentId, choices: { ...FIRST_CHOICES, tab, shading, brush } });
}

/** Adds an opened or generated board, and shows it. An untouched copy that is already there is used again. */
export function addBoard(scenario: Scenario): void {
  const bundled = [...useHexes.getState().bundled.keys()];
  const twin = [...bundled, ...work.all('board').map(({ id }) => id)].find((id) =>
    sameData(scenarioAt(id), scenario),
  );
  const slot = boardSlot(twin ?? `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`);
  if (!twin) work.receive(slot, { ...slot, scenario });
  switchTo(slot.id);
}

/** What was said or picked up before a step no longer holds after it. */
export function afterStep(): void {
  showResult(null);
  choose({ movingFrom: null });
}

/** Changes the open board as one step, or as part of a run. What loses a house rule or several pieces sets the old version aside. */
export function edit(change: (scenario: Scenario) => Partial<Scenario>, run?: object): void {
  const slot = boardSlot();
  const before = currentScenario();
  if (!before) return;
  const scenario = { ...before, ...change(before) };
  const item = sameData(scenario, scenarioAt(slot.id, null)) ? null : { ...slot, scenario };
  const destroys =
    pieceCount(scenario.pieces) < pieceCount(before.pieces) - 1 ||
    scenario.rules.houseRules.length < before.rules.houseRules.length;
  if (destroys && !run && !work.isOverlaid(slot)) work.wipe(slot, item);
  else work.edit(slot, () => item, run);
  afterStep();
}
