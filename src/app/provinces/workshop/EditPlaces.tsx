import { Code, Pencil, Plus, Trash2, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Border } from '../../../core/provinces/Border.ts';
import { sentenceFor } from '../../../core/provinces/borderWords.ts';
import { standingsIn, type Province } from '../../../core/provinces/ProvinceMap.ts';
import { listOf } from '../../../core/words.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import { Button } from '../../ui/Button.tsx';
import { inTouchWords } from '../../ui/touchWords.ts';
import { useForm } from '../../work/useForm.ts';
import { contentsOf } from '../library.ts';
import { HouseFacts } from '../map/house/HouseMarks.tsx';
import { pointsAt } from '../pointer.ts';
import { useScene, currentSituation } from '../selectors.ts';
import { Adjacencies } from './Adjacencies.tsx';
import { BorderDraftSchema, fieldsOf } from './borderFields.ts';
import { BorderForm } from './BorderForm.tsx';
import { editVariant, sourceOf } from './editing.ts';
import { borderFormId } from './unfinished.ts';
import { pickProvince, setWorkshop, showSource, useWorkshop } from './workshopView.ts';

interface Listing {
  readonly host: Province;
  readonly border: Border;
}

/** Editing without the source: the borders and adjacency of the one or two provinces that are picked. */
export function EditPlaces(): ReactNode {
  const { map } = useScene().variant;
  const [a, b] = useWorkshop((view) => view.picked).flatMap((id) => map.find(id)?.province ?? []);
  if (a) return <Places key={`${a.id} ${b?.id}`} a={a} b={b} />;
  return (
    <div className="stack">
      <h2>Pick a province, or two</h2>
      <p>{inTouchWords('Click')} them on the map, or find them by name above.</p>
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
  const scene = useScene();
  const { pack, variant } = scene;
  const heading = useRef<HTMLHeadingElement>(null);
  const title = b ? `${a.name} and ${b.name}` : a.name;
  const [draft, setDraft] = useForm(
    {
      board: 'provinces',
      id: borderFormId(b ? [a.id, b.id] : [a.id]),
      title: `Border of ${title}, in ${variant.name}`,
    },
    BorderDraftSchema,
  );
  const [opened, setEditing] = useState<string | null>(null);
  const editing = draft?.editing ?? opened;
  const listings = b ? [...listingsOf(b, a), ...listingsOf(a, b)] : listingsOf(a);
  const keyOf = ({ host, border }: Listing): string => `${host.id} ${border.id}`;
  const changing = listings.find((listing) => keyOf(listing) === editing);
  const done = (): void => {
    setEditing(null);
    setDraft(null);
    heading.current?.focus();
  };
  const sharing = contentsOf(pack).variants.filter(
    (other) => other.variant.map === variant.map && other !== scene.entry,
  );
  const showInSource = (): void => {
    const { file, line } = sourceOf(scene).locate({ kind: 'province', id: a.id });
    showSource(file, line);
  };
  return (
    <div className="stack">
      <div className="row">
        <h2 className="grow" ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button
          icon={Code}
          label={`Show ${a.name} in the ${formatOf(pack).language}`}
          tone="quiet"
          onClick={showInSource}
        />
        <Button
          icon={X}
          label="Pick other provinces"
          tone="quiet"
          onClick={() => setWorkshop({ picked: [] })}
        />
      </div>
      {editing !== null ? (
        <BorderForm
          {...(changing ?? { host: a, other: b })}
          draft={
            draft ?? { editing, direction: 'both', fields: fieldsOf(variant.start.year, changing?.border) }
          }
          onChange={setDraft}
          onDone={done}
        />
      ) : (
        <>
          {b ? <Adjacencies a={a} b={b} /> : <Neighbours province={a} />}
          <HouseFacts situation={currentSituation()} segment={[a.id, (b ?? a).id].toSorted().join(' ')} />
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
              Edits here also apply to {listOf(sharing.map((other) => other.variant.name))}, on the same map.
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
  const scene = useScene();
  const { map } = scene.variant;
  const others = map.provinces.filter((province) => province !== host && province.borders.includes(border));
  const remove = (): void => {
    editVariant(scene, [
      { kind: 'removeBorder', id: border.id, host: others.length > 0 ? host.id : undefined },
    ]);
    onRemoved();
  };
  return (
    <div className="row border-row" {...pointsAt('border', border.id)}>
      <div className="grow">
        <b>{host.name}:</b> {sentenceFor(border, map)}
        <div className="soft small">
          {border.getDescription()} <code>{border.id}</code>
          {others.length > 0 && ` · A change also applies to ${listOf(others.map(({ name }) => name))}.`}
        </div>
      </div>
      <Button icon={Pencil} label={`Change ${border.id}`} onClick={onChange} />
      <Button icon={Trash2} label={`Remove ${border.id} from ${host.name}`} onClick={remove} />
    </div>
  );
}
