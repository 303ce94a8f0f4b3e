import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import type { CaseFile, CaseText } from '../../../formats/cases/readCaseFile.ts';
import { type CaseRun, runCase } from '../../../formats/cases/runCase.ts';
import { findVariant, refusalOf } from '../../../formats/jdip/readPack.ts';
import { formatTurn } from '../../../formats/orders/parseTurn.ts';
import { startHistory } from '../../history.ts';
import { memoLast } from '../../../core/memo.ts';
import { contentsOf, findPack, type LibraryPack, useLibrary } from '../library.ts';
import { currentScene, currentSituation } from '../selectors.ts';
import { choose, setPhase, showVariant, useProvinces, variantKey } from '../store.ts';
import { useCases, viewedCase } from './store.ts';

/** `run` is null while no open pack has the variant that the case names. */
export type ListedCase = { readonly text: CaseText } & (
  { readonly run: null } | { readonly run: CaseRun; readonly pack: LibraryPack }
);

export interface ListedFile {
  readonly file: CaseFile;
  readonly cases: readonly ListedCase[];
}

/** A variant is looked for in the pack on screen, then in the user's other packs, then in the bundled ones. */
const listFiles = memoLast(
  (
    files: readonly CaseFile[],
    packs: readonly LibraryPack[],
    shown: LibraryPack,
    shownName: string,
    engine: RuleEngine,
  ): ListedFile[] => {
    const searched = [shown, ...packs.filter(({ bundled }) => !bundled), ...packs];
    const list = (text: CaseText): ListedCase => {
      for (const pack of searched) {
        const entry = findVariant(contentsOf(pack).variants, text.variant?.text ?? shownName);
        if (entry && !refusalOf(entry)) return { text, pack, run: runCase(text, entry.variant, engine) };
      }
      return { text, run: null };
    };
    return files.map((file) => ({ file, cases: file.cases.map(list) }));
  },
);

/** The open case files, run under the variants and the rules as they are now. */
export function currentCaseRuns(): readonly ListedFile[] {
  const { pack, variant } = currentScene();
  return listFiles(
    useCases.getState().files,
    useLibrary.getState().packs,
    pack,
    variant.name,
    currentSituation().engine,
  );
}

export function viewCase(listed: ListedCase): void {
  if (!listed.run || listed.run.error) return;
  const { situation, orders } = listed.run;
  const { variant, phase, position } = situation;
  const key = variantKey({ packId: listed.pack.id, variantName: variant.name });
  const { packId, variantName, mapId, phase: shown } = useProvinces.getState();
  const origin = viewedCase()?.origin ?? { packId, variantName, mapId, phase: shown };
  if (key !== variantKey(useProvinces.getState())) showVariant(listed.pack.id, variant);
  const history = startHistory({ start: { phase, position }, turns: [formatTurn(orders, situation)] });
  useCases.setState({ viewed: { text: listed.text, key, history, origin } });
  setPhase(phase);
}

export function leaveCase(): void {
  const origin = viewedCase()?.origin;
  useCases.setState({ viewed: null });
  if (origin && findPack(origin.packId)) choose(origin);
}

export function closeCaseFile(closed: CaseFile): void {
  if (useCases.getState().viewed?.text.file === closed.path) leaveCase();
  useCases.setState(({ files }) => ({ files: files.filter((file) => file !== closed) }));
}
