import { addTo } from '../../core/groups.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import type { InputFile } from '../../formats/files.ts';
import { orNull } from '../../formats/InputError.ts';
import { asAscii, decodeText } from '../../formats/text.ts';
import { malformedIn, obstaclesIn } from '../../formats/variants/jdip/edit/exportPack.ts';
import { prefixOf } from '../../formats/variants/jdip/edit/respell.ts';
import { sourceOfMap } from '../../formats/variants/jdip/jdipFormat.ts';
import { readPackOnce } from '../../formats/variants/jdip/openPack.ts';
import { KNOWN_FAULT } from '../../formats/variants/jdip/program/Obstacles.ts';
import { readAdjacency, type Adjacency } from '../../formats/variants/jdip/readAdjacency.ts';
import type { Pack, PackVariant } from '../../formats/variants/jdip/readPack.ts';
import type { PackFiles, Source } from '../../formats/variants/VariantFormat.ts';
import { wellFormednessOf } from '../../formats/xml/wellFormed.ts';
import { parseXml } from '../../formats/xml/xml.ts';
import { problemAt } from '../provinces/findings.ts';
import type { ProblemList } from '../provinces/ProblemList.ts';
import { checkDtd } from './checkDtd.ts';
import { checkJdipBorders } from './checkJdipBorders.ts';
import { checkSlips } from './checkSlips.ts';
import { adjacencyFaults, setupFaults } from './readingFixes.ts';

/**
 * What only jDip's files can get wrong: their XML, their DTDs, and what the jDip program would make of them.
 * Gives back the maps that no readable variant uses.
 */
export function checkJdipFiles(source: PackFiles, list: ProblemList): { map: ProvinceMap; source: Source }[] {
  const pack = list.attempt('pack/unreadable', () => readPackOnce(source));
  const users = new Map<Adjacency, PackVariant[]>();
  for (const entry of pack?.variants ?? []) addTo(users, entry.adjacency, entry);
  if (pack) {
    checkIndex(pack, list);
    list.add([
      ...malformedIn(pack),
      ...checkSlips(pack),
      ...obstaclesIn(pack).filter(({ code }) => code !== KNOWN_FAULT),
    ]);
  }
  // A file that reads as nonsense may have lost a comment's end, and all that followed.
  for (const file of pack?.broken.length === 0 ? [] : source.files.filter(({ path }) => /\.xml$/i.test(path)))
    if (orNull(() => parseXml(decodeText(file.bytes, file.path).text, file.path)))
      list.add(wellFormednessOf(file));
  // While a variant cannot be read, its adjacency file can still be checked by itself.
  for (const file of pack?.broken.length === 0 ? [] : source.files.filter(looksLikeAdjacency)) {
    const adjacency = list.attempt('pack/unreadable', () => readAdjacency(file));
    if (adjacency && !users.has(adjacency)) users.set(adjacency, []);
  }
  const prefix = prefixOf([...users.keys()]);
  for (const [adjacency, entries] of users) {
    const variants = entries.map(({ variant }) => variant);
    const problems = [
      ...adjacencyFaults(adjacency),
      ...checkDtd(adjacency.file),
      ...checkJdipBorders(adjacency, variants, prefix),
    ];
    list.add(
      problems,
      variants.map(({ name }) => name),
    );
  }
  return [...users].flatMap(([adjacency, entries]) =>
    entries.length > 0 ? [] : { map: adjacency.map, source: sourceOfMap(adjacency, prefix) },
  );
}

function checkIndex({ index, variants }: Pack, list: ProblemList): void {
  list.add(checkDtd(index));
  const lines = new Map<string, number>();
  for (const entry of variants) {
    const { name } = entry.variant;
    list.add(setupFaults(index, entry), [name]);
    // jDip keeps several versions of one variant.
    const key = `${name.toLowerCase()} ${entry.element.attributes.get('version')}`;
    const message = `The variant name "${name}" is already used on line ${lines.get(key)}. Rename one.`;
    if (lines.has(key))
      list.add([problemAt(index, entry.element, ['error', 'pack/duplicate-variant'], { message })], [name]);
    else lines.set(key, entry.element.line);
  }
}

function looksLikeAdjacency({ path, bytes }: InputFile): boolean {
  return /\.xml$/i.test(path) && /<PROVINCES[\s>]/i.test(asAscii(bytes));
}
