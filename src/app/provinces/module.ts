import { withRuleSets } from '../../core/logic/rules.ts';
import { houseRulesIn } from '../../core/provinces/house/houseSet.ts';
import { formatPhase, samePhase } from '../../core/provinces/phase.ts';
import { isCaseFile } from '../../formats/cases/isCaseFile.ts';
import { isGameFile, PASTED } from '../../formats/games/isGame.ts';
import { reportError } from '../ui/notices.ts';
import type { BoardModule, Caption, Opening } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { openNewDialog } from './dialogs.ts';
import { expectQuestions } from './useAnswers.ts';
import { PackExportDialog } from './export/lazyDialog.ts';
import { ProvincePicker } from './gallery/ProvincePicker.tsx';
import { keepInStep } from './keepInStep.ts';
import { editsSlot, loadBundledPacks, loadForWork, loadOtherPacks } from './library.ts';
import { provinceLink } from './link.ts';
import { ProvinceView } from './ProvinceView.tsx';
import { waiting } from './review/waitingGame.ts';
import { currentRules, currentScene, currentSituation, followsJdip, setRules } from './selectors.ts';
import { choose, FIRST_CHOICES, useProvinces } from './store.ts';

async function open(given: Opening): Promise<Opening> {
  const [{ openPacks, withLateFiles }, { isBoardFile }] = await Promise.all([
    import('./openPacks.tsx'),
    import('../../formats/hexes/isBoardFile.ts'),
  ]);
  const opening = withLateFiles(given);
  await openPacks(opening);
  const caseFiles = opening.others.filter(isCaseFile);
  for (const file of caseFiles)
    await (await import('./play/caseRuns.ts')).openCaseFile(file).catch(reportError);
  // A variant's own notes may quote a few orders.
  const games = opening.others.filter(
    (file) =>
      !caseFiles.includes(file) &&
      isGameFile(file, opening.packs.length > 0 ? 12 : file.path === PASTED && !isBoardFile(file) ? 0 : 1),
  );
  const retried = games.length === 0 && opening.packs.length > 0 && waiting.game ? [waiting.game] : [];
  for (const file of opening.quietly ? [] : [...games, ...retried])
    await (await import('./review/openGame.ts')).openGame(file).catch(reportError);
  return {
    packs: [],
    others: opening.others.filter((file) => !caseFiles.includes(file) && !games.includes(file)),
  };
}

function caption(): Caption {
  const { variant, pack, colourOf } = currentScene();
  const { modes, tab } = useProvinces.getState();
  const situation = (modes[tab]?.borderSituation ?? currentSituation)();
  const notes = [
    work.shown(editsSlot(pack)) && 'edited rules',
    houseRulesIn(situation.engine).length > 0 && 'with house rules',
    followsJdip(situation) && 'as jDip rules it',
  ];
  const { position, phase } = modes[tab]?.unitsShown?.() ?? {
    position: situation.position,
    phase: situation.position === variant.position ? variant.start : situation.phase,
  };
  const when = samePhase(phase, situation.phase)
    ? [formatPhase(phase)]
    : [
        `Units of ${formatPhase(phase)}`,
        ...(variant.map.borders.length > 0 ? [`borders of ${formatPhase(situation.phase)}`] : []),
      ];
  const present = new Set([...position.units.map(({ power }) => power), ...Object.values(position.owners)]);
  return {
    title: variant.name,
    detail: [...when, ...notes.filter((note) => typeof note === 'string')].join(' · '),
    colours: variant.powers.flatMap(({ name }) =>
      present.has(name) ? { name, colour: colourOf(name) } : [],
    ),
  };
}

export const provinces: BoardModule = {
  View: ProvinceView,
  Picker: ProvincePicker,
  fileExport: {
    text: 'The variant with your edits, as a file for Rulescope, jDip, Diplicity or DPjudge.',
    button: 'Export the pack…',
    Dialog: PackExportDialog,
  },
  create: openNewDialog,
  link: provinceLink,
  async start() {
    await loadBundledPacks();
    keepInStep();
    expectQuestions();
    await loadForWork();
  },
  open,
  async launch({ variant: name, rules: ruleSets }, { packs }) {
    if (name !== null) await loadOtherPacks();
    if (name !== null) (await import('./openPacks.tsx')).openNamed(name, packs);
    setRules(withRuleSets(currentRules(), ruleSets));
  },
  caption,
  savedWork: async () => (await Promise.all([import('./savedWork.ts'), loadForWork()]))[0].savedWork,
  reset: () => choose(FIRST_CHOICES),
};
