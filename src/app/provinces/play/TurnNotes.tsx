import type { ReactNode } from 'react';
import { describeEnding } from '../../../core/provinces/adjudication/describe.ts';
import { formatPhase, samePhase } from '../../../core/provinces/phase.ts';
import { counted, listOf } from '../../../core/words.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { currentRules, useDerived, useSituation } from '../selectors.ts';
import { ruleGame, setGameRules, showTurn, startGameHere } from './actions.ts';
import { viewedCase } from './caseRuns.ts';
import { type Play, type Turn, otherOutcomesOf } from './replay.ts';

/** "France takes Spain and Belgium. Italy takes Tunis." */
export function capturesIn({ situation: { map }, adjudication: { captures } }: Turn, verb: string): string {
  const names = (power: string): string[] =>
    captures.filter(({ to }) => to === power).map(({ centre }) => map.province(centre).name);
  return [...new Set(captures.map(({ to }) => to))]
    .map((power) => `${power} ${verb} ${listOf(names(power))}.`)
    .join(' ');
}

/** The sliders are at a phase in which the game has no turn. */
export function Elsewhere({ play: { turns, elsewhere } }: { readonly play: Play }): ReactNode {
  const latest = turns.at(-1);
  if (!elsewhere || !latest) return null;
  return (
    <Callout tone="info">
      <div className="stack">
        The map shows the borders of {formatPhase(elsewhere)}. Your game is safe, and waits at{' '}
        {formatPhase(latest.situation.phase)}.
        <div className="row">
          <Button tone="primary" onClick={() => showTurn(-1)}>
            Back to the game
          </Button>
          {!viewedCase() && (
            <Button title="Sets this game aside, under Saved work" onClick={startGameHere}>
              Start a new game here
            </Button>
          )}
        </div>
      </div>
    </Callout>
  );
}

/** What the turn before brought about, and what changing this one would do. */
export function TurnNotes({ play: { game, turns, index } }: { readonly play: Play }): ReactNode {
  const rules = useDerived(currentRules);
  const explored = useSituation().position.units;
  const before = turns[index - 1];
  const shifted = turns.find(
    ({ written: { phase }, items, situation }) =>
      phase && items.length > 0 && !samePhase(phase, situation.phase),
  );
  const ending = turns.slice(0, index).find(({ adjudication }) => adjudication.ending)?.adjudication.ending;
  const later = turns.length - 1 - index;
  const setUpSince =
    !viewedCase() &&
    !game.turns[0]?.record &&
    !turns.some(({ situation }) => sameData(situation.position.units, explored));
  return (
    <>
      {shifted?.written.phase && (
        <Callout tone="caution" role="status">
          The game now runs differently, after a change to the variant or the rules. The orders of turn{' '}
          {turns.indexOf(shifted) + 1} were written for {formatPhase(shifted.written.phase)}, and now fall in{' '}
          {formatPhase(shifted.situation.phase)}. Take the change back to have the game as it was.
        </Callout>
      )}
      {ending && (
        <Callout tone="yes" role="status">
          <strong>{describeEnding(ending)}</strong> You may play on.
        </Callout>
      )}
      {before && before.adjudication.captures.length > 0 && (
        <p className="small">{capturesIn(before, 'took')}</p>
      )}
      {later > 0 && (
        <p className="small soft">
          Change an order to start a new line. This one keeps its {counted(later, 'later turn')}.
        </p>
      )}
      {!sameData(game.rules, rules) && (
        <Callout tone="info">
          This game keeps its own rules, which differ from those in the Rules tab.{' '}
          <button type="button" className="link-button" onClick={() => setGameRules(rules)}>
            Play it under those
          </button>
        </Callout>
      )}
      {setUpSince && (
        <p className="small soft">The Explore tab holds another position. New game starts from that one.</p>
      )}
    </>
  );
}

/** The rulebook choices that the turn hangs on. */
export function ChoiceNotes({ turn }: { readonly turn: Turn }): ReactNode {
  return otherOutcomesOf(turn).map((other) => (
    <Callout key={other.choice.id} tone="caution">
      This turn hangs on a rulebook choice: {other.choice.topic}.{' '}
      <button type="button" className="link-button" onClick={() => ruleGame(other)}>
        Rule this game the other way
      </button>
    </Callout>
  ));
}
