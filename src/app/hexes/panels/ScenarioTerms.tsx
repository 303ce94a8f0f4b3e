import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Board, SetUp } from '../../../core/hexes/board.ts';
import { pieceCount } from '../../../core/hexes/pieces.ts';
import { stock } from '../../../core/hexes/rules/stock.ts';
import { HEX_RULEBOOK } from '../../../core/hexes/scenario.ts';
import { robberAtStart, setUpTurn } from '../../../core/hexes/setUp.ts';
import { describeIslandBonus, kindsInPlay } from '../../../core/hexes/sheet.ts';
import { piecePlural, termsOf } from '../../../core/hexes/terms.ts';
import { withRuleSet } from '../../../core/logic/rules.ts';
import { capitalise } from '../../../core/words.ts';
import { WholeNumber } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { typingRun } from '../../work/typing.ts';
import { edit } from '../state/boards.ts';
import { editBoard } from '../state/editBoard.ts';
import type { Table } from '../state/table.ts';

function change(parts: Partial<Board>, run?: object): void {
  editBoard((board) => ({ ...board, ...parts }), run);
}

/** The goal, each player's pieces, and the bonus for new islands. */
export function ScenarioTerms({
  table: {
    scenario: { board },
    engine,
  },
}: {
  readonly table: Table;
}): ReactNode {
  const { goal, stock: box, islandBonus } = termsOf(board);
  const setBonus = (bonus: readonly number[], run?: object): void => change({ islandBonus: bonus }, run);
  return (
    <>
      <h3>Goal and pieces</h3>
      <div className="short-fields">
        <label>
          Points to win{' '}
          <WholeNumber
            label="Points to win"
            value={goal}
            least={1}
            most={999}
            onChange={(value) => change({ goal: value }, typingRun())}
          />
        </label>
        {kindsInPlay(engine).map((kind) => (
          <label key={kind}>
            {capitalise(piecePlural(kind))}
            <WholeNumber
              label={`${capitalise(piecePlural(kind))} for each player`}
              value={box[kind]}
              least={0}
              most={999}
              onChange={(value) => change({ stock: { ...board.stock, [kind]: value } }, typingRun())}
            />
          </label>
        ))}
      </div>
      <Switch
        checked={engine.ruleSets.includes(stock)}
        onChange={(on) => edit(({ rules }) => ({ rules: withRuleSet(HEX_RULEBOOK, rules, stock.id, on) }))}
      >
        Pieces run out
      </Switch>
      <h3>Points for new islands</h3>
      <div className="row">
        {islandBonus.map((points, at) => (
          <WholeNumber
            key={at}
            label={`Points for new island ${at + 1}`}
            value={points}
            least={-99}
            most={99}
            onChange={(value) => setBonus(islandBonus.with(at, value), typingRun())}
          />
        ))}
        <Button
          icon={Plus}
          data-repeats
          label="Add a bonus"
          disabled={islandBonus.length >= 9}
          onClick={() => setBonus([...islandBonus, 1])}
        />
        <Button
          icon={Minus}
          label="Remove the last bonus"
          disabled={islandBonus.length === 0}
          onClick={() => setBonus(islandBonus.slice(0, -1))}
        />
      </div>
      <p className="soft small">
        {islandBonus.length > 0 ? describeIslandBonus(islandBonus) : 'A new island scores nothing extra.'}
      </p>
    </>
  );
}

/** House rules that change the set-up, and not where a piece may go. */
export function SetUpSwitches({ board: { setUp } }: { readonly board: Board }): ReactNode {
  const set =
    (key: keyof SetUp) =>
    (on: boolean): void =>
      edit(({ board: { setUp: before, ...rest }, pieces }) => {
        const chosen = Object.entries({ ...before, [key]: on }).filter(([, value]) => value);
        const board = chosen.length > 0 ? { ...rest, setUp: Object.fromEntries(chosen) } : rest;
        // In a game under way the robber stays where it has been moved.
        const isStart = pieceCount(pieces) === 0 || setUpTurn(pieces) !== null;
        return {
          board,
          pieces: key === 'withoutRobber' && isStart ? { ...pieces, robber: robberAtStart(board) } : pieces,
        };
      });
  return (
    <div className="stack tight" role="group" aria-label="Set-up">
      <h3>Set-up</h3>
      <Switch checked={setUp?.secondIsCity ?? false} onChange={set('secondIsCity')}>
        The second starting piece is a city
      </Switch>
      <Switch checked={setUp?.withoutRobber ?? false} onChange={set('withoutRobber')}>
        The robber starts off the board
      </Switch>
      <p className="soft small">For a hex with two tokens, use the brushes in the Workshop tab.</p>
    </div>
  );
}
