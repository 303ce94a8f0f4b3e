import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { BorderFacts } from '../BorderFacts.tsx';
import { type Frontier, frontiersOf, stateOf } from '../borderStates.ts';
import type { Mode } from '../Mode.ts';
import { usePointer } from '../pointer.ts';
import { useSituation } from '../selectors.ts';
import { PlaceFacts } from './PlaceFacts.tsx';

const OFFSET = 16;

/** Says what the pointer is on. It follows the pointer without rendering. */
export function Tooltip({ Tip, borderSituation }: Pick<Mode, 'Tip' | 'borderSituation'>): ReactNode {
  const situation = useSituation(borderSituation);
  const placeId = usePointer(({ place }) => place);
  const segment = usePointer((pointing) => pointing.segment);
  const box = useRef<HTMLDivElement>(null);
  const at = useRef({ x: 0, y: 0 });

  useLayoutEffect(() => position(box.current, at.current));
  useEffect(() => {
    const follow = ({ clientX: x, clientY: y }: PointerEvent): void =>
      position(box.current, (at.current = { x, y }));
    const events = ['pointermove', 'pointerdown'] as const;
    for (const event of events) window.addEventListener(event, follow);
    return () => events.forEach((event) => window.removeEventListener(event, follow));
  }, []);

  const frontier = segment === null ? undefined : frontiersOf(situation).get(segment);
  const place = placeId === null ? undefined : situation.map.find(placeId);
  if (!frontier && !place) return null;
  return (
    <div ref={box} className="tooltip stack tight" role="tooltip">
      {frontier && <FrontierFacts frontier={frontier} />}
      {place && (Tip ? <Tip place={place} /> : <PlaceFacts situation={situation} place={place} />)}
    </div>
  );
}

function position(box: HTMLElement | null, { x, y }: { x: number; y: number }): void {
  if (!box) return;
  const { offsetWidth: width, offsetHeight: height } = box;
  const left = Math.max(4, Math.min(x + OFFSET, innerWidth - width - 4));
  const top = y + OFFSET + height > innerHeight - 70 ? y - OFFSET - height : y + OFFSET;
  box.style.translate = `${left}px ${Math.max(4, top)}px`;
}

function FrontierFacts({ frontier }: { readonly frontier: Frontier }): ReactNode {
  const { map } = useSituation();
  const names = [...new Set([frontier.a, frontier.b])].map((id) => map.province(id).name);
  return (
    <>
      <strong>{names.join(' – ')}</strong>
      {frontier.borders.map((border) => (
        <BorderFacts key={border.id} map={map} border={border} state={stateOf(border, frontier)} />
      ))}
    </>
  );
}
