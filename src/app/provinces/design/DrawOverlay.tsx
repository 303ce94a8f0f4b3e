import { useEffect, useRef, useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import simplify from 'simplify-js';
import { linesCross, shapeOf } from '../../../core/geometry/planar/arcs.ts';
import { draggedLines, gripAt, type Grip } from '../../../core/geometry/planar/reshape.ts';
import type { Point } from '../../../core/geometry/points.ts';
import { lengthOf, pathText } from '../../../core/geometry/polylines.ts';
import { hasCanal } from '../../../core/provinces/design/coasts.ts';
import type { Design } from '../../../core/provinces/design/design.ts';
import { surveyOf } from '../../../core/provinces/design/links.ts';
import { withLineDragged } from '../../../core/provinces/design/mapEdits.ts';
import type { LegendEntry } from '../../ui/Legend.tsx';
import { pointOfEvent } from '../../ui/pointOfEvent.ts';
import { Pieces } from '../map/Pieces.tsx';
import { point } from '../pointer.ts';
import { useDerived, useScene } from '../selectors.ts';
import { Spotlight } from '../workshop/Spotlight.tsx';
import {
  addIsland,
  adoptRules,
  currentDesign,
  islandAround,
  redesign,
  setDesigning,
  splitAlong,
  useDesigning,
  type MapTool,
} from './designing.ts';
import { exceptionsOf } from './DrawPanel.tsx';

type Gesture = { readonly stroke: readonly Point[]; readonly grip: Grip | null };

/** How near a line a finger must land, in pixels of the screen. */
const REACH = 16;
const DOUBLE_CLICK_MS = 400;

/** Takes the pointer while a tool draws. Two fingers, or the middle button, still move the map. */
function StrokeLayer({ design, tool }: { readonly design: Design; readonly tool: MapTool }): ReactNode {
  const { box, unitSize } = design;
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const lastClick = useRef(-Infinity);
  useEffect(() => {
    point({ drawing: true });
    return () => point({ drawing: false });
  }, []);
  const begin = (event: PointerEvent<SVGGElement>): void => {
    if (!event.isPrimary || event.button !== 0) return setGesture(null);
    // The second press of a double click.
    if (event.timeStamp - lastClick.current < DOUBLE_CLICK_MS) return;
    // The grip is on the lines as they will be once that is done.
    adoptRules();
    const at = pointOfEvent(event, box);
    const pixel =
      box.width / (event.currentTarget.firstElementChild?.getBoundingClientRect().width ?? box.width);
    const grip = tool === 'drag' ? gripAt(currentDesign()?.arcs ?? [], at, REACH * pixel) : null;
    if (tool === 'drag' && !grip)
      return setDesigning({ refusal: 'Take hold of a line between two provinces.' });
    event.currentTarget.setPointerCapture(event.pointerId);
    setGesture({ stroke: [at], grip });
  };
  const last = gesture?.stroke.at(-1);
  const finish = ({ timeStamp }: PointerEvent): void => {
    setGesture(null);
    if (!gesture || !last) return;
    const isClick = lengthOf(gesture.stroke) < unitSize / 5;
    if (isClick) lastClick.current = timeStamp;
    const { grip } = gesture;
    const stroke = simplify([...gesture.stroke], unitSize / 30, true);
    if (tool === 'island') addIsland(isClick ? islandAround(last, design) : withoutOverrun(stroke));
    else if (isClick)
      setDesigning({
        refusal: `Hold the button down, and ${grip ? 'drag the line' : 'draw across a province'}.`,
      });
    else if (grip) redesign((before) => withLineDragged(before, grip, last));
    else splitAlong(stroke);
  };
  return (
    <g
      className="design-strokes"
      onPointerDown={begin}
      onPointerMove={(event) =>
        gesture && setGesture({ ...gesture, stroke: [...gesture.stroke, pointOfEvent(event, box)] })
      }
      onPointerUp={finish}
      onPointerCancel={() => setGesture(null)}
    >
      <rect {...box} fill="transparent" />
      <rect
        x={box.x - box.width}
        y={box.y - box.height}
        width={3 * box.width}
        height={3 * box.height}
        fill="transparent"
      />
      {gesture && last && (
        <path d={pathText(gesture.grip ? draggedLines(gesture.grip, last, unitSize) : [gesture.stroke])} />
      )}
    </g>
  );
}

/** A hand closes a loop by drawing past its start. */
function withoutOverrun(loop: readonly Point[]): Point[] {
  const points = [...loop];
  const closed = (): Point[] => [...points, ...points.slice(0, 1)];
  for (let ring = closed(); points.length > 3 && linesCross(ring, ring); ring = closed()) points.pop();
  return points;
}

function ExceptionMarks({ design }: { readonly design: Design }): ReactNode {
  const { variant, geography } = useScene();
  const { drawn } = surveyOf(design);
  const canals = design.document.provinces.flatMap((province) => {
    const shores = drawn.shores.get(province.id) ?? [];
    return hasCanal(province, shores)
      ? shores.map(({ middle }) => [middle, geography.anchor(province.id)])
      : [];
  });
  const exceptions = exceptionsOf(design, variant.map);
  const added = exceptions
    .filter(({ isAdded }) => isAdded)
    .map(({ a, b }) => [geography.anchor(a.id), geography.anchor(b.id)]);
  const removed = exceptions
    .filter(({ isAdded }) => !isAdded)
    .flatMap(({ a, b }) =>
      design.arcs.filter(({ left, right }) => [left, right].includes(a.id) && [left, right].includes(b.id)),
    )
    .map(({ points }) => points);
  return (
    <g aria-hidden>
      <path className="design-exception canal" d={pathText(canals)} />
      <path className="design-exception added" d={pathText(added)} />
      <path className="design-exception removed" d={pathText(removed)} />
    </g>
  );
}

const sample = (look: string): ReactNode => (
  <path className={`design-exception ${look}`} d="M-12 0h24" style={{ '--u': '24px' } as CSSProperties} />
);

export const DRAW_LEGEND: readonly LegendEntry[] = [
  { label: 'Link by exception', sample: sample('added') },
  { label: 'Closed by exception', sample: sample('removed') },
  { label: 'Canal', sample: sample('canal') },
];

export function DrawOverlay(): ReactNode {
  const design = useDerived(currentDesign);
  const { position } = useScene().variant;
  const { tool, selected, question } = useDesigning();
  const asked = question?.design === design ? question : null;
  return (
    <>
      {design && <ExceptionMarks design={design} />}
      <Spotlight
        ids={asked && 'pair' in asked ? asked.pair : selected && !asked ? [selected] : []}
        veiled={false}
      />
      {asked && 'cut' in asked && (
        <path
          className="design-new-part"
          d={pathText(shapeOf(asked.cut.arcs, asked.cut.added.id), { closed: true })}
        />
      )}
      <Pieces position={position} />
      {design && (tool === 'split' || tool === 'island' || tool === 'drag') && (
        <StrokeLayer design={design} tool={tool} />
      )}
    </>
  );
}
