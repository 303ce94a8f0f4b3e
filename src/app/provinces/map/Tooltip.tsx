import { X } from 'lucide-react';
import { type ReactNode, useRef, useLayoutEffect, useEffect, Suspense } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import { describeBorder } from '../../../core/provinces/borderWords.ts';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { Button } from '../../ui/Button.tsx';
import { BorderFacts } from '../BorderFacts.tsx';
import { frontiersOf, type Frontier, stateOf } from '../borderStates.ts';
import type { Mode } from '../Mode.ts';
import { usePointer, pointAtMap } from '../pointer.ts';
import { useSituation } from '../selectors.ts';
import { HouseTip } from './house/lazyParts.ts';
import { PlaceFacts } from './PlaceFacts.tsx';

const OFFSET = 16;

/** Says what the pointer is on, and follows it without rendering. After a tap it stays put, until the next. */
export function Tooltip({ Tip, borderSituation }: Pick<Mode, 'Tip' | 'borderSituation'>): ReactNode {
  const situation = useSituation(borderSituation);
  const placeId = usePointer(({ place }) => place);
  const segment = usePointer((pointing) => pointing.segment);
  const box = useRef<HTMLDivElement>(null);
  const at = useRef({ x: 0, y: 0 });
  useLayoutEffect(() => position(box.current, at.current));
  useEffect(() => {
    const follow = ({ type, pointerType, target, clientX: x, clientY: y }: PointerEvent): void => {
      if (target instanceof Node && box.current?.contains(target)) return;
      if (pointerType !== 'touch') position(box.current, (at.current = { x, y }));
      else if (type === 'pointerdown') {
        at.current = { x, y };
        pointAtMap(null, null);
      }
    };
    const events = ['pointermove', 'pointerdown'] as const;
    for (const event of events) window.addEventListener(event, follow);
    return () => events.forEach((event) => window.removeEventListener(event, follow));
  }, []);

  const frontier = segment === null ? undefined : frontiersOf(situation).get(segment);
  const place = placeId === null ? undefined : situation.map.find(placeId);
  const ends = [...new Set(segment?.split(' '))].flatMap((id) => situation.map.find(id)?.province.name ?? []);
  const ruled = segment !== null && houseRulesIn(situation.engine).length > 0;
  if (!frontier && !ruled && !place) return null;
  return (
    <div ref={box} className="tooltip stack tight" role="tooltip">
      {ends.length > 0 && (
        <div className="row">
          <strong className="grow">{ends.join(' – ')}</strong>
          <Button icon={X} label="Close" tone="quiet" onClick={() => pointAtMap(null, null)} />
        </div>
      )}
      {frontier && <FrontierFacts situation={situation} frontier={frontier} />}
      <Suspense>{ruled && <HouseTip situation={situation} segment={segment} />}</Suspense>
      {place && (Tip ? <Tip place={place} /> : <PlaceFacts situation={situation} place={place} />)}
    </div>
  );
}

function position(box: HTMLElement | null, { x, y }: { x: number; y: number }): void {
  if (!box) return;
  const { offsetWidth: width, offsetHeight: height } = box;
  const left = Math.max(4, Math.min(x + OFFSET, innerWidth - width - 4));
  const floor = box.closest('.workspace-board')?.getBoundingClientRect().bottom ?? innerHeight;
  const top = y + OFFSET + height > floor ? y - OFFSET - height : y + OFFSET;
  box.style.translate = `${left}px ${Math.max(4, top)}px`;
}

const MOST_BORDERS = 6;

function FrontierFacts({ situation, frontier }: { situation: Situation; frontier: Frontier }): ReactNode {
  const { borders } = frontier;
  const shown = [...new Set([...frontier.blocked.map(({ border }) => border), ...borders])].slice(
    0,
    MOST_BORDERS,
  );
  const wordsOf = (border?: Border): string | undefined =>
    border && stateOf(border, frontier) + describeBorder(border, situation.map);
  return (
    <>
      {shown.map((border, at) => (
        <BorderFacts
          brief={wordsOf(border) === wordsOf(shown[at - 1])}
          key={border.id}
          situation={situation}
          border={border}
          state={stateOf(border, frontier)}
        />
      ))}
      {borders.length > shown.length && (
        <span className="soft small">And {borders.length - shown.length} more.</span>
      )}
    </>
  );
}
