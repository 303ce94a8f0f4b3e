import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { usePointer } from '../pointer.ts';
import { choose, select, useProvinces } from '../store.ts';
import { orderToward, type Selection } from './selection.ts';
import { VerdictCard } from './VerdictCard.tsx';

/** The answer for the province under the pointer, or else for the one that was last clicked. */
export function WhyNot({ selection }: { readonly selection: Selection }): ReactNode {
  const pointed = usePointer(({ place }) => place);
  const pinned = useProvinces(({ target }) => target);
  const [asked] = [pointed, pinned].flatMap((id) => {
    const place = id === null ? undefined : selection.situation.map.find(id);
    const order = place && orderToward(selection, place);
    return order ? { place, order } : [];
  });
  if (!asked) return null;
  const { place, order } = asked;
  return (
    <section className="why-not stack tight" aria-label="Why, or why not" tabIndex={0}>
      {place.id === pinned && (
        <div className="row">
          <button type="button" className="link-button small grow" onClick={() => select(place.province.id)}>
            Look at {place.province.name}
          </button>
          <Button icon={X} label="Close the answer" tone="quiet" onClick={() => choose({ target: null })} />
        </div>
      )}
      <VerdictCard situation={selection.situation} order={order} />
    </section>
  );
}
