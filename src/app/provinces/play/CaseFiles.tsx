import { Check, CircleHelp, X } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { counted, listOf } from '../../../core/words.ts';
import { describeDifference, differencesBetween } from '../../../formats/cases/runCase.ts';
import { baseName } from '../../../formats/files.ts';
import { describePlace } from '../../../formats/InputError.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useDerived } from '../selectors.ts';
import {
  closeCaseFile,
  currentCaseRuns,
  leaveCase,
  viewCase,
  viewedCase,
  type ListedCase,
  type ListedFile,
} from './caseRuns.ts';
import { usePlay } from './replay.ts';

const CaseRow = memo(function CaseRow({ listed }: { readonly listed: ListedCase }): ReactNode {
  const { text, run } = listed;
  const current = useDerived(() => viewedCase() === listed);
  const [Icon, word] = !run ? [CircleHelp, 'Not run'] : run.passed ? [Check, 'Passes'] : [X, 'Fails'];
  return (
    <li className="result" data-status={!run ? 'unread' : run.passed ? 'succeeded' : 'failed'}>
      <Icon size={16} role="img" aria-label={word} />
      <div className="grow">
        {'pack' in listed ? (
          <button
            type="button"
            className="link-button"
            aria-current={current}
            onClick={() => viewCase(listed)}
          >
            {text.name}
          </button>
        ) : (
          text.name
        )}
        {run?.error && <div className="small">{run.error.message}</div>}
      </div>
    </li>
  );
});

function CaseList({ file, cases }: ListedFile): ReactNode {
  const [onlyFailures, setOnlyFailures] = useState(false);
  const failures = cases.filter(({ run }) => run && !run.passed);
  const passed = cases.filter(({ run }) => run?.passed).length;
  const unrun = cases.filter(({ run }) => !run);
  const missing = [...new Set(unrun.map(({ text }) => text.variant?.text ?? ''))];
  const name = baseName(file.path);
  return (
    <section className="case-file stack tight" aria-label={`Cases in ${name}`}>
      <div className="row">
        <strong className="grow">{name}</strong>
        <span
          className={`tag ${failures.length > 0 ? 'no' : unrun.length > 0 ? 'caution' : 'yes'}`}
          role="status"
        >
          {passed} passed, {failures.length} failed
        </span>
        <Button
          icon={X}
          tone="quiet"
          label={`Close ${name} and set it aside`}
          onClick={() => closeCaseFile(file)}
        />
      </div>
      {unrun.length > 0 && (
        <Callout tone="caution">
          To run {counted(unrun.length, 'case')}, open the pack that holds {listOf(missing)}.
        </Callout>
      )}
      {file.warnings.slice(0, 5).map(({ line, text }) => (
        <Callout key={line} tone="caution">
          {describePlace({ file: name, line })}: {text}
        </Callout>
      ))}
      {file.warnings.length > 5 && (
        <span className="small soft">And {counted(file.warnings.length - 5, 'more warning')}.</span>
      )}
      {failures.length > 0 && (
        <Switch checked={onlyFailures} onChange={setOnlyFailures}>
          Only failures
        </Switch>
      )}
      <ul className="plain-list" tabIndex={0} aria-label="Cases">
        {(onlyFailures && failures.length > 0 ? failures : cases).map((listed) => (
          <CaseRow key={listed.text.line} listed={listed} />
        ))}
      </ul>
    </section>
  );
}

export const CaseFiles = memo(function CaseFiles(): ReactNode {
  return useDerived(currentCaseRuns).map((listed) => <CaseList key={listed.file.path} {...listed} />);
});

/** How the case on the map compares with what it expects, with its orders as they are now. */
export function CaseVerdict(): ReactNode {
  const viewed = useDerived(viewedCase);
  const [first] = usePlay().turns;
  if (!viewed || !first) return null;
  const differences = differencesBetween(viewed.run.expected, first.adjudication.position);
  const passes = differences.length === 0;
  return (
    <Callout tone={passes ? 'yes' : 'no'} role="status">
      <strong>Case {viewed.text.name}</strong>{' '}
      {passes ? 'comes out as expected.' : 'does not come out as expected.'}
      {differences.map(describeDifference).map((line) => (
        <div key={line} className="small">
          {line}
        </div>
      ))}
      <div>
        <button type="button" className="link-button" onClick={leaveCase}>
          Back to your own game
        </button>
      </div>
    </Callout>
  );
}
