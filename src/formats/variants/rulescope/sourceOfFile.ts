import { parse } from '@humanwhocodes/momoa';
import { memoWeak } from '../../../core/memo.ts';
import type { VariantDocument } from '../../../core/provinces/document.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { applyEdit } from '../../../core/provinces/variantEdits.ts';
import type { InputFile } from '../../files.ts';
import { laidOut, nodeAt, type JsonPath } from '../../json.ts';
import { decodeText, lineFinder } from '../../text.ts';
import { lineEndOf, type TextEdit } from '../../textEdits.ts';
import type { Source, Subject } from '../VariantFormat.ts';

function pathOf({ provinces, borders, rules }: VariantDocument, subject: Subject): JsonPath {
  const indexOf = (id: string): number => provinces.findIndex((province) => province.id === provinceIdOf(id));
  switch (subject.kind) {
    case 'province':
      return ['provinces', indexOf(subject.id)];
    case 'alias':
      return ['provinces', indexOf(subject.id), 'aliases', subject.index];
    case 'links':
      return ['provinces', indexOf(subject.from), subject.unit];
    case 'border':
      return ['borders', borders.findIndex(({ id }) => id === subject.id)];
    case 'houseRule':
      return ['rules', 'houseRules', rules.houseRules.findIndex(({ name }) => name === subject.name)];
    default:
      return [subject.kind === 'victory' ? 'victory' : 'name'];
  }
}

const treeOf = memoWeak(({ bytes, path }: InputFile) => {
  const { text } = decodeText(bytes, path);
  return { root: parse(text, { ranges: true }).body, lineEnd: lineEndOf(text), lineAt: lineFinder(text) };
});

export function sourceOfFile(file: InputFile, document: VariantDocument): Source {
  return {
    locate(subject) {
      const { root, lineAt } = treeOf(file);
      return { file: file.path, line: lineAt(nodeAt(root, pathOf(document, subject)).range?.[0] ?? 0) };
    },
    patch: (edits) => patchJson(file, document, edits.reduce(applyEdit, document)),
  };
}

/** Rewrites the top-level fields that differ; of a list that keeps its length, only the entries that do. */
function patchJson<Value extends object>(file: InputFile, before: Value, after: Value): TextEdit[] {
  const { root, lineEnd } = treeOf(file);
  const replacing = ([from, to]: readonly [number, number] = [0, 0], text: string): TextEdit => ({
    file: file.path,
    from,
    to,
    insert: text.replaceAll('\n', lineEnd),
  });
  return Object.entries(after).flatMap(([field, value]: [string, unknown]) => {
    const old: unknown = Reflect.get(before, field);
    if (old === value) return [];
    const node = nodeAt(root, [field]);
    const start = (root.range?.[0] ?? 0) + 1;
    if (node === root) return replacing([start, start], `\n  "${field}": ${laidOut(value, '  ')},`);
    if (!Array.isArray(old) || !Array.isArray(value) || old.length !== value.length)
      return replacing(node.range, laidOut(value, '  '));
    return value.flatMap((entry, at) =>
      entry === old[at] ? [] : replacing(nodeAt(node, [at]).range, JSON.stringify(entry)),
    );
  });
}
