import { describeBorder } from '../core/provinces/borderWords.ts';
import { formatPhase } from '../core/provinces/phase.ts';
import type { Variant } from '../core/provinces/variant.ts';
import { counted } from '../core/words.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { inspectBoard, type BoardReport } from '../formats/hexes/reports.ts';
import { formatUnit } from '../formats/orders/unitText.ts';
import { describeProblem } from '../formats/problem.ts';
import { inspectVariant } from '../formats/variants/reports.ts';
import type { Command } from './command.ts';
import { checkRuleSets, loadSource } from './source.ts';
import { notModelledIn, readVariants, workedAround } from './variants.ts';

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
    return {
      json: {
        variants: variants.map(({ variant, document }) => ({
          ...inspectVariant(variant),
          notModelled: document.notModelled,
        })),
      },
      text: () => variants.map(({ variant }) => describeVariant(variant)).join('\n\n'),
      warnings: [...warnings, ...workedAround(variants), ...notModelledIn(variants)],
    };
  },
};

function describeBoard({ board }: BoardReport): string {
  const counts = [
    counted(board.landHexes, 'land hex', 'land hexes'),
    counted(board.seaHexes, 'sea hex', 'sea hexes'),
    counted(board.ports, 'port'),
    counted(board.landCorners, 'land corner'),
  ];
  return `${board.title}\n  ${counts.join(', ')}`;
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
