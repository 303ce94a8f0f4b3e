import { memo, type ReactNode } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { reportError } from '../../ui/notices.ts';
import { GRAPH_MAP } from '../map/geography.ts';
import { useScene } from '../selectors.ts';
import { choose, useProvinces } from '../store.ts';

const LABELS = [
  { value: 'full', label: 'Full' },
  { value: 'brief', label: 'Short' },
  { value: 'none', label: 'None' },
] as const;

/** Which of the variant's maps is shown, and with which names. */
export const MapChoices = memo(function MapChoices(): ReactNode {
  const { entry, geography } = useScene();
  const labels = useProvinces((choices) => choices.labels);
  const chooseMap = (mapId: string): void => {
    choose({ mapId });
    import('../openPacks.tsx').then((packs) => packs.reportMapFaults(), reportError);
  };
  return (
    <section className="stack tight">
      <h3>Map and names</h3>
      <div className="row">
        <select
          className="grow"
          aria-label="Map"
          value={geography.source?.id ?? GRAPH_MAP}
          onChange={({ target }) => chooseMap(target.value)}
        >
          {entry.maps.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          <option value={GRAPH_MAP}>Graph of adjacencies</option>
        </select>
        <Choice
          label="Names"
          options={LABELS}
          value={labels}
          onChange={(value) => choose({ labels: value })}
        />
      </div>
      {geography.drawing?.remarks && <p className="soft small">{geography.drawing.remarks.join(' ')}</p>}
      {!geography.source && (entry.maps.length === 0 || geography.fault) && (
        <p className="soft small">
          {geography.fault ?? 'This variant came with no drawing.'} Its provinces are laid out by their links.
        </p>
      )}
    </section>
  );
});
