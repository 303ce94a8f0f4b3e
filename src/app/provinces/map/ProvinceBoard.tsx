import { type CSSProperties, memo, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import { Surface } from '../../ui/Surface.tsx';
import type { Mode } from '../Mode.ts';
import { point, usePointer } from '../pointer.ts';
import { useScene, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { BorderMarks } from './BorderMarks.tsx';
import type { Geography } from './geography.ts';
import { GraphArt } from './GraphArt.tsx';
import './map.css';
import { MapLegend } from './MapLegend.tsx';
import { Ownership } from './Ownership.tsx';
import { PackArt } from './PackArt.tsx';
import { Pieces } from './Pieces.tsx';
import { Tooltip } from './Tooltip.tsx';

function marked({ target }: MouseEvent, name: 'place' | 'segment' | 'unit'): string | null {
  return target instanceof Element
    ? (target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? null)
    : null;
}

/** The map. Anything drawn on it with `data-place` can be pointed at and picked. */
export const ProvinceBoard = memo(function ProvinceBoard({ mode }: { readonly mode: Mode }): ReactNode {
  const scene = useScene();
  const { variant, geography, entry } = scene;
  const images = entry.maps.find(({ id }) => id === geography.source?.id)?.images();
  const labels = useProvinces((choices) => choices.labels);
  const reveal = usePointer((pointing) => pointing.reveal);
  const { Ground = ExploredOwnership, Underlay, Overlay = ExploredPieces } = mode;

  // A finger cannot hover, so a tap asks about a border, and only picks a place.
  const onPointerOver = (event: PointerEvent): void =>
    point({
      place: event.pointerType === 'touch' ? null : marked(event, 'place'),
      segment: marked(event, 'segment'),
    });
  const onClick = (event: MouseEvent): void => {
    const place = variant.map.find(marked(event, 'place') ?? '');
    if (place) mode.pick(place, marked(event, 'unit') !== null);
  };

  return (
    <div
      className="province-board"
      style={{ '--u': `${geography.unitSize}px` } as CSSProperties}
      onPointerOver={onPointerOver}
      onPointerLeave={({ pointerType }) => pointerType === 'touch' || point({ place: null, segment: null })}
      onClick={onClick}
    >
      <Surface
        label={`Map of ${variant.name}`}
        box={geography.box}
        reveal={reveal}
        fillsPhone
        backdrop={
          geography.drawing &&
          images && <PackArt drawing={geography.drawing} files={images} labels={labels} />
        }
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
      <MapLegend extra={mode.legend} />
      <Tooltip Tip={mode.Tip} borderSituation={mode.borderSituation} />
    </div>
  );
});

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
