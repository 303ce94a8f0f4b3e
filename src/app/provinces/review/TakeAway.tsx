import { Check, Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { explainResult } from '../../../core/provinces/adjudication/describe.ts';
import type { OrderResult } from '../../../core/provinces/adjudication/results.ts';
import { powerOf } from '../../../core/provinces/order.ts';
import { describeOrder } from '../../../core/provinces/orderWords.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { involvedIn } from '../../../core/provinces/review/involved.ts';
import { describeDisagreement } from '../../../core/provinces/review/record.ts';
import { goalsOf } from '../../../core/provinces/review/wouldHaveWorked.ts';
import { writeGameText } from '../../../formats/games/writeGame.ts';
import { packWork, writeLink } from '../../../formats/links/writeLink.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/download.ts';
import { notify, reportError } from '../../ui/notices.ts';
import { provinceLink } from '../link.ts';
import { currentPlay, type Turn } from '../play/replay.ts';
import { asideOn } from '../play/Results.tsx';
import { currentScene } from '../selectors.ts';
import { searchFor } from './Remedies.tsx';
import { disagreementsAt } from './reviewing.ts';

/** Says on the button that it worked. Where the browser refuses, the text is shown to be copied by hand. */
function CopyButton({
  text,
  children,
}: {
  readonly text: () => string | Promise<string>;
  readonly children: string;
}): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    const written = await text();
    try {
      await navigator.clipboard.writeText(written);
      setOutcome({ text: written, copied: true });
    } catch {
      setOutcome({ text: written, copied: false });
    }
  };
  return (
    <>
      <Button
        icon={outcome?.copied ? Check : Copy}
        onClick={() => void copy().catch(reportError)}
        onBlur={() => outcome?.copied && setOutcome(null)}
      >
        <span aria-live="polite">{outcome?.copied ? 'Copied' : children}</span>
      </Button>
      {outcome?.copied === false && (
        <textarea
          className="orders-text whole-row"
          aria-label="The browser would not copy this. Copy it yourself"
          readOnly
          rows={5}
          value={outcome.text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}

async function saveForPython(): Promise<void> {
  const { writePythonGame } = await import('../../../formats/games/writePythonGame.ts');
  const { entry, pack } = currentScene();
  const { game, turns } = currentPlay();
  const { text, map } = writePythonGame(
    { ...entry, document: { ...entry.document, rules: game.rules } },
    turns,
  );
  download(`${map}-game.json`, text, 'application/json');
  if (!pack.bundled || map !== 'standard')
    notify(
      'caution',
      `The Python package needs the map "${map}" for this game. Export the variant to DPjudge to get it.`,
    );
}

/** The line on screen, to take elsewhere. */
export function TakeAway(): ReactNode {
  return (
    <div className="row game-tools">
      <CopyButton text={() => writeGameText(currentPlay().turns, currentPlay().game.pasted?.unread)}>
        Copy as text
      </CopyButton>
      <Button
        icon={Download}
        title="A saved game for the Python package “diplomacy”"
        onClick={() => void saveForPython().catch(reportError)}
      >
        Save as JSON
      </Button>
    </div>
  );
}

/** A link to this turn alone, which is short enough for a post. */
async function linkTo({ situation: { phase, position }, written }: Turn): Promise<string> {
  const turns = [{ ...written, id: 1, parent: null, start: undefined }];
  const items = provinceLink
    .shared(false)
    .map((item) =>
      item.kind === 'game'
        ? { ...item, game: { rules: item.game.rules, start: { phase, position }, turns } }
        : item,
    );
  const fields = { ...provinceLink.fields(), line: '', compare: '' };
  return new URL(writeLink({ board: 'provinces', fields }, await packWork(items)), location.href).href;
}

async function forumText(turn: Turn, result: OrderResult): Promise<string> {
  const { situation, adjudication } = turn;
  const line = (each: OrderResult): string =>
    `${powerOf(each.order)}: ${describeOrder(situation, each.order)}${asideOn(each)}.`;
  const remedies = goalsOf(result).flatMap((goal) => searchFor(turn, goal).remedies.slice(0, 1));
  return [
    `${situation.variant.name}, ${formatPhase(situation.phase)}. ${line(result)}`,
    explainResult(situation, result, adjudication),
    ...disagreementsAt(turn).flatMap((each) => (each.result === result ? describeDisagreement(each) : [])),
    ...involvedIn(result, adjudication).map((other) => `- ${line(other)}`),
    ...remedies.map(
      ({ changes }) =>
        `What would have worked: ${changes.map((order) => describeOrder(situation, order)).join('; ')}.`,
    ),
    await linkTo(turn),
  ].join('\n');
}

export function ForumCopy({
  turn,
  result,
}: {
  readonly turn: Turn;
  readonly result: OrderResult;
}): ReactNode {
  return (
    <div className="row">
      <CopyButton text={() => forumText(turn, result)}>Copy for a forum</CopyButton>
    </div>
  );
}
