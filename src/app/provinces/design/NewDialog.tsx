import { CopyPlus, Dices, ImageUp } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ChangeEvent, type ReactNode } from 'react';
import { shapeOf } from '../../../core/geometry/planar/arcs.ts';
import { pathText } from '../../../core/geometry/polylines.ts';
import type { Design } from '../../../core/provinces/design/design.ts';
import type { ProvinceDocument } from '../../../core/provinces/document.ts';
import { capitalise } from '../../../core/words.ts';
import { messageOf } from '../../../formats/InputError.ts';
import { blankMap, generateMap, type MapWishes } from '../../../formats/variants/design/generateMap.ts';
import { WholeNumber } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { freshSeed } from '../../ui/freshSeed.ts';
import { beginOn } from '../../work/route.ts';
import { useScene } from '../selectors.ts';
import { duplicateShown, startFromPicture, startOn } from './starts.ts';
import './design.css';

function Preview({ design: { document, arcs, box, colours } }: { readonly design: Design }): ReactNode {
  const fillOf = ({ id, army }: ProvinceDocument): string =>
    colours.get(document.centres.find((centre) => centre.id === id)?.home ?? '') ??
    (army ? '#f6eed8' : '#aecfd1');
  return (
    <svg
      className="miniature"
      viewBox={`0 0 ${box.width} ${box.height}`}
      role="img"
      aria-label="The generated map"
      stroke="#6f6a58"
      strokeWidth={2}
    >
      {document.provinces.map((province) => (
        <path
          key={province.id}
          d={pathText(shapeOf(arcs, province.id), { closed: true })}
          fill={fillOf(province)}
        />
      ))}
    </svg>
  );
}

/** Three ways to start a variant. */
export function NewDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { variant } = useScene();
  const [wishes, setWishes] = useState<MapWishes>(() => ({
    provinces: 40,
    powers: 4,
    sea: 0.3,
    seed: freshSeed(),
  }));
  const settled = useDeferredValue<MapWishes | null>(wishes, null);
  const generated = useMemo(() => settled && generateMap('New map', settled), [settled]);
  const [busy, setBusy] = useState<string | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const start = (doing: string, job: () => Promise<void>): void => {
    setBusy(doing);
    setFault(null);
    // The word that it is busy is painted first.
    setTimeout(
      () =>
        void job()
          .then(onClose, (error: unknown) => setFault(messageOf(error)))
          .finally(() => setBusy(null)),
      30,
    );
  };
  const trace = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [file] = target.files ?? [];
    target.value = '';
    if (file) start(`Tracing ${file.name}…`, () => startFromPicture(file));
  };
  const number = (key: 'provinces' | 'powers', least: number, most: number): ReactNode => (
    <label>
      {capitalise(key)}{' '}
      <WholeNumber
        label={capitalise(key)}
        value={wishes[key]}
        least={least}
        most={most}
        onChange={(value) => setWishes({ ...wishes, [key]: value })}
      />
    </label>
  );
  return (
    <Dialog topic="making" title="Make a variant" wide onClose={onClose}>
      <div className="stack">
        {fault && (
          <Callout tone="no" role="alert" reveal={fault}>
            {fault}
          </Callout>
        )}
        {busy && (
          <label className="row" role="status">
            {busy} <progress className="grow" />
          </label>
        )}
        <fieldset className="new-starts" disabled={busy !== null}>
          <section className="card stack">
            <h2>From a variant</h2>
            <p>
              A copy of <b>{variant.name}</b> with its links and rules. Its map is drawn afresh, in lines that
              you can split, merge and move.
            </p>
            <p className="soft small">To copy another, choose it first by the name above the map.</p>
            <Button icon={CopyPlus} tone="primary" onClick={() => start('Duplicating…', duplicateShown)}>
              Duplicate {variant.name}
            </Button>
          </section>
          <section className="card stack">
            <h2>From a picture</h2>
            <p>
              A line drawing or a scan, as PNG, JPEG or SVG. Small gaps are closed, and lettering is passed
              over.
            </p>
            <p className="soft small">
              Colour the seas blue. On plain paper, the regions along the edge are taken for sea. The picture
              never leaves your browser.
            </p>
            <label className="button primary file-button">
              <ImageUp size={16} aria-hidden />
              Choose a picture
              <input type="file" accept="image/png,image/jpeg,image/svg+xml" onChange={trace} />
            </label>
          </section>
          <section className="card stack">
            <h2>From nothing</h2>
            {generated ? (
              <Preview design={generated} />
            ) : (
              <svg className="miniature" viewBox="0 0 11 8" aria-hidden />
            )}
            <div className="short-fields">
              {number('provinces', 8, 300)}
              {number('powers', 2, 10)}
              <label>
                Sea, %{' '}
                <WholeNumber
                  label="Sea, in percent"
                  value={Math.round(wishes.sea * 100)}
                  least={0}
                  most={70}
                  step={5}
                  onChange={(value) => setWishes({ ...wishes, sea: value / 100 })}
                />
              </label>
              <Button
                icon={Dices}
                data-repeats
                label="Another map"
                onClick={() => setWishes({ ...wishes, seed: freshSeed() })}
              />
            </div>
            <div className="row">
              <Button
                tone="primary"
                disabled={settled !== wishes}
                onClick={() => generated && start('Making the map…', () => startOn(generated))}
              >
                Use this map
              </Button>
              <Button
                onClick={() => start('Making the map…', () => startOn(blankMap('New map', wishes.provinces)))}
              >
                Start blank
              </Button>
            </div>
          </section>
        </fieldset>
        <p>
          For a game of settlements and roads,{' '}
          <button
            type="button"
            className="link-button"
            onClick={() => {
              onClose();
              beginOn('hexes');
            }}
          >
            make a hex board
          </button>
          .
        </p>
      </div>
    </Dialog>
  );
}
