import { join } from 'node:path';
import { engineFor } from '../core/logic/rules.ts';
import { PROVINCE_RULEBOOK } from '../core/provinces/rules/ruleSets.ts';
import { Situation } from '../core/provinces/Situation.ts';
import { parsePhase } from '../formats/orders/phaseText.ts';
import { parseUnits } from '../formats/orders/unitText.ts';
import { findVariant } from '../formats/variants/chooseVariant.ts';
import { findPacks } from '../formats/variants/jdip/findPacks.ts';
import { readPack } from '../formats/variants/jdip/readPack.ts';
import { corpusPath, filesIn, projectRoot } from './corpus.ts';

const packsIn = (folder: string) => findPacks(filesIn(folder)).packs.map(readPack);

export const bundledPacks = packsIn(join(projectRoot, 'public/packs'));
export const bundled = (name: string) =>
  findVariant(
    bundledPacks.flatMap((pack) => pack.variants),
    name,
  )!;

let fromCorpus: ReturnType<typeof packsIn> | undefined;
export const corpusPacks = () => (fromCorpus ??= packsIn(corpusPath('jdip/packs')));
export const corpusVariant = (name: string) =>
  findVariant(
    corpusPacks().flatMap((pack) => pack.variants),
    name,
  )!;

/** A situation from notation: `situationOf({ units: 'England: F nth', phase: 'F1901M' })`. */
export function situationOf({
  variant = bundled('Standard').variant,
  units,
  phase,
  rules = [],
  extra = [],
  houseRules = [],
  owners,
} = {}) {
  const engine = engineFor(PROVINCE_RULEBOOK, { ruleSets: rules, chains: [], houseRules }, extra);
  const start = new Situation(variant, engine);
  const position = {
    ...start.position,
    ...(units !== undefined && { units: parseUnits(units, start.variant) }),
    ...(owners && { owners }),
  };
  return start.with({
    ...(phase && { phase: parsePhase(phase, variant) }),
    ...((units !== undefined || owners) && { position }),
  });
}

export const textFile = (path: string, text: string) => ({ path, bytes: new TextEncoder().encode(text) });

/** The text of a small pack: three coastal provinces round a sea, and one inland. */
export function tinyPackTexts({ borders = '', on = {}, setup = '', provinces = '' } = {}) {
  const province = (id, name, lists) =>
    `  <PROVINCE shortname="${id}" fullname="${name}"${on[id] ? ` borders="${on[id]}"` : ''}>${lists}</PROVINCE>`;
  const list = (type, refs) => `<ADJACENCY type="${type}" refs="${refs}"/>`;
  return {
    'variants.xml': `<VARIANTS>
  <VARIANT name="Tiny" version="1">
    <DESCRIPTION><![CDATA[<p>A <b>small</b> caf&eacute;.</p><p>Second.</p>]]></DESCRIPTION>
    <MAP adjacencyURI="tiny.xml"/>
    <POWER name="Red" adjective="Red" active="true"/><POWER name="Blue" adjective="Blue" active="true"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/><VICTORYCONDITIONS><GAME_LENGTH value="20"/></VICTORYCONDITIONS>
    <SUPPLYCENTER province="ash" homepower="red" owner="red"/>
    <SUPPLYCENTER province="cob" homepower="blue" owner="blue"/>
    <INITIALSTATE province="ash" power="red" unit="army"/>
    <INITIALSTATE province="cob" power="blue" unit="fleet"/>
    ${setup}
  </VARIANT>
</VARIANTS>`,
    'tiny.xml': `<PROVINCES>
  <BORDER_DEFINITIONS>${borders}</BORDER_DEFINITIONS>
${province('ash', 'Ashford', list('mv', 'bay dun') + list('xc', 'bay sea'))}
${province('bay', 'Baytown', list('mv', 'ash cob dun') + list('xc', 'ash cob sea'))}
${province('cob', 'Cobh Küste', list('mv', 'bay dun') + list('xc', 'bay sea'))}
${province('dun', 'Dunmoor', list('mv', 'ash bay cob'))}
${province('sea', 'Inner Sea', list('xc', 'ash bay cob'))}
${provinces}
</PROVINCES>`,
  };
}

export function packOf(texts: Record<string, string>) {
  const files = Object.entries(texts).map(([path, text]) => textFile(path, text));
  return readPack({ name: 'tiny', folder: '', files });
}

/** A variant file with one season, turns five years apart, and a province whose coasts have names of their own. */
export const riverDocument = (changes = {}) => ({
  format: 'rulescope-variant',
  version: 1,
  name: 'River',
  powers: [{ name: 'Red' }, { name: 'Blue' }],
  start: { year: 1425, season: 'Year', phase: 'movement' },
  calendar: {
    origin: 1425,
    years: 10,
    phases: [
      { season: 'Year', phase: 'movement' },
      { season: 'Year', phase: 'retreat' },
      { year: 5, season: 'Year', phase: 'movement' },
      { year: 5, season: 'Year', phase: 'retreat' },
      { year: 5, season: 'Year', phase: 'adjustment' },
    ],
  },
  centres: [
    { id: 'mem', home: 'Red', owner: 'Red' },
    { id: 'thébes', home: 'Blue', owner: 'Blue' },
    { id: 'oasis' },
  ],
  units: [
    { power: 'Red', type: 'fleet', at: 'mem/river' },
    { power: 'Blue', type: 'army', at: 'thébes' },
  ],
  borders: [
    { id: 'flood', description: 'The river floods.', from: 'mem/river', season: 'Year', year: '1430, 1430' },
  ],
  provinces: [
    {
      id: 'mem',
      name: 'Memphis',
      army: ['thébes'],
      fleet: [
        { coast: 'river', to: ['nile'] },
        { coast: 'outer-sea', to: ['med'] },
      ],
    },
    { id: 'thébes', name: 'Thebes', army: ['mem', 'oasis'], fleet: [{ to: ['nile'] }] },
    { id: 'oasis', name: 'Oasis', army: ['thébes'] },
    { id: 'nile', name: 'Nile', borders: ['flood'], fleet: [{ to: ['mem/river', 'thébes'] }] },
    { id: 'med', name: 'Great Sea', fleet: [{ to: ['mem/outer-sea'] }] },
  ],
  ...changes,
});

export const riverFile = (changes = {}) =>
  textFile('river.json', JSON.stringify(riverDocument(changes), null, 2));
