import { Ban, Check, RotateCcw, Shuffle } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { ruleChanges } from '../../../core/provinces/ruleChanges.ts';
import type { RuleChange } from '../../../core/provinces/ruleChangesAtBorders.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { specialRulesIn } from '../../../core/provinces/specialRules.ts';
import { counted, listOf } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { underNewNames } from '../design/underNewNames.ts';
import { counterpart } from '../keepInStep.ts';
import { contentsOf } from '../library.ts';
import { setEditsAside } from '../openPacks.tsx';
import { engineOf, useScene, useSituation } from '../selectors.ts';
import { sameFile } from './drafts.ts';
import { tryReading } from './editing.ts';
import { markProvinces } from './workshopView.ts';

const ICONS = { opened: Check, closed: Ban, changed: Shuffle };
const MOST = 300;

function specialChanges(...sides: Pick<Situation, 'engine' | 'map'>[]): RuleChange[] {
  const [before = [], after = []] = sides.map((side) =>
    specialRulesIn(side).map(({ name, text }) => `${name}. ${text}`),
  );
  const only = (having: string[], lacking: string[], lead: string): RuleChange[] =>
    having.flatMap((rule) =>
      lacking.includes(rule) ? [] : { kind: 'changed', text: `${lead}: ${rule}`, provinces: [] },
    );
  return [...only(after, before, 'Now in force'), ...only(before, after, 'No longer in force')];
}

/** How the variant differs from the pack as it was opened, in terms of rules. */
export const Changes = memo(function Changes(): ReactNode {
  const { pack, entry } = useScene();
  const { variant } = entry;
  const { engine } = useSituation();
  const changes = useMemo(() => {
    const opened = tryReading(pack, pack.original);
    const original = opened && counterpart(contentsOf(pack).variants, variant.name, opened.variants);
    if (!original) return null;
    const before = underNewNames(original, entry);
    const renamed = (old: string, name: string, provinces: string[]): RuleChange => ({
      kind: 'changed',
      text: `${old} is now called ${name}.`,
      provinces,
    });
    const then = { engine: engineOf(before.document.rules), map: before.variant.map };
    return [
      ...(before.powers ?? []).map(([old, name]) => renamed(old, name, [])),
      ...(before.provinces ?? []).map(([old, now]) =>
        renamed(`${old.name} (${old.id})`, `${now.name} (${now.id})`, [now.id]),
      ),
      ...specialChanges(then, { engine, map: variant.map }),
      ...ruleChanges(before.variant, variant, engine),
    ];
  }, [pack, entry, variant, engine]);
  const edited = pack.files
    .filter((file, at) => !sameFile(file, pack.original[at]))
    .map(({ path }) => path.slice(pack.folder.length));
  if (edited.length === 0 && !changes?.length) {
    return (
      <p className="soft">
        {pack.name} is as it was opened. What your edits do to the rules will be listed here.
      </p>
    );
  }
  return (
    <div className="stack">
      <p role="status">
        {changes ? (
          <>
            <b>{changes.length > 0 ? counted(changes.length, 'change') : 'No change'}</b> to the rules of{' '}
            {variant.name} since it was opened.
          </>
        ) : (
          `${variant.name} could not be read from the pack as it was opened, so there is nothing to compare it with.`
        )}
      </p>
      <ul className="plain-list problems">
        {changes?.slice(0, MOST).map(({ kind, text, provinces }) => {
          const Icon = ICONS[kind];
          return (
            <li key={text} className={`problem ${kind}`}>
              <button type="button" className="problem-text" onClick={() => markProvinces(provinces)}>
                <Icon size={16} aria-hidden />
                <span className="grow">{text}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {changes && changes.length > MOST && <p className="soft">The first {MOST} are shown.</p>}
      {edited.length > 0 && (
        <div className="row">
          <span className="soft small grow">Edited: {listOf(edited)}</span>
          <Button
            icon={RotateCcw}
            title="They are set aside, under Saved work"
            onClick={() => setEditsAside(pack)}
          >
            Discard all edits
          </Button>
        </div>
      )}
    </div>
  );
});
