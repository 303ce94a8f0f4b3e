import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import type { Box } from '../../core/geometry/points.ts';
import { Button } from './Button.tsx';
import './Surface.css';

interface Props {
  readonly label: string;
  /** The board's extent, in its own coordinates. The view is fitted again when it changes. */
  readonly box: Box;
  /** The box is changing under the user's hand, so the view stays as it is. */
  readonly holdsStill?: boolean;
  /** HTML that fills the box, under everything. */
  readonly backdrop?: ReactNode;
  /** SVG that seldom changes. It has a layer of its own, so changes above do not repaint it. */
  readonly ground?: ReactNode;
  /** SVG over the ground that changes now and then, but not with every click. It too has a layer of its own. */
  readonly marks?: ReactNode;
  /** SVG that changes as the user acts. */
  readonly children: ReactNode;
  /** A point to bring into view, each time a new object is given. */
  readonly reveal?: { readonly x: number; readonly y: number } | null;
  /** False leaves dragging with the main button to the board, as for painting. */
  readonly dragToPan?: boolean;
  /** Pixels kept free around the fitted board. */
  readonly margin?: number;
  /** On a phone, start with the screen filled, at the cost of the board's outer edges. */
  readonly fillsPhone?: boolean;
}

const PHONE = 600;
const ZOOM_STEP = 1.5;
const PAN_STEP = 60;
const PAN_KEYS: Record<string, readonly [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const SHEETS = '.surface-still, .surface-live';

function place(frame: Element, selector: string, { x, y, k }: ZoomTransform): void {
  for (const layer of frame.querySelectorAll<SVGElement | HTMLElement>(selector)) {
    layer.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
  }
}

/** The frame's size when last seen. Asking would lay a new board out once before it is fitted, and then again. */
let frameSize: [across: number, down: number] | null = null;

const TargetLayer = createContext<SVGGElement | null>(null);

/** Unseen shapes that take the pointer. They lie in a layer of their own, so that painting the board need not pass over them. */
export function Targets({ children }: { readonly children: ReactNode }): ReactNode {
  const layer = use(TargetLayer);
  return layer && createPortal(children, layer);
}

/** A board to pan and zoom, by pointer, touch or keys. d3 moves the layers; React never renders for it. */
export function Surface(props: Props): ReactNode {
  const {
    label,
    backdrop,
    ground,
    marks,
    children,
    reveal,
    dragToPan = true,
    margin = 0,
    fillsPhone = false,
  } = props;
  const { x, y, width, height } = props.box;
  const frame = useRef<HTMLDivElement>(null);
  const [targets, setTargets] = useState<SVGGElement | null>(null);
  const fit = useRef<(whole?: boolean) => void>(() => {});
  const holdsStill = useEffectEvent(() => props.holdsStill === true);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .clickDistance(5)
        .extent(() => [[0, 0], frameSize ?? [0, 0]]),
    [],
  );

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    let fitted = 1;
    let moved = holdsStill();
    let painted = zoomTransform(element);
    const extent: [[number, number], [number, number]] = [
      [x - width / 2, y - height / 2],
      [x + width * 1.5, y + height * 1.5],
    ];
    const paint = (transform: ZoomTransform): void => {
      painted = transform;
      place(element, '[data-surface-layer]', transform);
      place(element, SHEETS, zoomIdentity);
    };
    behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      moved = Boolean(sourceEvent) || transform.k !== fitted;
      // During a gesture the painted picture is only slid about. It is painted afresh when the gesture ends.
      const stretch = transform.k / painted.k;
      if (!sourceEvent || stretch < 0.5 || stretch > 2.5) return paint(transform);
      place(element, SHEETS, transform.scale(1 / painted.k).translate(-painted.x, -painted.y));
    });
    behaviour.on('end', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => paint(transform));
    fit.current = (whole = false) => {
      const [across, down] = (frameSize ??= [element.clientWidth, element.clientHeight]);
      const [wide, tall] = [(across - 2 * margin) / width, (down - 2 * margin) / height];
      const least = Math.max(Math.min(wide, tall), 1e-4);
      // A small gain is not worth losing the edges for.
      const fills = fillsPhone && !whole && across < PHONE && tall > least * 1.2;
      fitted = fills ? Math.min(tall, least * 1.4) : least;
      const centred = zoomIdentity
        .translate(across / 2, down / 2)
        .scale(fitted)
        .translate(-x - width / 2, -y - height / 2);
      behaviour.scaleExtent([least * 0.7, least * 40]).translateExtent(extent);
      behaviour.transform(select(element), centred);
    };
    select(element).call(behaviour).on('dblclick.zoom', null);
    if (moved) behaviour.translateExtent(extent);
    else fit.current();
    const observer = new ResizeObserver(() => {
      frameSize = [element.clientWidth, element.clientHeight];
      if (!moved) fit.current();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour, x, y, width, height, margin, fillsPhone]);

  useEffect(() => {
    behaviour.filter((event: MouseEvent | TouchEvent) => {
      if (event.type === 'wheel') return true;
      if ('touches' in event) return dragToPan || event.touches.length > 1;
      return event.button === 1 || (dragToPan && event.button === 0);
    });
  }, [behaviour, dragToPan]);

  useEffect(() => {
    const element = frame.current;
    if (!element || !reveal) return;
    const [left, top] = zoomTransform(element).apply([reveal.x, reveal.y]);
    const inView =
      left > 10 && top > 10 && left < element.clientWidth - 10 && top < element.clientHeight - 10;
    if (!inView) behaviour.translateTo(select(element), reveal.x, reveal.y);
  }, [behaviour, reveal]);

  const scaleBy = (factor: number): void => {
    if (frame.current) behaviour.scaleBy(select(frame.current), factor);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const element = frame.current;
    if (!element || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = PAN_KEYS[event.key];
    const step = PAN_STEP / zoomTransform(element).k;
    if (pan) behaviour.translateBy(select(element), pan[0] * step, pan[1] * step);
    else if (event.key === '+' || event.key === '=') scaleBy(ZOOM_STEP);
    else if (event.key === '-') scaleBy(1 / ZOOM_STEP);
    else if (event.key === '0') fit.current(true);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <div ref={frame} className="surface" role="group" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
        <div className="surface-still" aria-hidden>
          <div data-surface-layer>
            <div style={{ position: 'absolute', left: x, top: y, width, height }}>{backdrop}</div>
          </div>
          <svg>
            <g data-surface-layer>{ground}</g>
          </svg>
          <svg className="surface-marks">
            <g data-surface-layer>{marks}</g>
          </svg>
        </div>
        <svg className="surface-live">
          <g data-surface-layer>
            <TargetLayer value={targets}>{children}</TargetLayer>
          </g>
        </svg>
        <svg className="surface-live" aria-hidden>
          <g ref={setTargets} className="surface-targets" tabIndex={-1} data-surface-layer />
        </svg>
      </div>
      <div className="surface-buttons">
        <Button icon={Plus} data-repeats label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)} />
        <Button icon={Minus} data-repeats label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)} />
        <Button icon={Maximize} label="Fit the board" onClick={() => fit.current(true)} />
      </div>
    </>
  );
}
