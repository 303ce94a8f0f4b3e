import { childrenNamed } from '../../xml/xml.ts';
import type { Source, VariantFormat } from '../VariantFormat.ts';
import { elementOf, patchAdjacency } from './edit/patchAdjacency.ts';
import { prefixOf, type ClassPrefix } from './edit/respell.ts';
import { setAttribute } from './edit/xmlEdits.ts';
import { jdipReader, readPackOnce } from './openPack.ts';
import type { Adjacency } from './readAdjacency.ts';
import { adjacenciesOf, type Pack, type PackVariant } from './readPack.ts';

/** `prefix` is the spelling of order types that new borders get. */
export function sourceOfMap(adjacency: Adjacency, prefix: ClassPrefix): Source {
  return {
    locate: (subject) => ({
      file: adjacency.file.path,
      line: (elementOf(adjacency, subject) ?? adjacency.file.root).line,
    }),
    patch: (edits) => patchAdjacency(adjacency, edits, prefix),
  };
}

function sourceOfVariant({ index }: Pack, { adjacency, element }: PackVariant, prefix: ClassPrefix): Source {
  const ofMap = sourceOfMap(adjacency, prefix);
  const [victory] = childrenNamed(childrenNamed(element, 'VICTORYCONDITIONS')[0], 'WINNING_SUPPLY_CENTERS');
  return {
    locate(subject) {
      if ('id' in subject || subject.kind === 'links') return ofMap.locate(subject);
      return { file: index.path, line: ((subject.kind === 'victory' && victory) || element).line };
    },
    patch: (edits) => [
      ...ofMap.patch(edits),
      ...edits.flatMap((edit) =>
        edit.kind === 'setVictory' && victory
          ? setAttribute(index, victory, 'value', String(edit.centres))
          : [],
      ),
    ],
  };
}

export const jdipFormat: VariantFormat = {
  id: 'jdip',
  language: 'XML',
  hints: {
    'border/unused': 'A PROVINCE lists its borders in the attribute "borders".',
    'drawing/missing-shape': 'It belongs in the MouseLayer, with the short name as its id.',
    'drawing/no-army-route': 'Armies use the "mv" list.',
    'drawing/unit-outside': 'Its place is the x and y of its UNIT.',
    'graph/army-at-sea': 'Armies use the "mv" list.',
    'setup/no-start': 'Units are INITIALSTATE elements; a SUPPLYCENTER has a homepower and an owner.',
  },
  ...jdipReader,
  sources(files) {
    const pack = readPackOnce(files);
    const prefix = prefixOf(adjacenciesOf(pack));
    return pack.variants.map((entry) => sourceOfVariant(pack, entry, prefix));
  },
};
