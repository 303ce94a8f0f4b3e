import { Plus, Trash2 } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import type { Region } from '../../../core/hexes/board.ts';
import {
  startIn,
  STARTS,
  withRegionRenamed,
  withRegions,
  withStart,
  type Start,
} from '../../../core/hexes/regions.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { counted } from '../../../core/words.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { Select } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { tellUndoable } from '../../ui/notices.ts';
import { typingRun } from '../../work/typing.ts';
import { regionColour } from '../art/ScenarioArt.tsx';
import { edit } from '../state/boards.ts';
import { editBoard } from '../state/editBoard.ts';
import { choose, useHexes } from '../state/store.ts';
import { Swatch } from './Brushes.tsx';

function addRegion(regions: readonly Region[]): void {
  let count = regions.length + 1;
  while (regions.some(({ name }) => name === `Region ${count}`)) count++;
  const name = `Region ${count}`;
  editBoard((board) => withRegions(board, [...regions, { name, hexes: [] }]));
  choose({ brush: { kind: 'region', name, inside: true } });
}

function RegionRow({
  scenario,
  region,
  index,
}: {
  readonly scenario: Scenario;
  readonly region: Region;
  readonly index: number;
}): ReactNode {
  const { name, hexes } = region;
  const { regions = [] } = scenario.board;
  const [typed, setTyped] = useState<string | null>(null);
  const isFree = (text: string): boolean =>
    text !== '' && !regions.some((other) => other !== region && other.name === text);
  const refused = typed !== null && !isFree(typed.trim());
  const rename = ({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    setTyped(value);
    if (!isFree(value.trim())) return;
    edit((before) => withRegionRenamed(before, name, value.trim()), typingRun(nativeEvent));
    const { brush } = useHexes.getState().choices;
    if (brush.kind === 'region' && brush.name === name) choose({ brush: { ...brush, name: value.trim() } });
  };
  const start = startIn(scenario.rules, name);
  const setStart = (value: Start): void =>
    edit(({ rules }) => ({ rules: withStart(rules, name, value) }), {});
  const remove = (): void => {
    edit(({ board, rules }) => ({
      board: withRegions(
        board,
        regions.filter((other) => other !== region),
      ),
      rules: withStart(rules, name, 'anywhere'),
    }));
    tellUndoable(`${name} is removed${start === 'anywhere' ? '' : ', with its start rule'}.`);
  };
  return (
    <li className="stack tight hex-region" style={{ borderColor: regionColour(index) }}>
      <div className="row">
        <input
          type="text"
          className="grow"
          aria-label={`Name of region ${index + 1}`}
          aria-invalid={refused}
          maxLength={40}
          value={typed ?? name}
          onChange={rename}
          onBlur={() => setTyped(null)}
        />
        <Button icon={Trash2} tone="quiet" label={`Remove ${name}`} onClick={remove} />
      </div>
      {refused && (
        <p className="small" role="alert">
          A region needs a name of its own.
        </p>
      )}
      <div className="row hex-palette">
        <Swatch brush={{ kind: 'region', name, inside: true }} name={`Paint ${name}`}>
          Paint
        </Swatch>
        <Swatch brush={{ kind: 'region', name, inside: false }} name={`Erase ${name}`}>
          Erase
        </Swatch>
        <span className="small soft grow">{counted(hexes.length, 'hex', 'hexes')}</span>
        <Select
          label={`Starting in ${name}`}
          values={STARTS}
          value={start}
          name={(value) => (value === 'anywhere' ? 'No start rule' : `Start ${value}`)}
          onChange={setStart}
        />
      </div>
    </li>
  );
}

export function RegionList({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const { regions = [] } = scenario.board;
  return (
    <div className="stack tight" role="group" aria-label="Regions">
      <h3>Regions</h3>
      <ul className="plain-list stack">
        {regions.map((region, index) => (
          <RegionRow key={index} scenario={scenario} region={region} index={index} />
        ))}
      </ul>
      <div className="row">
        <Button icon={Plus} disabled={regions.length >= LIMITS.regions} onClick={() => addRegion(regions)}>
          New region
        </Button>
        <span className="soft small">House rules can name it.</span>
      </div>
    </div>
  );
}
