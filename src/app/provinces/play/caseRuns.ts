import { memoWeak } from '../../../core/memo.ts';
import { turnsInLine, type Game } from '../../../core/provinces/gameTree.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import { runSavedCase } from '../../../formats/cases/caseRules.ts';
import {
  parseCaseFile,
  readCaseFile,
  type CaseFile,
  type CaseText,
} from '../../../formats/cases/readCaseFile.ts';
import type { CaseRun } from '../../../formats/cases/runCase.ts';
import type { InputFile } from '../../../formats/files.ts';
import { type InputError, orNull } from '../../../formats/InputError.ts';
import { formatTurn } from '../../../formats/orders/parseTurn.ts';
import { decodeText } from '../../../formats/text.ts';
import { findVariant, refusalOf } from '../../../formats/variants/chooseVariant.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { work } from '../../work/openWork.ts';
import { showBoard } from '../../work/route.ts';
import { allPacks, contentsOf, type LibraryPack } from '../library.ts';
import { currentRules, currentScene } from '../selectors.ts';
import { choose, OWN_GAME, showVariant, useProvinces, variantKey } from '../store.ts';

/** A case that could be set up, in the pack that holds its variant. */
export interface PlayableCase {
  readonly text: CaseText;
  readonly run: CaseRun & { readonly error: null };
  readonly pack: LibraryPack;
  readonly entry: OpenVariant;
  readonly rules: ProvinceRules;
}

/** `run` is null while no open pack has the variant that the case names. */
export type ListedCase =
  PlayableCase | { readonly text: CaseText; readonly run: (CaseRun & { readonly error: InputError }) | null };

export interface ListedFile {
  readonly file: CaseFile;
  readonly cases: readonly ListedCase[];
}

/** Lists a case file in the Game tab. An earlier copy with other text is set aside. */
export async function openCaseFile(input: InputFile): Promise<void> {
  readCaseFile(input);
  const slot = { kind: 'cases', id: input.path } as const;
  const { text } = decodeText(input.bytes, input.path);
  if (work.own(slot)?.text !== text) work.wipe(slot, { ...slot, text, games: {} });
  choose({ tab: 'play', ...(useProvinces.getState().viewedCase?.file === input.path && OWN_GAME) });
  showBoard('provinces');
}

function runIn(text: CaseText, packs: readonly LibraryPack[], shownName: string): ListedCase {
  for (const pack of packs) {
    const entry = findVariant(contentsOf(pack).variants, text.variant?.text ?? shownName);
    if (!entry || refusalOf(entry)) continue;
    const id = variantKey({ packId: pack.id, variantName: entry.variant.name });
    const usual = work.shown({ kind: 'rules', id })?.rules ?? entry.document.rules;
    const { run, rules } = runSavedCase(text, entry.variant, usual);
    return run.error ? { text, run } : { text, run, pack, entry, rules };
  }
  return { text, run: null };
}

let last: { inputs: readonly unknown[]; files: readonly ListedFile[] } = { inputs: [], files: [] };

/** The open case files, run under the variants as they are now. One is looked for in the pack on screen, then in the user's, then in the bundled ones. */
export function currentCaseRuns(): readonly ListedFile[] {
  const items = work.all('cases');
  const { pack, variant } = currentScene();
  const packs =
    items.length > 0 ? [pack, ...allPacks().toSorted((a, b) => Number(a.bundled) - Number(b.bundled))] : [];
  const inputs = [
    ...items.flatMap(({ id, text }) => [id, text]),
    ...packs,
    ...work.all('rules'),
    variant.name,
    currentRules(),
  ];
  if (inputs.length === last.inputs.length && inputs.every((input, at) => input === last.inputs[at]))
    return last.files;
  const files = items.map(({ id, text }) => {
    const file = orNull(() => parseCaseFile(text, id)) ?? { path: id, cases: [], warnings: [] };
    return { file, cases: file.cases.map((each) => runIn(each, packs, variant.name)) };
  });
  last = { inputs, files };
  return files;
}

/** The case on the map, if there is one. */
export function viewedCase(): PlayableCase | null {
  const wanted = useProvinces.getState().viewedCase;
  const listed =
    wanted &&
    currentCaseRuns()
      .find(({ file }) => file.path === wanted.file)
      ?.cases.find(({ text }) => text.line === wanted.line);
  return listed && 'pack' in listed && listed.entry === currentScene().entry ? listed : null;
}

export const gameOfCase = memoWeak(({ run: { situation, orders }, rules }: PlayableCase): Game => {
  const { phase, position } = situation;
  return { start: { phase, position }, rules, turns: turnsInLine([formatTurn(orders, situation)]) };
});

export function viewCase({ text, pack, entry, run: { situation } }: PlayableCase): void {
  const { packId, variantName, mapId, phase, line, viewedCase: before } = useProvinces.getState();
  const origin = before ? before.origin : { packId, variantName, mapId, phase, line };
  if (entry !== currentScene().entry) showVariant(pack.id, situation.variant);
  choose({ ...OWN_GAME, viewedCase: { file: text.file, line: text.line, origin }, phase: situation.phase });
}

export function leaveCase(): void {
  choose({ ...OWN_GAME, phase: null, ...useProvinces.getState().viewedCase?.origin });
}

export function closeCaseFile({ path }: CaseFile): void {
  if (viewedCase()?.text.file === path) leaveCase();
  work.close([{ kind: 'cases', id: path }]);
}
