import type { RuleSet } from '../../logic/RuleEngine.ts';
import { unitCount, countedCentres } from '../centres.ts';
import { type Unit, provinceIdOf } from '../order.ts';
import { calendarOf, stepPhase, yearIndex } from '../phase.ts';
import type { Variant } from '../variant.ts';
import type { Grant } from './grants.ts';
import { type OrderQuestion, EXTRA_UNITS, TAKES_CENTRE, RAISED, TRANSFORM_OFFERED } from './question.ts';

const unchained = { needs: ['diplomacy'], install: () => {} };

const buildAnywhere: RuleSet = {
  ...unchained,
  id: 'build-anywhere',
  title: 'Build anywhere',
  description: 'A power builds in any empty centre that it owns, and not only at home.',
  prepares: (variant) => (variant.builds === 'any-owned' ? variant : { ...variant, builds: 'any-owned' }),
};

const openingBuilds: RuleSet = {
  ...unchained,
  id: 'opening-builds',
  title: 'Opening builds',
  description: 'The game opens with an adjustment phase and no units, and each power builds its own.',
  prepares(variant) {
    const { start, position, powers, victory } = variant;
    const earlier = calendarOf(variant).phases.map((_, steps) => stepPhase(start, -steps, variant));
    const opening = earlier.find(({ phase }) => phase === 'adjustment');
    const units = position.units.filter(({ power }) =>
      powers.some(({ name, active }) => name === power && !active),
    );
    if (!opening || (opening === earlier[0] && units.length === position.units.length)) return variant;
    // The game ends in the same year as before.
    const gameLength =
      victory.gameLength && victory.gameLength + yearIndex(start.year) - yearIndex(opening.year);
    return {
      ...variant,
      start: opening,
      position: { ...position, units },
      victory: { ...victory, gameLength },
    };
  },
};

const isGarrison = ({ situation, piece }: OrderQuestion): boolean =>
  situation.idlePowers.some(({ name }) => name === piece.power);

/** A garrison of the kind that the game starts with there. */
function garrisonIn({ map, position, powers }: Variant, centre: string): Unit | null {
  const idle = powers.filter(({ active }) => !active).map(({ name }) => name);
  const first = position.units.find(({ at, power }) => provinceIdOf(at) === centre && idle.includes(power));
  const power = idle.at(-1);
  return (
    first ??
    (power ? { power, type: map.province(centre).kind === 'sea' ? 'fleet' : 'army', at: centre } : null)
  );
}

const staysFed: Grant = {
  name: 'LogicGarrisonsStay',
  title: 'Garrisons need no centres',
  cited: 'the rule set “Neutral garrisons”',
  decide: isGarrison,
  amount: ({ situation, piece: { power } }) =>
    unitCount(situation, power) - countedCentres(situation, power).length,
};

const garrisons: RuleSet = {
  id: 'garrisons',
  title: 'Neutral garrisons',
  description:
    'Units that nobody plays guard neutral centres: all of them, unless the variant places its own. Each holds, can be supported, and is disbanded if dislodged.',
  needs: ['diplomacy'],
  install(engine) {
    engine.mixIn(EXTRA_UNITS, staysFed);
    engine.mixIn(TAKES_CENTRE, {
      name: 'LogicNoGarrison',
      title: 'It is no garrison',
      decide: (question) => !isGarrison(question),
    });
  },
  prepares(variant) {
    const { powers, position, centres, map } = variant;
    const idle = powers.filter(({ active }) => !active);
    // A variant that places its own keeps to them.
    if (position.units.some(({ power }) => idle.some(({ name }) => name === power))) return variant;
    const name = powers.some((power) => power.name === 'Neutral') ? 'Garrisons' : 'Neutral';
    const manned = {
      ...variant,
      powers: [...powers, { name, adjective: 'neutral', aliases: [], active: false }],
    };
    const taken = new Set([
      ...Object.keys(position.owners),
      ...position.units.map(({ at }) => provinceIdOf(at)),
    ]);
    const added = [...centres.keys()].flatMap((id) =>
      taken.has(id) || map.province(id).impassable ? [] : (garrisonIn(manned, id) ?? []),
    );
    return added.length > 0
      ? { ...manned, position: { ...position, units: [...position.units, ...added] } }
      : variant;
  },
};

const garrisonReturns: Grant = {
  name: 'LogicGarrisonReturns',
  title: 'It is an empty centre that no player owns',
  cited: 'the rule set “Garrisons return”',
  decide: ({ situation, piece }) => {
    const { id } = piece.province;
    const owner = situation.ownerOf(id);
    const free = !situation.pieceAt(piece.province) && (owner === null || owner === piece.power);
    const garrison = free && situation.variant.centres.has(id) ? garrisonIn(situation.variant, id) : null;
    return garrison?.power === piece.power && garrison.type === piece.type && garrison.at === piece.at;
  },
};

const rebuiltGarrisons: RuleSet = {
  id: 'garrisons-return',
  title: 'Garrisons return',
  description: 'In each adjustment phase, a garrison is rebuilt in every empty centre that no player owns.',
  needs: ['garrisons'],
  install: (engine) => engine.mixIn(RAISED, garrisonReturns),
};

const transforming: RuleSet = {
  id: 'transform',
  title: 'Transforming',
  description:
    'In a coastal supply centre, an army may spend its turn becoming a fleet, or a fleet an army. An attack stops it.',
  needs: ['diplomacy'],
  install: (engine) =>
    engine.mixIn(TRANSFORM_OFFERED, {
      name: 'LogicTransforming',
      title: 'The rule set is on',
      decide: () => true,
    }),
};

const emergencyMeasures: RuleSet = {
  ...unchained,
  id: 'emergency',
  title: 'Emergency measures',
  description: 'A power keeps one more unit while it owns some of its home centres, but not all.',
  // A variant that names the powers keeps to them.
  prepares: (variant) =>
    variant.powers.some((power) => power.emergency)
      ? variant
      : { ...variant, powers: variant.powers.map((power) => ({ ...power, emergency: power.active })) },
};

/** The special rules that many variants share. */
export const READY_SETS: readonly RuleSet[] = [
  buildAnywhere,
  openingBuilds,
  garrisons,
  rebuiltGarrisons,
  transforming,
  emergencyMeasures,
];
