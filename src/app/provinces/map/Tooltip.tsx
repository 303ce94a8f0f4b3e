import { type ReactNode, useRef, useLayoutEffect, useEffect } from 'react';
import type { Mode } from '../Mode.ts';
import { usePointer, pointAtMap } from '../pointer.ts';
import { useSituation } from '../selectors.ts';
import { useAnswers } from '../useAnswers.ts';

const OFFSET = 16;

/** Says what the pointer is on, and follows it without rendering. After a tap it stays put, until the next. */
export function Tooltip({ Tip, borderSituation }: Pick<Mode, 'Tip' | 'borderSituation'>): ReactNode {
  const situation = useSituation(borderSituation);
  const placeId = usePointer(({ place }) => place);
  const segment = usePointer((pointing) => pointing.segment);
  const answers = useAnswers(placeId !== null || segment !== null);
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

  return (
    answers && (
      <div ref={box} className="tooltip stack tight" role="tooltip">
        <answers.TipContent Tip={Tip} situation={situation} placeId={placeId} segment={segment} />
      </div>
    )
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
