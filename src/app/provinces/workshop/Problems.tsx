import { memo, type ReactNode } from 'react';
import { tally } from '../../../checks/problem.ts';
import type { PackProblem } from '../../../checks/provinces/ProblemList.ts';
import { counted } from '../../../core/words.ts';
import { findVariant } from '../../../formats/variants/chooseVariant.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import { Callout } from '../../ui/Callout.tsx';
import { inTouchWords } from '../../ui/touchWords.ts';
import { work } from '../../work/openWork.ts';
import { contentsOf } from '../library.ts';
import { currentScene, useScene } from '../selectors.ts';
import { choose, showVariant, variantSlot } from '../store.ts';
import { ProblemList } from './ProblemList.tsx';
import type { Checked } from './useChecked.ts';
import { markProvinces, showSource } from './workshopView.ts';

const FEW_NOTES = 3;

function bearsOn({ variants }: PackProblem, name: string): boolean {
  return variants.length === 0 || variants.includes(name);
}

/** Turns to the variant and the drawing that a problem is in, and shows it there and in the source. */
function showProblem(problem: PackProblem): void {
  const { pack, variant } = currentScene();
  const other =
    !bearsOn(problem, variant.name) && findVariant(contentsOf(pack).variants, problem.variants[0] ?? '');
  if (other) showVariant(pack.id, other.variant);
  // The rules that the user has changed are in no file.
  if (problem.code.startsWith('rule/') && work.shown(variantSlot('rules')))
    return choose({ tab: 'rules', section: 'house' });
  const [map, another] = currentScene().entry.maps.filter(({ file }) => file.path === problem.file);
  if (map && !another && problem.code !== 'drawing/unreadable') choose({ mapId: map.id });
  markProvinces(problem.provinces);
  showSource(problem.file, problem.line);
}

function WhatNext(): ReactNode {
  return (
    <p className="soft">
      {inTouchWords('Click')} a province or two to change their borders and adjacency, or open the source and
      type. The pack is checked again after each edit.
    </p>
  );
}

/** Errors and warnings are listed for the whole pack, since it is published as a whole. */
export const Problems = memo(function Problems({ checked }: { readonly checked: Checked | null }): ReactNode {
  const { pack, variant } = useScene();
  const name = pack.original.length === 1 ? variant.name : pack.name;
  if (!checked) return <p className="soft">Checking {name}…</p>;
  if (checked.failure) return <Callout tone="no">The checks did not run: {checked.failure}.</Callout>;
  const serious = checked.problems.filter(({ severity }) => severity !== 'note');
  const notes = checked.problems.filter(
    (problem) => problem.severity === 'note' && bearsOn(problem, variant.name),
  );
  const list = (problems: readonly PackProblem[]): ReactNode => (
    <ProblemList pack={pack} checked={checked} problems={problems} onShow={showProblem} />
  );
  return (
    <div className="stack">
      <div role="status">
        {serious.length > 0 ? (
          <p>
            <b>{tally(serious)}</b> in {name}. Click one to see it on the map and in the{' '}
            {formatOf(pack).language}.
          </p>
        ) : (
          <Callout tone="yes">
            <b>No errors or warnings in {name}.</b> Its adjacencies, set-up, borders and drawings were
            checked.
          </Callout>
        )}
      </div>
      {serious.length > 0 ? list(serious) : <WhatNext />}
      {notes.length > 0 && (
        <details className="notes" open={serious.length === 0 && notes.length <= FEW_NOTES}>
          <summary>
            {counted(notes.length, 'note')} on {variant.name}
          </summary>
          {list(notes)}
        </details>
      )}
    </div>
  );
});
