import { useEffect } from 'react';
import { create } from 'zustand';
import type { PackProblem } from '../../../checks/provinces/ProblemList.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { InputFile } from '../../../formats/files.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { work } from '../../work/openWork.ts';
import { type LibraryPack, contentsOf } from '../library.ts';
import { useDerived } from '../selectors.ts';
import { variantKey } from '../store.ts';
import type { CheckRequest } from './check.worker.ts';
import { sameFiles, draftFiles, useDraftFiles } from './drafts.ts';
import { isBeingTyped, SETTLE_MS } from './editing.ts';

export interface Checked {
  /** What was checked. The draft may have moved on since. */
  readonly files: readonly InputFile[];
  readonly rules: readonly (readonly [variant: string, ProvinceRules])[];
  readonly problems: readonly PackProblem[];
  /** Why the checks could not run, if they could not. */
  readonly failure?: string;
}

/** By pack id. */
const useResults = create<Partial<Record<string, Checked>>>(() => ({}));

let worker: Worker | null = null;
let sent = new Set<InputFile>();
let busy = false;
const waiting = new Set<LibraryPack>();

/** The rules that the user has given the pack's variants. */
function chosenRules(pack: LibraryPack): Checked['rules'] {
  return contentsOf(pack).variants.flatMap(({ variant: { name } }) => {
    const item = work.shown({ kind: 'rules', id: variantKey({ packId: pack.id, variantName: name }) });
    return item ? [[name, item.rules] as const] : [];
  });
}

/** The checks run off the main thread, one at a time, so that typing never waits for them. */
function check(pack: LibraryPack): void {
  const files = draftFiles(pack);
  if (busy) waiting.add(pack);
  const last = useResults.getState()[pack.id];
  const rules = chosenRules(pack);
  if (busy || (files === last?.files && sameData(rules, last.rules))) return;
  busy = true;
  const finish = (problems: readonly PackProblem[], failure?: string): void => {
    busy = false;
    useResults.setState({ [pack.id]: { files, rules, problems, failure } });
    const next = [...waiting];
    waiting.clear();
    next.forEach(check);
  };
  worker ??= new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<PackProblem[]>) => finish(data);
  worker.onerror = ({ message }) => {
    worker?.terminate();
    [worker, sent] = [null, new Set()];
    finish([], message || 'they could not be loaded');
  };
  const request: CheckRequest = {
    name: pack.name,
    folder: pack.folder,
    rules: new Map(rules),
    files: files.map((file) => (sent.has(file) ? file.path : file)),
  };
  sent = new Set(files);
  worker.postMessage(request);
}

/** The latest problems of the pack's draft. Null until it has been checked once. */
export function useChecked(pack: LibraryPack): Checked | null {
  const files = useDraftFiles(pack);
  const rules = useDerived(() => JSON.stringify(chosenRules(pack)));
  useEffect(() => {
    const timer = setTimeout(() => check(pack), isBeingTyped(pack) ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [pack, files, rules]);
  return useResults((results) => results[pack.id] ?? null);
}

/** Whether the source has been typed into a state that cannot be read, so that the map keeps its last good one. */
export function useIsHeld(pack: LibraryPack): boolean {
  const draft = useDraftFiles(pack);
  const checked = useResults((results) => results[pack.id]);
  return checked !== undefined && [checked.files, draft].every((files) => !sameFiles(pack.files, files));
}
