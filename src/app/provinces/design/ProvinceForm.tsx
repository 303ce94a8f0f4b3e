import { CornerDownLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { squash } from '../../../core/closest.ts';
import { shapeOf } from '../../../core/geometry/planar/arcs.ts';
import { boxAround, distance, moved, type Point } from '../../../core/geometry/points.ts';
import { interiorPoint, shapeContains } from '../../../core/geometry/rings.ts';
import { hasCanal } from '../../../core/provinces/design/coasts.ts';
import { isUnnamed, TERRAIN_KINDS, terrainOf, type Design } from '../../../core/provinces/design/design.ts';
import { surveyOf } from '../../../core/provinces/design/links.ts';
import { withCanal, withName, withTerrain } from '../../../core/provinces/design/mapEdits.ts';
import type { ProvinceDocument } from '../../../core/provinces/document.ts';
import { coastName, nameOf } from '../../../core/provinces/names.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import { capitalise, listOf } from '../../../core/words.ts';
import { shortNames } from '../../../formats/variants/foreign/shortNames.ts';
import { Select } from '../../rules/fields.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { point } from '../pointer.ts';
import { currentScene, useScene } from '../selectors.ts';
import { setWorkshop } from '../workshop/workshopView.ts';
import {
  addIsland,
  islandAround,
  mergePair,
  redesign,
  setDesigning,
  splitAlong,
  useDesigning,
} from './designing.ts';
import { useTyped } from './Field.tsx';

function show(id: string): void {
  setDesigning({ selected: id, naming: true });
  point({ reveal: { ...currentScene().geography.anchor(id) } });
}

/** The nearest province that has no name yet. */
export function nameNext(after: string | null): void {
  const { variant, geography } = currentScene();
  const gap = ({ id }: Province): number =>
    after ? distance(geography.anchor(id), geography.anchor(after)) : 0;
  const [next] = variant.map.provinces
    .filter((each) => isUnnamed(each) && each.id !== after)
    .toSorted((a, b) => gap(a) - gap(b));
  if (next) show(next.id);
}

function offeredId({ document }: Design, own: ProvinceDocument, name: string): string {
  const others = document.provinces.filter((each) => each !== own);
  const start = squash(name).slice(0, 3);
  // A name in another script is shortened in that script.
  if (/^\p{L}{3}$/u.test(start) && !/[a-z]/.test(squash(name)) && !others.some(({ id }) => id === start))
    return start;
  const taken = others.flatMap(({ id, aliases }) =>
    [id, ...aliases.map(squash)].map((word) => ({ name: word, id: word })),
  );
  return (
    shortNames(
      [...taken.map((each) => each.name), ...others.map((each) => each.name), name],
      [...taken.map(({ id }) => id), ...others.map(({ id }) => id)],
      { keeps: true },
    ).at(-1) ?? own.id
  );
}

function NameForm({
  design,
  province,
}: {
  readonly design: Design;
  readonly province: ProvinceDocument;
}): ReactNode {
  const [typedName, setName] = useTyped(`name ${province.id}`, `The name of ${province.name}`);
  const [typedId, setId] = useTyped(`id ${province.id}`, `The abbreviation of ${province.name}`);
  const naming = useDesigning((state) => state.naming);
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would hide the map at every tap.
  useEffect(() => {
    if (!naming) return;
    if (matchMedia('(pointer: fine)').matches || document.activeElement instanceof HTMLInputElement)
      field.current?.select();
    else field.current?.scrollIntoView({ block: 'nearest' });
    setDesigning({ naming: false });
  }, [naming]);
  const name = (typedName ?? province.name).trim();
  const id = (
    typedId ??
    (typedName !== null && name !== '' && isUnnamed(province)
      ? offeredId(design, province, name)
      : province.id)
  )
    .trim()
    .toLowerCase();
  const save = (): boolean => {
    if (typedName === null && typedId === null) return true;
    const wasSelected = useDesigning.getState().selected === province.id;
    if (!redesign((before) => withName(before, province.id, name, id))) return false;
    setName(null);
    setId(null);
    if (wasSelected) setDesigning({ selected: id, naming: false });
    return true;
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (save() && isUnnamed(province) && useDesigning.getState().tool === 'name') nameNext(id);
  };
  return (
    <form
      className="design-name"
      onSubmit={submit}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || save()}
    >
      <label>
        Name{' '}
        <input
          ref={field}
          type="text"
          maxLength={60}
          data-untouched={typedName === null || undefined}
          value={typedName ?? province.name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <label>
        Abbreviation{' '}
        <input
          type="text"
          maxLength={12}
          autoCapitalize="off"
          spellCheck={false}
          value={typedId ?? id}
          onChange={({ target }) => setId(target.value)}
        />
      </label>
      <Button type="submit" icon={CornerDownLeft} label="Take the name" />
    </form>
  );
}

const TERRAIN_OPTIONS = TERRAIN_KINDS.map((value) => ({ value, label: capitalise(value) }));

export function ProvinceForm({
  design,
  province,
}: {
  readonly design: Design;
  readonly province: ProvinceDocument;
}): ReactNode {
  const { map } = useScene().variant;
  const { id } = province;
  const shores = surveyOf(design).drawn.shores.get(id) ?? [];
  const shape = shapeOf(design.arcs, id);
  const { x, y, width, height } = boxAround(shape.flat());
  const centre = { x: x + width / 2, y: y + height / 2 };
  const middle = shapeContains(shape, centre) ? centre : interiorPoint(shape);
  const halve = (way: Point) => (): void =>
    splitAlong([moved(middle, way, -0.5), moved(middle, way, 0.5)], id);
  const touching = [
    ...new Set(design.arcs.flatMap(({ left, right }) => (left === id ? right : right === id ? left : []))),
  ].flatMap((other) => map.find(other)?.province ?? []);
  const [chosen, setPartner] = useState('');
  const partner = touching.some((other) => other.id === chosen) ? chosen : '';
  const named = (places: readonly string[]): string =>
    listOf(places.flatMap((place) => map.find(place) ?? []).map(nameOf)) || 'nowhere';
  return (
    <section className="stack card" aria-label="The chosen province">
      <NameForm design={design} province={province} />
      <Choice
        label="Terrain of this province"
        options={TERRAIN_OPTIONS}
        value={terrainOf(province)}
        onChange={(terrain) => redesign((before) => withTerrain(before, id, terrain))}
      />
      {!province.impassable && (
        <dl className="facts small">
          {province.army && (
            <>
              <dt>Armies</dt>
              <dd>{named(province.army)}</dd>
            </>
          )}
          {province.fleet.map(({ coast, to }) => (
            <div key={coast} className="contents">
              <dt>{coast ? `${capitalise(coastName(coast))} coast` : 'Fleets'}</dt>
              <dd>{named(to)}</dd>
            </div>
          ))}
        </dl>
      )}
      {shores.length > 1 && (
        <Switch
          checked={hasCanal(province, shores)}
          onChange={(on) => redesign((before) => withCanal(before, id, on))}
        >
          A canal joins its coasts
        </Switch>
      )}
      <div className="row small">
        <Button onClick={halve({ x: 0, y: 1 })}>Split west from east</Button>
        <Button onClick={halve({ x: 1, y: 0 })}>Split north from south</Button>
        {terrainOf(province) === 'sea' && (
          <Button onClick={() => addIsland(islandAround(interiorPoint(shape), design))}>Add an island</Button>
        )}
        <span className="row">
          <Select
            label="Merge with"
            values={['', ...touching.map((other) => other.id)]}
            value={partner}
            name={(other) => map.find(other)?.province.name ?? 'Merge with…'}
            onChange={setPartner}
          />
          {partner && (
            <Button tone="primary" onClick={() => mergePair(id, partner)}>
              Merge them
            </Button>
          )}
        </span>
        <Button onClick={() => setWorkshop({ section: 'edit', picked: [id] })}>Links and borders</Button>
      </div>
    </section>
  );
}
