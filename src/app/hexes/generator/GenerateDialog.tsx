import { Dices } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Aims } from '../../../core/hexes/aims.ts';
import { isDry, type Board } from '../../../core/hexes/board.ts';
import { describeDraft } from '../../../core/hexes/fairness.ts';
import { withPlayerCount, noPieces } from '../../../core/hexes/pieces.ts';
import { regionsNamedBy } from '../../../core/hexes/regions.ts';
import { DEAL_CONSTRAINTS } from '../../../core/hexes/rules/dealing.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import type { Recipe } from '../../../core/hexes/search.ts';
import { archipelago, roundIsland } from '../../../core/hexes/shapes.ts';
import { withRuleSets } from '../../../core/logic/rules.ts';
import { counted } from '../../../core/words.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { WholeNumber } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { freshSeed } from '../../ui/freshSeed.ts';
import { Switch } from '../../ui/Switch.tsx';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { SeatsChoice } from '../panels/SeatsChoice.tsx';
import { addBoard, knownBoards } from '../state/boards.ts';
import { draftOf } from '../state/draft.ts';
import { useSearch } from './useSearch.ts';

const SHAPES = [
  { value: 'same', label: 'This board, shuffled' },
  { value: 'island', label: 'Round island' },
  { value: 'archipelago', label: 'Archipelago' },
] as const;

const MOST_RINGS = 50;

interface Wishes {
  readonly aims: Aims;
  readonly shape: (typeof SHAPES)[number]['value'];
  readonly rings: number;
  readonly seats: number;
  readonly seed: string;
  readonly off: readonly string[];
}

/** The board that one was shuffled from, if it is here. A seed deals from that, and so gives the same board each time. */
function originOf(board: Board): Board {
  const stock = ({ tiles }: Board): string =>
    JSON.stringify([
      tiles.map(({ hex }) => hex),
      ...(['terrain', 'token'] as const).map((key) => tiles.map((tile) => String(tile[key])).sort()),
    ]);
  return (
    knownBoards().find(
      (other) => board.title.startsWith(`${other.title}, seed `) && stock(other) === stock(board),
    ) ?? board
  );
}

/** Only the same board may have the same name. */
function freshlyNamed(board: Board): Board {
  const wanted = board.title;
  const taken = new Set(
    knownBoards().flatMap(({ title, tiles }) =>
      title.startsWith(wanted) && !sameData(tiles, board.tiles) ? title : [],
    ),
  );
  let title = wanted;
  for (let copy = 2; taken.has(title); copy++) title = `${wanted} (${copy})`;
  return { ...board, title };
}

function recipeFor(
  { board: open, pieces, rules }: Scenario,
  { shape, rings, seats, seed, off, aims }: Wishes,
): Recipe {
  const board =
    shape === 'same' ? originOf(open) : shape === 'island' ? roundIsland(rings) : archipelago(rings, seed);
  const scenario = {
    board,
    pieces: {
      ...noPieces(withPlayerCount(pieces, seats).players),
      pirate: shape === 'same' ? pieces.pirate : null,
    },
    // Another shape has no regions for a rule to name.
    rules: withRuleSets(
      {
        ...rules,
        houseRules: rules.houseRules.filter((rule) => shape === 'same' || regionsNamedBy(rule).length === 0),
      },
      shape === 'archipelago' ? ['seafarers'] : [],
    ),
  };
  return { scenario, seed, off, aims };
}

function AimSwitches({
  aims,
  seats,
  onChange,
}: {
  aims: Aims;
  seats: number;
  onChange: (aims: Aims) => void;
}): ReactNode {
  const flag = (key: 'fairSeats' | 'evenResources' | 'plainPorts', words: string): ReactNode => (
    <Switch checked={aims[key] ?? false} onChange={(on) => onChange({ ...aims, [key]: on })}>
      {words}
    </Switch>
  );
  const cap = (richestCorner: number | undefined): void => onChange({ ...aims, richestCorner });
  return (
    <div className="stack tight" role="group" aria-label="Aims">
      <h3>Aim for</h3>
      {flag('fairSeats', `Fair seats: all ${seats} within one pip`)}
      {flag('evenResources', 'Even pips between resources')}
      <div className="row">
        <Switch checked={aims.richestCorner !== undefined} onChange={(on) => cap(on ? 11 : undefined)}>
          A cap on the richest corner
        </Switch>
        {aims.richestCorner !== undefined && (
          <WholeNumber
            label="Most pips at a corner"
            value={aims.richestCorner}
            least={1}
            most={30}
            onChange={cap}
          />
        )}
      </div>
      {flag('plainPorts', 'No 2:1 port beside its own best hexes')}
    </div>
  );
}

export function GenerateDialog({
  scenario,
  aims,
  onClose,
}: {
  scenario: Scenario;
  aims: Aims;
  onClose: () => void;
}): ReactNode {
  const [wishes, setWishes] = useState<Wishes>(() => ({
    shape: 'same',
    rings: 3,
    seats: scenario.pieces.players.length,
    seed: freshSeed(),
    off: [],
    aims,
  }));
  const change = (part: Partial<Wishes>): void => setWishes({ ...wishes, ...part });
  const { reply, isRunning, stop } = useSearch(
    useMemo(() => recipeFor(scenario, wishes), [scenario, wishes]),
  );
  const found = reply && 'scenario' in reply ? reply : null;
  const { shape, rings, seats, seed, off } = wishes;
  const accept = (): void => {
    if (!found) return;
    onClose();
    addBoard({ ...found.scenario, board: freshlyNamed(found.scenario.board) });
  };
  return (
    <Dialog topic="generator" title="Generate a board" wide onClose={onClose}>
      <div className="hex-generator">
        <div className="stack">
          <Choice label="Shape" options={SHAPES} value={shape} onChange={(next) => change({ shape: next })} />
          <div className="row">
            <label className="row">
              Seed
              <input
                type="text"
                size={10}
                value={seed}
                onChange={({ target }) => change({ seed: target.value })}
              />
            </label>
            <Button
              icon={Dices}
              data-repeats
              label="Roll a new seed"
              onClick={() => change({ seed: freshSeed() })}
            />
          </div>
          <div className="row">
            <SeatsChoice seats={seats} onChange={(next) => change({ seats: next })} />
            {shape !== 'same' && (
              <label className="row">
                Rings
                <WholeNumber
                  label="Rings"
                  value={rings}
                  least={1}
                  most={MOST_RINGS}
                  onChange={(next) => change({ rings: next })}
                />
              </label>
            )}
          </div>
          <div className="stack tight" role="group" aria-label="Constraints">
            {DEAL_CONSTRAINTS.map(({ name, title }) => (
              <Switch
                key={name}
                checked={!off.includes(name)}
                onChange={(on) =>
                  change({ off: on ? off.filter((other) => other !== name) : [...off, name] })
                }
              >
                {title}
              </Switch>
            ))}
          </div>
          <AimSwitches aims={wishes.aims} seats={seats} onChange={(next) => change({ aims: next })} />
        </div>
        <div className="stack">
          <div className="hex-preview">
            {reply && 'fault' in reply ? (
              <Callout tone="no" role="alert">
                {reply.fault}
              </Callout>
            ) : (
              found && <Thumbnail board={found.scenario.board} />
            )}
          </div>
          <div className="hex-search" role="status">
            {isRunning ? (
              <div className="row">
                <progress className="grow" aria-label="Search" value={stop ? found?.done : undefined} />
                <Button disabled={!stop} onClick={() => stop?.()}>
                  Stop
                </Button>
              </div>
            ) : (
              found &&
              (found.misses.length > 0 ? (
                <Callout tone="caution">
                  {found.done < 1 ? 'The search was stopped.' : 'No board was found that meets every aim.'}{' '}
                  This is the nearest. {found.misses.join(' ')}
                </Callout>
              ) : (
                <p className="small">{describeDraft(draftOf(found.scenario))}</p>
              ))
            )}
          </div>
        </div>
      </div>
      <div className="row hex-accept">
        <Button tone="primary" disabled={!found || isRunning} onClick={accept}>
          Use this board
        </Button>
        {found && (
          <span className="soft small">
            {counted(found.scenario.board.tiles.filter(isDry).length, 'land hex', 'land hexes')}. The open
            board stays in the gallery.
          </span>
        )}
      </div>
    </Dialog>
  );
}
