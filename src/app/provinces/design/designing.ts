import { create } from 'zustand';
import { between, type Point } from '../../../core/geometry/points.ts';
import { discAround } from '../../../core/geometry/rings.ts';
import { InvalidBorderException } from '../../../core/provinces/borderAttributes.ts';
import {
  DesignError,
  isUnnamed,
  provinceIn,
  TERRAIN_KINDS,
  terrainOf,
  type Design,
  type Terrain,
} from '../../../core/provinces/design/design.ts';
import {
  merge,
  withIsland,
  withTerrain,
  type MergeChoices,
} from '../../../core/provinces/design/mapEdits.ts';
import { withCentre, withDocument, withUnit } from '../../../core/provinces/design/setUpEdits.ts';
import {
  cutWith,
  holdingsOf,
  split,
  type Cut,
  type SplitChoices,
} from '../../../core/provinces/design/split.ts';
import { variantOf, type VariantDocument } from '../../../core/provinces/document.ts';
import { counted, listOf } from '../../../core/words.ts';
import { designOf, writeDesign } from '../../../formats/variants/design/designFile.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import { rulescopeFormat } from '../../../formats/variants/rulescope/rulescopeFormat.ts';
import { tellUndoable } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { currentScene, currentSituation } from '../selectors.ts';
import { variantSlot } from '../store.ts';
import { draftFiles, sameFiles, textOfFile } from '../workshop/drafts.ts';
import { makeEdits } from '../workshop/editing.ts';

export type MapTool = 'name' | Terrain | 'split' | 'merge' | 'island' | 'drag';
export type SetUpTool = 'home' | 'owned' | 'neutral' | 'army' | 'fleet';

/** A split or a merge that waits for the designer's choices. It lapses when the variant changes. */
export type Question = { readonly design: Design } & (
  { readonly cut: Cut } | { readonly pair: readonly [string, string] }
);

interface Designing {
  readonly tool: MapTool;
  readonly setUpTool: SetUpTool;
  /** A place in the list of powers. */
  readonly seat: number;
  readonly selected: string | null;
  /** Asks the name's field to take the focus, once. */
  readonly naming: boolean;
  readonly question: Question | null;
  /** Why the last edit was not made. */
  readonly refusal: string | null;
}

/** What the designer has in hand. It is never saved. */
export const useDesigning = create<Designing>(() => ({
  tool: 'name',
  setUpTool: 'home',
  seat: 0,
  selected: null,
  naming: false,
  question: null,
  refusal: null,
}));

export function setDesigning(change: Partial<Designing>): void {
  useDesigning.setState({ refusal: null, question: null, ...change });
}

/** Null for a variant that has to be duplicated first, and while its text is broken. */
export function currentDesign(): Design | null {
  const { pack, entry } = currentScene();
  return formatOf(pack) === rulescopeFormat && sameFiles(pack.files, draftFiles(pack))
    ? designOf(entry)
    : null;
}

function write(design: Design): void {
  const { pack } = currentScene();
  const [file] = pack.files;
  const insert = new TextDecoder().decode(writeDesign(design).bytes);
  if (file)
    makeEdits(pack, pack.files, [{ file: file.path, from: 0, to: textOfFile(file)?.length ?? 0, insert }]);
}

/** Rules from the Rules tab go into the variant itself, so that they follow its places and powers. */
export function adoptRules(): void {
  const [design, slot] = [currentDesign(), variantSlot('rules')];
  const rules = work.shown(slot)?.rules;
  if (!design || !rules) return;
  write(withDocument(design, { rules }));
  work.wipe(slot);
}

/** Says why not, if the job is refused. */
function attempt(job: (design: Design) => void): boolean {
  adoptRules();
  const design = currentDesign();
  try {
    setDesigning({});
    if (design) job(design);
    return design !== null;
  } catch (error) {
    if (!(error instanceof DesignError || error instanceof InvalidBorderException)) throw error;
    setDesigning({ refusal: error.message });
    return false;
  }
}

function tellLosses({ document: before }: Design, { document: after }: Design): void {
  const types = ({ units }: VariantDocument): string => units.map(({ type }) => type).join();
  const isMapEdit = before.provinces !== after.provinces;
  const losses = [
    before.units.length > after.units.length &&
      `takes ${counted(before.units.length - after.units.length, 'unit')} off the map`,
    before.units.length === after.units.length &&
      types(before) !== types(after) &&
      'changes a unit to the type that can stand there',
    before.centres.length > after.centres.length && 'takes a centre away',
  ].filter((loss) => typeof loss === 'string');

  if (isMapEdit && losses.length > 0) tellUndoable(`That ${listOf(losses)}.`);
}

/** Makes an edit as one step to undo. */
export function redesign(change: (design: Design) => Design): boolean {
  return attempt((before) => {
    const after = change(before);
    // A border may name a season that the calendar no longer has.
    variantOf(after.document);
    if (after !== before) write(after);
    tellLosses(before, after);
  });
}

export function finishSplit(cut: Cut, choices?: SplitChoices): void {
  if (redesign((design) => split(design, cut, choices)))
    setDesigning({ selected: cut.added.id, naming: true });
}

export function splitAlong(stroke: readonly Point[], id?: string): void {
  attempt((design) => {
    const cut = cutWith(design, stroke, id);
    if (holdingsOf(design, cut.id).length > 0) setDesigning({ question: { design, cut }, selected: cut.id });
    else finishSplit(cut);
  });
}

export function finishMerge(kept: string, gone: string, choices?: MergeChoices): void {
  if (redesign((design) => merge(design, kept, gone, choices)))
    setDesigning({ selected: useDesigning.getState().tool === 'merge' ? null : kept });
}

/** What both have, and only one can keep. */
export function rivalsIn(design: Design, pair: readonly [string, string]): ('name' | 'centre' | 'unit')[] {
  const [first, second] = [provinceIn(design.document, pair[0]), provinceIn(design.document, pair[1])];
  const both = (['centre', 'unit'] as const).filter((held) =>
    pair.every((id) => holdingsOf(design, id).includes(held)),
  );
  const nameIsClear = (isUnnamed(first) || isUnnamed(second)) && terrainOf(first) === terrainOf(second);
  return nameIsClear ? both : ['name', ...both];
}

export function mergePair(a: string, b: string): void {
  attempt((design) => {
    // Throws if they cannot be merged, before any question is asked.
    merge(design, a, b);
    if (rivalsIn(design, [a, b]).length > 0) setDesigning({ question: { design, pair: [a, b] } });
    else if (isUnnamed(provinceIn(design.document, a)) && !isUnnamed(provinceIn(design.document, b)))
      finishMerge(b, a);
    else finishMerge(a, b);
  });
}

export function addIsland(loop: readonly Point[]): void {
  let added: string | null = null;
  const change = (before: Design): Design => {
    const { design, id } = withIsland(before, loop);
    added = id;
    return design;
  };
  if (redesign(change)) setDesigning({ selected: added, naming: true });
}

/** A round island with a rough coast. */
export function islandAround(middle: Point, { unitSize }: Design): Point[] {
  return discAround(middle, unitSize * 0.85).map((point, at) =>
    between(middle, point, 1 + 0.12 * Math.sin(at * 0.59 + middle.x) + 0.07 * Math.sin(at * 1.18 + middle.y)),
  );
}

export function pickForMap(id: string): void {
  const { tool, selected } = useDesigning.getState();
  const terrain = TERRAIN_KINDS.find((each) => each === tool);
  if (terrain) redesign((design) => withTerrain(design, id, terrain));
  else if (
    tool === 'merge' &&
    selected !== null &&
    selected !== id &&
    currentScene().variant.map.find(selected)
  )
    mergePair(selected, id);
  else
    setDesigning({
      selected: tool === 'merge' && selected === id ? null : id,
      naming: tool === 'name',
    });
}

/** The last power stands in for one that has been removed. */
export function powerAt({ document: { powers } }: Design, seat: number): string {
  return (powers[seat] ?? powers.at(-1))?.name ?? '';
}

export function pickForSetUp(id: string): void {
  const { setUpTool: tool, seat } = useDesigning.getState();
  redesign((design) => {
    const power = powerAt(design, seat);
    if (tool === 'army' || tool === 'fleet')
      return withUnit(design, currentSituation(), { power, type: tool, at: id });
    return withCentre(design, {
      id,
      home: tool === 'home' ? power : null,
      owner: tool === 'neutral' ? null : power,
    });
  });
}
