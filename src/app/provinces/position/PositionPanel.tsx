import { ArrowLeft } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { countedCentres, unitCount } from '../../../core/provinces/centres.ts';
import { nameOf } from '../../../core/provinces/names.ts';
import { unitTypesOf } from '../../../core/provinces/variant.ts';
import { capitalise, counted } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { PowerName } from '../PowerName.tsx';
import { useSituation } from '../selectors.ts';
import { useProvinces, variantKey, choose } from '../store.ts';
import { applyTool, powerIn, setPosition, setTools, useTools, toolsFor } from './tools.ts';
import { UnitsText } from './UnitsText.tsx';

const TOOLS = [
  { value: 'move', label: 'Move' },
  { value: 'add', label: 'Add' },
  { value: 'remove', label: 'Remove' },
  { value: 'owner', label: 'Owner' },
] as const;

export function PositionPanel(): ReactNode {
  const situation = useSituation();
  const { variant, map, position } = situation;
  const { tool, askingCoast, refusal } = useTools();
  const key = useProvinces(variantKey);
  useEffect(() => toolsFor(key), [key, variant]);
  const coasts = askingCoast === null ? undefined : map.find(askingCoast)?.province.berths;
  return (
    <div className="stack">
      <div className="row">
        <Button
          icon={ArrowLeft}
          tone="quiet"
          label="Back to the orders"
          onClick={() => choose({ tab: 'orders' })}
        />
        <h2 className="grow">Set up a position</h2>
      </div>
      <Choice label="Tool" options={TOOLS} value={tool} onChange={(value) => setTools({ tool: value })} />
      {(tool === 'add' || tool === 'owner') && <ToolOptions />}
      {refusal && (
        <Callout tone="no" role="alert" reveal={refusal}>
          {refusal}
        </Callout>
      )}
      {coasts && (
        <Callout tone="info" role="status" reveal={askingCoast}>
          Which coast?
          <div className="chips">
            {coasts.map((berth) => (
              <button key={berth.id} type="button" className="chip" onClick={() => applyTool(berth)}>
                {nameOf(berth)}
              </button>
            ))}
          </div>
        </Callout>
      )}
      <div className="row">
        <Button
          disabled={position.units.length === 0}
          onClick={() => setPosition({ ...position, units: [] }, true)}
        >
          Clear the units
        </Button>
        <Button disabled={position === variant.position} onClick={() => setPosition(null, true)}>
          Back to the start
        </Button>
      </div>
      <dl className="facts">
        {variant.powers.map(({ name }) => (
          <div key={name} className="contents">
            <dt>
              <PowerName power={name} />
            </dt>
            <dd className="small">
              {counted(unitCount(situation, name), 'unit')},{' '}
              {counted(countedCentres(situation, name).length, 'centre')}
            </dd>
          </div>
        ))}
      </dl>
      <UnitsText />
    </div>
  );
}

function ToolOptions(): ReactNode {
  const { variant } = useSituation();
  const { tool, power, type } = useTools();
  const types = unitTypesOf(variant).map((value) => ({ value, label: capitalise(value) }));
  return (
    <div className="row">
      <select
        className="grow"
        aria-label="Power"
        value={tool === 'owner' && power === null ? '' : powerIn(variant, power)}
        onChange={({ target }) => setTools({ power: target.value || null })}
      >
        {variant.powers.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
        {tool === 'owner' && <option value="">Nobody</option>}
      </select>
      {tool === 'add' && (
        <Choice label="Unit" options={types} value={type} onChange={(value) => setTools({ type: value })} />
      )}
    </div>
  );
}
