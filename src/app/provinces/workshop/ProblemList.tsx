import { CircleX, Info, TriangleAlert, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Fix } from '../../../checks/problem.ts';
import type { PackProblem } from '../../../checks/provinces/ProblemList.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import type { LibraryPack } from '../library.ts';
import { AddFiles } from './AddFiles.tsx';
import { makeEdits } from './editing.ts';
import type { Checked } from './useChecked.ts';
import { setWorkshop, useWorkshop } from './workshopView.ts';

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info };
const PAGE = 50;

interface Props {
  readonly pack: LibraryPack;
  readonly checked: Checked;
  readonly problems: readonly PackProblem[];
  readonly onShow: (problem: PackProblem) => void;
}

export function ProblemList({ pack, checked, problems, onShow }: Props): ReactNode {
  const [most, setMost] = useState(PAGE);
  const source = useWorkshop((view) => view.source);
  const mend = ({ edits }: Fix): void => {
    // The button is about to go, and in a dialog no panel keeps the keyboard's place.
    document.activeElement?.closest<HTMLElement>('[tabindex="-1"]')?.focus();
    setWorkshop({ marked: [] });
    makeEdits(pack, checked.files, edits);
  };
  return (
    <ul className="plain-list problems">
      {problems.slice(0, most).map((problem) => {
        const { severity, code, message, file, line, fixes = [] } = problem;
        const Icon = ICONS[severity];
        const current = source?.file === file && source.line === line;
        return (
          <li
            key={`${file} ${line} ${message}`}
            className={`problem ${severity}`}
            data-problem={code}
            data-current={current || undefined}
          >
            <button type="button" className="problem-text" onClick={() => onShow(problem)}>
              <Icon size={16} aria-hidden />
              <span className="grow">
                {message}
                <span className="soft small problem-place">
                  <b>{capitalise(severity)}</b> · {file.slice(pack.folder.length)}, line {line} ·{' '}
                  <code>{code}</code>
                </span>
              </span>
            </button>
            {!pack.bundled && /" is missing/.test(message) && (
              <div className="row problem-fixes">
                <AddFiles pack={pack} />
              </div>
            )}
            {fixes.length > 0 && (
              <div className="row problem-fixes">
                {fixes.map((fix, at) => (
                  <Button key={at} icon={Wrench} onClick={() => mend(fix)}>
                    {fix.label}
                  </Button>
                ))}
              </div>
            )}
          </li>
        );
      })}
      {problems.length > most && (
        <li>
          <Button onClick={() => setMost(most + PAGE * 4)}>
            Show more of the {problems.length.toLocaleString('en')}
          </Button>
        </li>
      )}
    </ul>
  );
}
