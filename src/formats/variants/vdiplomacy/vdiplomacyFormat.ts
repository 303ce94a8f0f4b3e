import { squash } from '../../../core/closest.ts';
import { withRuleSet } from '../../../core/logic/rules.ts';
import { stepPhase } from '../../../core/provinces/phase.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import { type InputFile, folderOf } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { Draft, cite } from '../foreign/Draft.ts';
import { type Reading, foreignFormat } from '../foreign/foreignFormat.ts';
import { Classes, methodsOf } from './Classes.ts';
import { VARIANT_PHP } from './findFolders.ts';
import { mapsOf } from './maps.ts';
import { readDates } from './readDates.ts';
import { readInstall } from './readInstall.ts';
import { readRules } from './readRules.ts';
import { readSetUp } from './readSetUp.ts';
import { Territories } from './Territories.ts';
import { VariantClass } from './VariantClass.ts';

function read(main: InputFile, files: readonly InputFile[]): Reading {
  const classes = new Classes(files);
  const variant = new VariantClass(main, classes);
  const head = { file: main.path, line: variant.lineage[0]?.node.loc?.start.line ?? 1 };
  const installFile = files.find(
    ({ path }) => path.toLowerCase() === `${folderOf(main.path)}install.php`.toLowerCase(),
  );
  if (!installFile)
    throw new InputError(
      head,
      'The install.php beside this file is absent. It lists the territories, so open the whole folder.',
    );
  const install = readInstall(installFile, classes, variant.scope);
  const draft = new Draft(head);
  const territories = new Territories(draft, install, variant.list('convoyCoasts').map(Number));
  const { garrisoned, placesUnits } = readSetUp(draft, variant, territories);
  const rules = readRules({ draft, variant, territories, install, garrisoned });
  const target = variant.scope('this.supplyCenterTarget');
  const centres = Number.isInteger(Number(target)) && Number(target) > 0 ? Number(target) : null;
  if (target !== undefined && target !== null && centres === null)
    draft.notModelled.add(
      `Code works out how many centres win (${cite(head)}). Here more than half of them do.`,
    );
  const name = variant.text('fullName') || variant.folder;
  const credits = [
    ['By', 'author'],
    ['Adapted by', 'adapter'],
  ].flatMap(([words, property = '']) =>
    variant.text(property) ? `${words} ${variant.text(property)}.` : [],
  );
  const time = readDates(methodsOf(variant.lineage, 'turnAsDate')[0], variant.scope, draft);
  // The ready set would clear the board, which a variant that opens with both units and builds does not.
  const keepsUnits = placesUnits && rules.ruleSets.includes('opening-builds');
  const mapsFor = mapsOf(draft, variant, territories, classes);
  const document = draft.document({
    name,
    aliases: squash(name) === squash(variant.folder) ? [] : [variant.folder],
    description: [variant.text('description'), credits.join(' ')].filter(Boolean).join('\n'),
    ...time,
    ...(keepsUnits && { start: stepPhase(time.start, -1, time) }),
    victory: { centres, yearsWithoutCapture: null, gameLength: null },
    rules: keepsUnits ? withRuleSet(PROVINCE_RULEBOOK, rules, 'opening-builds', false) : rules,
  });
  return { document, problems: draft.problems, locate: draft.locate, mapsFor };
}

export const vdiplomacyFormat = foreignFormat({ id: 'vdiplomacy', language: 'PHP', main: VARIANT_PHP, read });
