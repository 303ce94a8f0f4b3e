import { useEffect } from 'react';
import { create } from 'zustand';
import type { PackProblem } from '../../../checks/provinces/ProblemList.ts';
import type { InputFile } from '../../../formats/files.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { work } from '../../work/openWork.ts';
import type { LibraryPack } from '../library.ts';
import { useDerived } from '../selectors.ts';
import { useProvinces, variantSlot } from '../store.ts';
import type { CheckRequest } from './check.worker.ts';
import { draftFiles, useDraftFiles } from './drafts.ts';
import { isBeingTyped, SETTLE_MS } from './editing.ts';

export interface Checked {
  /** What was checked. The draft may have moved on since. */
  readonly files: readonly InputFile[];
  readonly ruleSets: readonly string[];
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

/** What the user has switched on for the variant on screen. */
function chosenRuleSets({ id }: LibraryPack): readonly string[] {
  return (useProvinces.getState().packId === id && work.shown(variantSlot('rules'))?.rules.ruleSets) || [];
}

/** The checks run off the main thread, one at a time, so that typing never waits for them. */
function check(pack: LibraryPack): void {
  const files = draftFiles(pack);
  if (busy) waiting.add(pack);
  const last = useResults.getState()[pack.id];
  const ruleSets = chosenRuleSets(pack);
  if (busy || (files === last?.files && sameData(ruleSets, last.ruleSets))) return;
  busy = true;
  const finish = (problems: readonly PackProblem[], failure?: string): void => {
    busy = false;
    useResults.setState({ [pack.id]: { files, ruleSets, problems, failure } });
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
    ruleSets,
    files: files.map((file) => (sent.has(file) ? file.path : file)),
  };
  sent = new Set(files);
  worker.postMessage(request);
}

/** The latest problems of the pack's draft. Null until it has been checked once. */
export function useChecked(pack: LibraryPack): Checked | null {
  const files = useDraftFiles(pack);
  const ruleSets = useDerived(() => chosenRuleSets(pack).join());
  useEffect(() => {
    const timer = setTimeout(() => check(pack), isBeingTyped(pack) ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [pack, files, ruleSets]);
  return useResults((results) => results[pack.id] ?? null);
}
