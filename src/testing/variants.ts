import { join } from 'node:path';
import { provinceEngine } from '../core/provinces/rules/ruleSets.ts';
import { Situation } from '../core/provinces/Situation.ts';
import { findPacks } from '../formats/jdip/findPacks.ts';
import { findVariant, readPack } from '../formats/jdip/readPack.ts';
import { parsePhase } from '../formats/orders/phaseText.ts';
import { parseUnits } from '../formats/orders/unitText.ts';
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
export function situationOf({ variant = bundled('Standard').variant, units, phase, rules = [] } = {}) {
  const position =
    units === undefined ? variant.position : { ...variant.position, units: parseUnits(units, variant) };
  return new Situation(variant, provinceEngine(rules), phase ? parsePhase(phase) : variant.start, position);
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
    <POWER name="Red" adjective="Red"/><POWER name="Blue" adjective="Blue"/>
    <STARTINGTIME turn="Spring, 1901, Movement"/>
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
