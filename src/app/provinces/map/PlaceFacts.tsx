import type { ReactNode } from 'react';
import { nameOf, nationalUnit } from '../../../core/provinces/names.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';

export function centreFacts(situation: Situation, id: string): string | null {
  if (!situation.variant.centres.has(id)) return null;
  const [owner, home] = [situation.ownerOf(id), situation.variant.centres.get(id)];
  if (home && home === owner) return `Home centre of ${home}`;
  return `${owner ? `Centre owned by ${owner}` : 'Neutral centre'}${home ? `, home of ${home}` : ''}`;
}

/** A place's name, with its centre and its unit. */
export function PlaceFacts({
  situation,
  place,
}: {
  readonly situation: Situation;
  readonly place: Location;
}): ReactNode {
  const { province } = place;
  const piece = situation.pieceAt(province);
  const facts = [
    piece && nationalUnit(situation.variant, piece),
    centreFacts(situation, province.id),
    province.impassable && 'Impassable',
  ].filter(Boolean);
  return (
    <>
      <div>
        <strong>{nameOf(place)}</strong> <code className="soft">{place.id}</code>
      </div>
      {facts.length > 0 && <div className="soft">{facts.join(' · ')}</div>}
    </>
  );
}
