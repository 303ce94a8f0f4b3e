import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { judge } from '../../../core/provinces/judge.ts';
import { nameOf, nationalUnit } from '../../../core/provinces/names.ts';
import type { UnitOrder } from '../../../core/provinces/order.ts';
import { MUST_DISBAND, transformationOf } from '../../../core/provinces/orderWords.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { capitalise, withArticle } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { candidates, give, type Giving, setGiving, type Verb } from './giving.ts';

const VERBS: readonly Verb[] = ['move', 'support', 'convoy'];

function choiceLabel({ map }: Situation, order: UnitOrder): string {
  const name = (id: string): string => nameOf(map.location(id));
  if ('from' in order)
    return order.to === null ? `${name(order.from)} to hold` : `${name(order.from)} to ${name(order.to)}`;
  if (order.type === 'retreat') return `Retreat to ${name(order.to)}`;
  if ('to' in order) return `${name(order.to)}${order.type === 'move' && order.byConvoy ? ' by convoy' : ''}`;
  if (order.type === 'hold' && order.transforms)
    return capitalise(transformationOf(map, order.unit, order.transforms)).replace('Becomes', 'Become');
  if (order.type !== 'build') return capitalise(order.type);
  return `Build ${withArticle(order.unit.type)} in ${name(order.unit.at)}`;
}

/** The legal orders of the chosen unit or build site. */
export function OrderPicker({ giving }: { readonly giving: Giving }): ReactNode {
  const { situation, province, piece, legal, verb } = giving;
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // Whoever chose the unit in the panel goes on in the panel.
    const fromPanel = document.activeElement?.closest('.play');
    if (fromPanel) section.current?.focus();
    section.current?.scrollIntoView({
      block: matchMedia('(max-width: 760px)').matches ? 'start' : 'nearest',
    });
  }, [province]);
  const verbs = VERBS.filter((value) => value === 'move' || legal.some(({ type }) => type === value));
  const title = piece
    ? `${capitalise(nationalUnit(situation.variant, piece))} in ${nameOf(piece.location)}`
    : province.name;

  return (
    <section ref={section} className="order-picker stack" tabIndex={-1} aria-label={`Orders for ${title}`}>
      <div className="row">
        <strong className="grow">{title}</strong>
        <Button icon={X} label="Cancel" tone="quiet" onClick={() => setGiving(null)} />
      </div>
      <div className="row">
        {verbs.length > 1 && (
          <Choice
            label="Order"
            options={verbs.map((value) => ({ value, label: capitalise(value) }))}
            value={verb}
            onChange={(value) => setGiving({ ...giving, verb: value, helped: null, goal: null })}
          />
        )}
        {legal
          .filter((order) => !('to' in order))
          .map((order, index) => (
            <Button key={index} onClick={() => give(order)}>
              {choiceLabel(situation, order)}
            </Button>
          ))}
      </div>
      <div className="chips" role="group" aria-label="Legal orders">
        {candidates(giving).map((order, index) => (
          <button key={index} type="button" className="chip" onClick={() => give(order)}>
            {choiceLabel(situation, order)}
          </button>
        ))}
      </div>
      {situation.phase.phase === 'retreat' && !legal.some(({ type }) => type === 'retreat') && (
        <p>{MUST_DISBAND}</p>
      )}
      {giving.refused
        .filter((order) => order.type === 'retreat')
        .map((order) => (
          <div key={order.to} className="small soft">
            {judge(situation, order).reason}
          </div>
        ))}
    </section>
  );
}
