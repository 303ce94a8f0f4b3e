import { Code, Pencil, Plus, Trash2, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import { sentenceFor } from '../../../core/provinces/borderWords.ts';
import { type Province, standingsIn } from '../../../core/provinces/ProvinceMap.ts';
import { listOf } from '../../../core/words.ts';
import { hostsOf, removeBorder, unlistBorder } from '../../../formats/jdip/edit/borderEdits.ts';
import { Button } from '../../ui/Button.tsx';
import { contentsOf } from '../library.ts';
import { pointsAt } from '../pointer.ts';
import { useScene } from '../selectors.ts';
import { Adjacencies } from './Adjacencies.tsx';
import { pickProvince, setBench, showSource, useBench } from './bench.ts';
import { BorderForm } from './BorderForm.tsx';
import { makeEdits } from './editing.ts';

interface Listing {
  readonly host: Province;
  readonly border: Border;
}

/** Editing without XML: the borders and adjacency of the one or two provinces that are picked. */
export function EditPlaces(): ReactNode {
  const { map } = useScene().variant;
  const [a, b] = useBench((bench) => bench.picked).flatMap((id) => map.find(id)?.province ?? []);
  if (a) return <Places key={`${a.id} ${b?.id}`} a={a} b={b} />;
  return (
    <div className="stack">
      <h2>Pick a province, or two</h2>
      <p>Click them on the map, or find them by name above.</p>
      <dl className="facts">
        <dt>One province</dt>
        <dd>Give it a border of its own, such as ice that closes a sea each fall.</dd>
        <dt>Two provinces</dt>
        <dd>Put a border between them, or add or remove their adjacency.</dd>
      </dl>
    </div>
  );
}

function listingsOf(host: Province, from?: Province): Listing[] {
  const applies = (border: Border): boolean =>
    !from || standingsIn(from).some(({ location }) => border.appliesFrom(location.id));
  return host.borders.filter(applies).map((border) => ({ host, border }));
}

function Places({ a, b }: { readonly a: Province; readonly b: Province | undefined }): ReactNode {
  const { pack, entry, variant } = useScene();
  const heading = useRef<HTMLHeadingElement>(null);
  const [editing, setEditing] = useState<string | null>(null);
  const listings = b ? [...listingsOf(b, a), ...listingsOf(a, b)] : listingsOf(a);
  const keyOf = ({ host, border }: Listing): string => `${host.id} ${border.id}`;
  const changing = listings.find((listing) => keyOf(listing) === editing);
  const done = (): void => {
    setEditing(null);
    heading.current?.focus();
  };
  const sharing = contentsOf(pack).variants.filter(
    (other) => other.adjacency === entry.adjacency && other.variant !== variant,
  );
  const line = entry.adjacency.provinces.get(a.id)?.element.line;
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow" ref={heading} tabIndex={-1}>
          {b ? `${a.name} and ${b.name}` : a.name}
        </h2>
        <Button
          icon={Code}
          label={`Show ${a.name} in the XML`}
          tone="quiet"
          onClick={() => showSource(entry.adjacency.file.path, line)}
        />
        <Button icon={X} label="Pick other provinces" tone="quiet" onClick={() => setBench({ picked: [] })} />
      </div>
      {changing || editing === 'new' ? (
        <BorderForm {...(changing ?? { host: a, other: b })} onDone={done} />
      ) : (
        <>
          {b ? <Adjacencies a={a} b={b} /> : <Neighbours province={a} />}
          <h3>Borders</h3>
          {listings.length === 0 && (
            <p className="soft">{b ? 'No border lies between them.' : 'It has no border of its own.'}</p>
          )}
          {listings.map((listing) => (
            <BorderRow
              key={keyOf(listing)}
              {...listing}
              onChange={() => setEditing(keyOf(listing))}
              onRemoved={done}
            />
          ))}
          <div>
            <Button icon={Plus} tone="primary" onClick={() => setEditing('new')}>
              Add a border
            </Button>
          </div>
          {sharing.length > 0 && (
            <p className="soft small">
              Edits here also apply to {listOf(sharing.map((other) => other.variant.name))}, on the same
              adjacency file.
            </p>
          )}
        </>
      )}
    </div>
  );
}

function Neighbours({ province }: { readonly province: Province }): ReactNode {
  return (
    <div className="stack tight">
      <h3>Pair it with a neighbour, or any province on the map</h3>
      <div className="chips">
        {province.neighbours.map(({ id, name }) => (
          <button key={id} type="button" className="chip" onClick={() => pickProvince(id)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}

function BorderRow(
  props: Listing & { readonly onChange: () => void; readonly onRemoved: () => void },
): ReactNode {
  const { host, border, onChange, onRemoved } = props;
  const {
    pack,
    entry: { adjacency },
  } = useScene();
  const others = hostsOf(adjacency, border.id).filter((id) => id !== host.id);
  const remove = (): void => {
    makeEdits(
      pack,
      pack.files,
      others.length > 0 ? unlistBorder(adjacency, border.id, host.id) : removeBorder(adjacency, border.id),
    );
    onRemoved();
  };
  return (
    <div className="row border-row" {...pointsAt('border', border.id)}>
      <div className="grow">
        <b>{host.name}:</b> {sentenceFor(border, adjacency.map)}
        <div className="soft small">
          {border.getDescription()} <code>{border.id}</code>
          {others.length > 0 &&
            ` · A change also applies to ${listOf(others.map((id) => adjacency.map.province(id).name))}.`}
        </div>
      </div>
      <Button icon={Pencil} label={`Change ${border.id}`} onClick={onChange} />
      <Button icon={Trash2} label={`Remove ${border.id} from ${host.name}`} onClick={remove} />
    </div>
  );
}
