import { logic } from '../../logic/logic.ts';
import { counted, listOf } from '../../words.ts';
import { adjustmentDue, countedCentres, unitCount, extraUnits } from '../centres.ts';
import { type Grant, withNearMisses } from './grants.ts';
import { type OrderQuestion, EXTRA_UNITS } from './question.ts';

export const ownCentre = logic<OrderQuestion>({
  name: 'LogicOwnsCentre',
  title: 'The power owns this supply centre',
  decide: ({ situation, piece }) =>
    situation.variant.centres.has(piece.province.id) && situation.ownerOf(piece.province.id) === piece.power,
  because: ({ situation, piece: { province, power } }) => {
    if (!situation.variant.centres.has(province.id)) return `${province.name} is not a supply centre.`;
    return `${province.name} belongs to ${situation.ownerOf(province.id) ?? 'nobody'}, not to ${power}.`;
  },
});

export const homeCentre = logic<OrderQuestion>({
  name: 'LogicHomeCentre',
  title: 'It is one of its home centres',
  decide: ({ situation, piece }) => situation.variant.centres.get(piece.province.id) === piece.power,
  because: ({ piece }) => `${piece.province.name} is not a home centre of ${piece.power}.`,
});

export const buildsAbroad = logic<OrderQuestion>({
  name: 'LogicBuildsAbroad',
  title: 'The variant lets it build in other centres',
  decide: ({ situation, piece: { power } }) => {
    const { builds, centres } = situation.variant;
    if (builds !== 'any-if-home-owned') return builds === 'any-owned';
    return [...centres].some(([centre, home]) => home === power && situation.ownerOf(centre) === power);
  },
  because: ({ situation }) =>
    situation.variant.builds === 'home-only'
      ? 'This variant allows builds only at home.'
      : 'This variant allows builds elsewhere only while a power owns a home centre.',
});

export const emergency: Grant = {
  name: 'LogicEmergency',
  title: 'It has emergency measures, and has lost some of its home centres but not all',
  cited: 'its emergency measures',
  decide: ({ situation, piece: { power } }) => {
    const { powers, centres } = situation.variant;
    if (!powers.find(({ name }) => name === power)?.emergency) return false;
    const held = [...centres].flatMap(([centre, home]) =>
      home === power ? situation.ownerOf(centre) === power : [],
    );
    return held.includes(true) && held.includes(false);
  },
};

function tally({ situation, piece: { power } }: OrderQuestion): string {
  const free = countedCentres(situation, power).length;
  const blockaded = Object.values(situation.position.owners).filter((owner) => owner === power).length - free;
  const centres = counted(free, 'centre') + (blockaded > 0 ? ` (and ${blockaded} blockaded)` : '');
  const extra = extraUnits(situation, power).map(
    ({ rule, by }) => `${Math.abs(by)} ${by > 0 ? 'more' : 'fewer'} by ${rule}`,
  );
  return `${power} has ${centres} and ${counted(unitCount(situation, power), 'unit')}${extra.length > 0 ? `, and may keep ${listOf(extra)}` : ''}`;
}

export const buildDue = logic<OrderQuestion>({
  name: 'LogicBuildDue',
  title: 'The power has more centres than units',
  decide: ({ situation, piece }) => adjustmentDue(situation, piece.power) > 0,
  because: (question) => withNearMisses(`${tally(question)}, so it has no build.`, EXTRA_UNITS, question),
});

export const removalDue = logic<OrderQuestion>({
  name: 'LogicRemovalDue',
  title: 'The power has more units than centres',
  decide: ({ situation, piece }) => adjustmentDue(situation, piece.power) < 0,
  because: (question) => `${tally(question)}, so it removes none.`,
});
