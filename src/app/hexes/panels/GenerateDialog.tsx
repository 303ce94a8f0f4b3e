import { Dices } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { isDry, type Board, asLaidOut } from '../../../core/hexes/board.ts';
import { createDealer, DealError, generateBoard } from '../../../core/hexes/generate.ts';
import { noPieces } from '../../../core/hexes/pieces.ts';
import { DEAL_CONSTRAINTS } from '../../../core/hexes/rules/dealing.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { archipelago, roundIsland } from '../../../core/hexes/shapes.ts';
import { withRuleSets } from '../../../core/logic/rules.ts';
import { counted } from '../../../core/words.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { WholeNumber } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { addBoard, knownBoards } from '../state/boards.ts';

const SHAPES = [
  { value: 'same', label: 'This board, shuffled' },
  { value: 'island', label: 'Round island' },
  { value: 'archipelago', label: 'Archipelago' },
] as const;

const MOST_RINGS = 50;

interface Recipe {
  readonly shape: (typeof SHAPES)[number]['value'];
  readonly rings: number;
  readonly seed: string;
  readonly off: readonly string[];
}

const freshSeed = (): string => String(Math.floor(Math.random() * 90_000) + 10_000);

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
function freshlyNamed(board: Board, wanted: string): Board {
  const taken = new Set(
    knownBoards().flatMap(({ title, tiles }) =>
      title.startsWith(wanted) && !sameData(tiles, board.tiles) ? title : [],
    ),
  );
  let title = wanted;
  for (let copy = 2; taken.has(title); copy++) title = `${wanted} (${copy})`;
  return { ...board, title };
}

function cook(
  { board: open, pieces, rules }: Scenario,
  { shape, rings, seed, off }: Recipe,
): Scenario | DealError {
  const outline =
    shape === 'same' ? originOf(open) : shape === 'island' ? roundIsland(rings) : archipelago(rings, seed);
  try {
    const dealt = generateBoard(outline, seed, createDealer(off));
    const robber = dealt.tiles.find(({ terrain }) => terrain === 'desert')?.hex ?? null;
    return {
      board: freshlyNamed(asLaidOut(dealt), `${outline.title}, seed ${seed}`),
      pieces: { ...noPieces(pieces.players), robber, pirate: shape === 'same' ? pieces.pirate : null },
      rules: withRuleSets(rules, shape === 'archipelago' ? ['seafarers'] : []),
    };
  } catch (error) {
    if (error instanceof DealError) return error;
    throw error;
  }
}

export function GenerateDialog({
  scenario,
  onClose,
}: {
  scenario: Scenario;
  onClose: () => void;
}): ReactNode {
  const [recipe, setRecipe] = useState<Recipe>(() => ({
    shape: 'same',
    rings: 3,
    seed: freshSeed(),
    off: [],
  }));
  const change = (part: Partial<Recipe>): void => setRecipe({ ...recipe, ...part });
  const settled = useDeferredValue(recipe);
  const result = useMemo(() => cook(scenario, settled), [scenario, settled]);
  const { shape, rings, seed, off } = recipe;
  const accept = (): void => {
    if (result instanceof DealError) return;
    onClose();
    addBoard(result);
  };
  return (
    <Dialog title="Generate a board" onClose={onClose}>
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
              onChange={(on) => change({ off: on ? off.filter((other) => other !== name) : [...off, name] })}
            >
              {title}
            </Switch>
          ))}
        </div>
        <div className="hex-preview">
          {result instanceof DealError ? (
            <Callout tone="no" role="alert">
              {result.message}
            </Callout>
          ) : (
            <Thumbnail board={result.board} />
          )}
        </div>
        <div className="row">
          <Button
            tone="primary"
            disabled={result instanceof DealError || settled !== recipe}
            onClick={accept}
          >
            Use this board
          </Button>
          {!(result instanceof DealError) && (
            <span className="soft small">
              {counted(result.board.tiles.filter(isDry).length, 'land hex', 'land hexes')}. The open board
              stays in the gallery.
            </span>
          )}
        </div>
      </div>
    </Dialog>
  );
}
