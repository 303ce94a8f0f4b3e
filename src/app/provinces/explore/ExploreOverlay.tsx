import type { ReactNode } from 'react';
import { isLegal } from '../../../core/provinces/judge.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { BuildSites } from '../map/BuildSites.tsx';
import { Pieces } from '../map/Pieces.tsx';
import { usePointer } from '../pointer.ts';
import { useScene, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { buildsIn } from './builds.ts';
import { type Selection, useSelection } from './selection.ts';
import { useTyped } from './typed.ts';
import { useAnswers } from '../useAnswers.ts';

/** The selected province, and those that its unit may and may not enter. */
export function ExploreUnderlay(): ReactNode {
  const { geography } = useScene();
  const selection = useSelection();
  const showReach = useProvinces((choices) => choices.showReach);
  const target = useProvinces((choices) => choices.target);
  if (!selection) return null;
  const looks = new Map<string, string>();
  // The legal orders come first, so they settle the look of a province with two coasts.
  for (const { order, reason, futile } of showReach ? [] : selection.orders.toReversed()) {
    if (order.type === 'move' || order.type === 'retreat')
      looks.set(provinceIdOf(order.to), futile ? 'futile' : reason === null ? 'legal' : 'refused');
  }
  if (target) looks.set(provinceIdOf(target), `${looks.get(provinceIdOf(target)) ?? ''} target`);
  looks.set(selection.province.id, 'selected');
  return [...looks].map(([id, look], index) => (
    <path key={index} className={`province-outline ${look}`} d={geography.outline(id)} />
  ));
}

export function ExploreOverlay(): ReactNode {
  const situation = useSituation();
  const { position } = situation;
  const selection = useSelection();
  const showReach = useProvinces((choices) => choices.showReach);
  const answers = useAnswers(selection !== null);
  const Marks = showReach ? answers?.ReachShading : answers?.TransitMarks;
  return (
    <>
      <g aria-hidden>
        {selection && Marks && <Marks selection={selection} />}
        <BuildSites builds={[...buildsIn(situation).values()].flatMap(({ legal }) => legal)} />
        <AskedOrders selection={selection} />
      </g>
      <Pieces position={position} selected={selection?.province.id} />
    </>
  );
}

/** The order that is typed, and the one that is pointed at in the panel. */
function AskedOrders({ selection }: { readonly selection: Selection | null }): ReactNode {
  const typed = useTyped();
  const pointed = usePointer(({ order }) => order);
  const asked = [
    ...(typed && !(typed instanceof NotationError) ? [typed] : []),
    ...(selection?.orders
      .filter(({ order }) => order === pointed)
      .map(({ order }) => ({ order, situation: selection.situation })) ?? []),
  ];
  const answers = useAnswers(asked.length > 0);
  return (
    answers &&
    asked.map(({ order, situation }, index) => (
      <g key={index} className="asked-order">
        <answers.OrderArrow situation={situation} order={order} legal={isLegal(situation, order)} />
      </g>
    ))
  );
}
