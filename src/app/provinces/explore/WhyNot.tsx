import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { Button } from '../../ui/Button.tsx';
import { usePointer } from '../pointer.ts';
import { useProvinces, choose, select } from '../store.ts';
import { orderToward, type Selection } from './selection.ts';
import { useTyped } from './typed.ts';
import { VerdictCard } from './VerdictCard.tsx';

/** The answer for the province under the pointer, or else for what was last clicked on the map or in a list. */
export function WhyNot({ selection }: { readonly selection: Selection | null }): ReactNode {
  const pointed = usePointer(({ place }) => place);
  const pinned = useProvinces(({ target }) => target);
  const typed = useTyped();
  const listed = usePointer((pointing) => pointing.listed) === useProvinces(({ typedOrder }) => typedOrder);
  const [asked] = [pointed, pinned].flatMap((id) => {
    const place = id === null ? undefined : selection?.situation.map.find(id);
    const order = selection && place && orderToward(selection, place);
    return order ? { place, order, situation: selection.situation } : [];
  });
  const answer = asked ?? (listed && !(typed instanceof NotationError) ? typed : null);
  // The answer takes room from the list, which must still show what was clicked.
  useEffect(() => {
    if (listed) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [listed, typed]);
  if (!answer) return null;
  const close = (): void => choose(asked ? { target: null } : { typedOrder: '' });
  return (
    <section className="why-not stack tight" aria-label="Why, or why not" tabIndex={0}>
      {(!asked || asked.place.id === pinned) && (
        <Button icon={X} className="why-not-close" label="Close the answer" tone="quiet" onClick={close} />
      )}
      <VerdictCard situation={answer.situation} order={answer.order}>
        {asked?.place.id === pinned && (
          <button type="button" className="link-button small" onClick={() => select(asked.place.province.id)}>
            Look at {asked.place.province.name}
          </button>
        )}
      </VerdictCard>
    </section>
  );
}
