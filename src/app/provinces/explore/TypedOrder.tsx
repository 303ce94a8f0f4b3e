import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Variant } from '../../../core/provinces/variant.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { Button } from '../../ui/Button.tsx';
import { useScene } from '../selectors.ts';
import { choose, useProvinces } from '../store.ts';
import { useTyped } from './typed.ts';
import { useAnswers } from '../useAnswers.ts';

/** A move that the variant's first unit could try. */
export function exampleOrder({ position, map }: Variant): string {
  const [unit] = position.units;
  const exit = unit && map.location(unit.at).exits[unit.type][0];
  return exit
    ? formatOrder({ type: 'move', unit, to: exit.id })
    : `A ${map.provinces.find(({ kind }) => kind !== 'sea')?.id ?? 'par'} H`;
}

export function TypedOrder(): ReactNode {
  const text = useProvinces((choices) => choices.typedOrder);
  const typed = useTyped();
  const answers = useAnswers(typed !== null);
  const example = exampleOrder(useScene().variant);
  // Half an order is no mistake, so what cannot be read is put softly until the typing stops.
  const [typing, setTyping] = useState(false);
  return (
    <div className="stack tight typed-order">
      <div className="row">
        <input
          className="grow"
          type="search"
          aria-label="Type an order"
          placeholder={`Is it legal? ${example}`}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => {
            setTyping(true);
            choose({ typedOrder: target.value });
          }}
          onKeyDown={({ key }) => key === 'Enter' && setTyping(false)}
          onBlur={() => setTyping(false)}
        />
        <Button icon={Pencil} title="Set up a position" onClick={() => choose({ tab: 'position' })}>
          Position
        </Button>
      </div>
      {typed && answers && <answers.TypedAnswer typed={typed} typing={typing} />}
    </div>
  );
}
