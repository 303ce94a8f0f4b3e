import * as v from 'valibot';
import { PHASE_TYPES } from '../../../core/provinces/phase.ts';
import { name, list, word, whole, atMost, distinct } from '../../schemas.ts';

const id = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.nonEmpty('An id cannot be empty.'));
const text = v.nullish(v.string(), '');
const adjacencies = list(v.object({ to: id, pass: word(['army', 'fleet', 'both']) }));
const step = { season: v.pipe(name, v.toLowerCase()), type: word(PHASE_TYPES) };
const year = whole(-1e6, 1e6);

/** What Rulescope reads of a `.dvar`. Other fields are passed over. */
export const DvarSchema = v.object({
  schemaVersion: v.pipe(v.number(), v.value(1, 'Only version 1 of this format can be read.')),
  id: text,
  name,
  description: text,
  rules: text,
  author: text,
  victoryConditions: list(
    v.variant('type', [
      v.object({ type: v.literal('supply-center-majority'), supplyCenters: whole(1, 1e9) }),
      v.object({
        type: v.literal('timed-resolution'),
        year,
        resolution: word(['most-supply-centers', 'shared-draw']),
      }),
      v.object({ type: v.literal('province-control'), provinces: v.array(id), year: v.optional(year) }),
    ]),
  ),
  adjudicationModifiers: list(v.string()),
  phaseProgression: v.object({
    transitions: atMost(
      v.object({
        from: v.object(step),
        to: v.object({ ...step, yearDelta: whole(0, 1000) }),
        condition: v.nullish(v.object({ yearMod: whole(1, 1000), yearModValue: whole(0, 1000) })),
      }),
      1000,
      'transitions',
    ),
  }),
  nations: distinct(
    distinct(
      v.array(v.object({ id, name, color: text, non_playable: v.optional(v.boolean(), false) })),
      (nation) => nation.id,
      'nation',
    ),
    (nation) => nation.name,
    'nation',
  ),
  provinces: distinct(
    v.array(
      v.object({
        id: v.pipe(id, v.regex(/^[^\s/(),;:#]+$/, 'An id is one word, without / ( ) , ; : or #.')),
        name,
        type: word(['land', 'sea', 'coastal']),
        supplyCenter: v.boolean(),
        homeNation: v.nullish(id),
        adjacencies,
      }),
    ),
    (province) => province.id,
    'province',
  ),
  namedCoasts: distinct(
    list(
      v.object({
        id: v.pipe(id, v.regex(/^[^/]+\/[^\s/(),;:#]+$/, 'The id of a coast is written as in "spa/nc".')),
        name,
        parentProvince: id,
        adjacencies,
      }),
    ),
    (coast) => coast.id,
    'coast',
  ),
  initialState: v.object({
    phase: v.object({ ...step, year }),
    units: list(v.object({ nation: id, type: word(['army', 'fleet']), location: id })),
    supplyCenters: list(v.object({ nation: id, province: id })),
  }),
  dominanceRules: v.optional(v.array(v.unknown())),
});

export type Dvar = v.InferOutput<typeof DvarSchema>;

export const BUILD_ANYWHERE = 'allow-builds-in-non-home-centers';
export const NEUTRALS_REBUILD = 'neutral-nations-auto-build';
