import { X } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import { describeBorder } from '../../../core/provinces/borderWords.ts';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { Button } from '../../ui/Button.tsx';
import { BorderFacts } from '../BorderFacts.tsx';
import { frontiersOf, type Frontier, stateOf } from '../borderStates.ts';
import type { Mode } from '../Mode.ts';
import { pointAtMap } from '../pointer.ts';
import { HouseTip } from './house/lazyParts.ts';
import { PlaceFacts } from './PlaceFacts.tsx';

interface Props extends Pick<Mode, 'Tip'> {
  readonly situation: Situation;
  readonly placeId: string | null;
  readonly segment: string | null;
}

/** What there is to say of a place, or of the line between two. */
export function TipContent({ Tip, situation, placeId, segment }: Props): ReactNode {
  const frontier = segment === null ? undefined : frontiersOf(situation).get(segment);
  const place = placeId === null ? undefined : situation.map.find(placeId);
  const ends = [...new Set(segment?.split(' '))].flatMap((id) => situation.map.find(id)?.province.name ?? []);
  const ruled = segment !== null && houseRulesIn(situation.engine).length > 0;
  if (!frontier && !ruled && !place) return null;
  return (
    <>
      {ends.length > 0 && (
        <div className="row">
          <strong className="grow">{ends.join(' – ')}</strong>
          <Button icon={X} label="Close" tone="quiet" onClick={() => pointAtMap(null, null)} />
        </div>
      )}
      {frontier && <FrontierFacts situation={situation} frontier={frontier} />}
      <Suspense>{ruled && <HouseTip situation={situation} segment={segment} />}</Suspense>
      {place && (Tip ? <Tip place={place} /> : <PlaceFacts situation={situation} place={place} />)}
    </>
  );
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
