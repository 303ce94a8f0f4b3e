import { memo, type ReactNode } from 'react';
import { pathText } from '../../../core/geometry/polylines.ts';
import { borderCrossings } from '../../../core/provinces/crossings.ts';
import { houseMarks } from '../../../core/provinces/house/marks.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { imageUrl } from '../../../formats/variants/images.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { geographyOf } from '../map/geography.ts';
import { useLayout } from '../map/layoutLoader.ts';
import { powerColours } from '../../../formats/variants/powerColours.ts';
import { segmentBetween } from '../map/segments.ts';
import { engineOf } from '../selectors.ts';

/** A pack's own thumbnail. Ours share one map, so each is drawn with its own centres and borders. */
export const Thumbnail = memo(function Thumbnail({
  entry,
  drawn,
}: {
  entry: OpenVariant;
  drawn: boolean;
}): ReactNode {
  const file = drawn ? null : entry.maps[0]?.thumbnail;
  const url = file && imageUrl(file.path, file);
  return url ? <img src={url} alt="" /> : <Miniature entry={entry} cropped={drawn} />;
});

function Miniature({
  entry,
  cropped,
}: {
  readonly entry: OpenVariant;
  readonly cropped: boolean;
}): ReactNode {
  const start = new Situation(entry.variant, engineOf(entry.document.rules));
  const { variant } = start;
  const { map, position } = variant;
  const geography = geographyOf(entry, null, useLayout().layOut);
  if (geography.isWaiting) return <span className="soft small miniature-waiting">Tracing…</span>;
  const { box, unitSize } = geography;
  const colourOf = powerColours(variant, geography.drawing);
  const shapes = (kinds: readonly string[]): string =>
    pathText(
      map.provinces.flatMap(({ id, kind }) => (kinds.includes(kind) && geography.shapes.get(id)) || []),
      { closed: true },
    );
  const lines = borderCrossings(start)
    .filter(({ from, to }) => to.province.borders.some((border) => border.appliesFrom(from.id)))
    .map(({ from, to }) => segmentBetween(geography, from.province.id, to.province.id).line);
  return (
    <svg
      className="miniature"
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      preserveAspectRatio={cropped ? 'xMidYMax slice' : 'xMidYMid meet'}
    >
      <path
        className="sea"
        d={shapes(['sea']) + pathText(geography.drawing?.scenery?.water ?? [], { closed: true })}
      />
      <path className="land" d={shapes(['inland', 'coastal'])} strokeWidth={unitSize / 14} />
      {Object.entries(position.owners).map(([id, power]) => (
        <path key={id} d={geography.outline(id)} fill={colourOf(power)} fillOpacity={0.7} />
      ))}
      {position.units.map(({ at, power, type }) => {
        const { x, y } = geography.anchor(at);
        const half = unitSize * 0.6;
        const token = {
          x: x - half,
          y: y - half,
          width: 2 * half,
          height: 2 * half,
          rx: type === 'army' ? half / 3 : half,
        };
        return <rect key={at} {...token} fill={colourOf(power)} stroke="#fff" strokeWidth={unitSize / 6} />;
      })}
      <path
        className="links"
        strokeWidth={unitSize / 2.6}
        d={pathText(
          houseMarks(start).flatMap(({ rule, a, b }) =>
            rule.effect.kind === 'link' ? [[geography.anchor(a.id), geography.anchor(b.id)]] : [],
          ),
        )}
      />
      <path className="borders" d={[...new Set(lines)].join('')} strokeWidth={unitSize / 2.6} />
    </svg>
  );
}
