import { describeBorder } from '../core/provinces/borderWords.ts';
import { formatPhase } from '../core/provinces/phase.ts';
import { Situation } from '../core/provinces/Situation.ts';
import { specialRulesIn, type SpecialRule } from '../core/provinces/specialRules.ts';
import type { Variant } from '../core/provinces/variant.ts';
import { counted } from '../core/words.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { inspectBoard, type BoardReport } from '../formats/hexes/reports.ts';
import { orNull } from '../formats/InputError.ts';
import { formatUnit } from '../formats/orders/formatOrder.ts';
import { describeProblem } from '../formats/problem.ts';
import { inspectVariant } from '../formats/variants/reports.ts';
import type { OpenVariant } from '../formats/variants/VariantFormat.ts';
import type { Command } from './command.ts';
import { checkRuleSets, loadSource } from './source.ts';
import { notModelledIn, readVariants, workedAround, engineOfEntry } from './variants.ts';

export const inspect: Command = {
  name: 'inspect',
  operands: ['SOURCE'],
  flags: [],
  summary: "Describe a pack's variants, or a board",
  run: ([name = ''], flags) => {
    const source = loadSource(name);
    checkRuleSets(source, flags);
    if (source.kind === 'board') {
      const opened = readBoardFile(source.file);
      const report = inspectBoard(opened);
      return {
        json: report,
        text: () => describeBoard(report),
        warnings: opened.warnings?.map(describeProblem),
      };
    }
    const { variants, warnings } = readVariants(source, flags);
    const starts = variants.map((entry) => {
      const start = new Situation(entry.variant, engineOfEntry(entry, flags));
      return { entry, variant: start.variant, specialRules: specialRulesIn(start).map(ruleLine) };
    });
    return {
      json: {
        variants: starts.map(({ entry, variant, specialRules }) => ({
          ...inspectVariant(variant),
          specialRules,
          drawn: drawnIn(entry),
          notModelled: entry.document.notModelled,
        })),
      },
      text: () =>
        starts
          .map(({ variant, specialRules }) => [describeVariant(variant), ...specialRules].join('\n  '))
          .join('\n\n'),
      warnings: [...warnings, ...workedAround(variants), ...notModelledIn(variants)],
    };
  },
};

function drawnIn({ maps: [map] }: OpenVariant): string[] {
  return [...((map && orNull(map.read))?.shapes.keys() ?? [])];
}

function ruleLine({ name, text }: SpecialRule): string {
  return `${name}: ${text}`;
}

function describeBoard({ board, terms }: BoardReport): string {
  const counts = [
    counted(board.landHexes, 'land hex', 'land hexes'),
    counted(board.seaHexes, 'sea hex', 'sea hexes'),
    ...(board.unexploredHexes > 0
      ? [counted(board.unexploredHexes, 'unexplored hex', 'unexplored hexes')]
      : []),
    counted(board.ports, 'port'),
    counted(board.landCorners, 'land corner'),
  ];
  return `${board.title}\n  ${counts.join(', ')}\n  The goal is ${counted(terms.goal, 'point')}`;
}

function describeVariant({ name, start, map, centres, powers, position }: Variant): string {
  const counts = [
    counted(map.provinces.length, 'province'),
    counted(centres.size, 'centre'),
    counted(powers.length, 'power'),
    counted(map.borders.length, 'border'),
  ];
  const width = Math.max(...powers.map((power) => power.name.length));
  const holdings = powers.map(({ name: power }) => {
    const owned = Object.values(position.owners).filter((owner) => owner === power);
    const units = position.units.filter((unit) => unit.power === power).map(formatUnit);
    return `  ${power.padEnd(width)}  ${counted(owned.length, 'centre').padEnd(10)}  ${units.join(', ')}`.trimEnd();
  });
  const borders = map.borders.map((border) => `  Border ${border.id}: ${describeBorder(border, map)}`);
  return [name, `  Starts in ${formatPhase(start)}`, `  ${counts.join(', ')}`, ...holdings, ...borders].join(
    '\n',
  );
}
