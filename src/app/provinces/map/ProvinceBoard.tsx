import {
  type CSSProperties,
  memo,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  useRef,
  Suspense,
} from 'react';
import type { Point } from '../../../core/geometry/points.ts';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import { Surface } from '../../ui/Surface.tsx';
import { isShipped } from '../library.ts';
import type { Mode } from '../Mode.ts';
import { usePointer, pointAtMap } from '../pointer.ts';
import { useScene, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { aimOf, aimAt } from './aim.ts';
import { BorderMarks } from './BorderMarks.tsx';
import type { Geography } from './geography.ts';
import { GraphArt } from './GraphArt.tsx';
import { HouseLayer } from './house/lazyParts.ts';
import { TracingProgress } from './TracingProgress.tsx';
import './map.css';
import { MapLegend } from './MapLegend.tsx';
import { Ownership } from './Ownership.tsx';
import { PackArt } from './PackArt.tsx';
import { Pieces } from './Pieces.tsx';
import { Tooltip } from './Tooltip.tsx';

/** The map. Anything drawn on it with `data-place` can be pointed at and picked. */
export const ProvinceBoard = memo(function ProvinceBoard({ mode }: { readonly mode: Mode }): ReactNode {
  const scene = useScene();
  const { variant, geography, entry } = scene;
  const images = entry.maps.find(({ id }) => id === geography.source?.id)?.images();
  const labels = useProvinces((choices) => choices.labels);
  const reveal = usePointer((pointing) => pointing.reveal);
  const drawing = usePointer((pointing) => pointing.drawing);
  const { Ground = ExploredOwnership, Underlay, Overlay = ExploredPieces } = mode;

  const tap = useRef<Point | null>(null);
  // Not on "over": the map sliding under a resting mouse is no question.
  const onPointerMove = ({ pointerType, target }: PointerEvent): void => {
    const { place, segment } = aimOf(target);
    if (pointerType !== 'touch') pointAtMap(place, segment);
  };
  const onPointerDown = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    tap.current = pointerType === 'touch' ? { x, y } : null;
  };
  const onClick = ({ target, detail, clientX: x, clientY: y }: MouseEvent): void => {
    if (drawing || !(target instanceof Element) || !target.closest('.surface')) return;
    // A click that a key made has no point.
    const aim = detail === 0 ? aimOf(target) : aimAt(tap.current ?? { x, y }, tap.current !== null);
    const place = variant.map.find(aim.place ?? '');
    // A finger cannot hover, so a tap asks about a border.
    if (aim.segment !== null && mode.asksAboutBorders?.()) pointAtMap(null, aim.segment);
    else if (place) mode.pick(place, aim.onUnit);
  };

  if (geography.isWaiting) return <TracingProgress name={variant.name} image={geography.source?.file} />;
  return (
    <div
      className="province-board"
      data-traced={geography.drawing?.traced}
      style={{ '--u': `${geography.unitSize}px` } as CSSProperties}
      onPointerMove={onPointerMove}
      onPointerDown={onPointerDown}
      onPointerLeave={({ pointerType }) => pointerType === 'touch' || pointAtMap(null, null)}
      onClick={onClick}
    >
      <Surface
        label={`Map of ${variant.name}`}
        box={geography.box}
        reveal={reveal}
        dragToPan={!drawing}
        fillsPhone
        backdrop={
          geography.drawing &&
          images && (
            <PackArt
              drawing={geography.drawing}
              files={images}
              labels={labels}
              shipped={isShipped(geography.source?.file)}
            />
          )
        }
        marks={<RuleMarks borderSituation={mode.borderSituation} />}
        ground={
          <>
            <GraphArt scene={scene} labels={labels} />
            <Ground />
            <HitAreas geography={geography} />
          </>
        }
      >
        <PointedOutline geography={geography} />
        {Underlay && <Underlay />}
        <BorderMarks borderSituation={mode.borderSituation} />
        <Overlay />
      </Surface>
      {mode.Legend ? <mode.Legend /> : <MapLegend />}
      <Tooltip Tip={mode.Tip} borderSituation={mode.borderSituation} />
    </div>
  );
});

function RuleMarks({ borderSituation }: Pick<Mode, 'borderSituation'>): ReactNode {
  const situation = useSituation(borderSituation);
  return (
    <Suspense>{houseRulesIn(situation.engine).length > 0 && <HouseLayer situation={situation} />}</Suspense>
  );
}

function ExploredOwnership(): ReactNode {
  return <Ownership owners={useSituation().position.owners} />;
}

function ExploredPieces(): ReactNode {
  return <Pieces position={useSituation().position} />;
}

const HitAreas = memo(function HitAreas({ geography }: { readonly geography: Geography }): ReactNode {
  return (
    <g className="hit-areas">
      {[...geography.shapes.keys()].map((id) => (
        <path key={id} data-place={id} d={geography.outline(id)} />
      ))}
    </g>
  );
});

function PointedOutline({ geography }: { readonly geography: Geography }): ReactNode {
  const [province] = usePointer(({ place }) => place)?.split('/') ?? [];
  return province && <path className="province-outline pointed" d={geography.outline(province)} />;
}
