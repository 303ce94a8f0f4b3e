import type { ReactNode } from 'react';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { Callout } from '../../ui/Callout.tsx';
import { Choices } from '../Choices.tsx';
import { usePointer } from '../pointer.ts';
import { choose, useProvinces } from '../store.ts';
import type { Typed } from './readTyped.ts';
import { VerdictCard } from './VerdictCard.tsx';

const retype = (typedOrder: string): void => choose({ typedOrder });

/** The verdict on a typed order, or why it cannot be read. One that was picked from a list is answered beside that list. */
export function TypedAnswer({
  typed,
  typing,
}: {
  readonly typed: NonNullable<Typed>;
  readonly typing: boolean;
}): ReactNode {
  const listed = usePointer((pointing) => pointing.listed) === useProvinces(({ typedOrder }) => typedOrder);
  if (typed instanceof NotationError)
    return (
      <Callout tone={typing ? 'info' : 'caution'} role={typing ? 'status' : 'alert'}>
        {typed.message}
        <Choices choices={typed.choices} onChoose={retype} />
      </Callout>
    );
  return (
    !listed && (
      <VerdictCard situation={typed.situation} order={typed.order}>
        <Choices question="Do you mean" choices={typed.rereadings} onChoose={retype} />
      </VerdictCard>
    )
  );
}
