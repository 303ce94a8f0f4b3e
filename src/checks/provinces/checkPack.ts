import type { InputFile } from '../../formats/files.ts';
import { InputError } from '../../formats/InputError.ts';
import { readDrawing } from '../../formats/jdip/drawing/readDrawing.ts';
import { prefixOf } from '../../formats/jdip/edit/respell.ts';
import type { PackFiles } from '../../formats/jdip/findPacks.ts';
import { type Adjacency, readAdjacency } from '../../formats/jdip/readAdjacency.ts';
import { type Pack, type PackVariant, readPack } from '../../formats/jdip/readPack.ts';
import { decodeText } from '../../formats/text.ts';
import { type FixableProblem, sortProblems, unreadable } from '../problem.ts';
import { checkBorders } from './checkBorders.ts';
import { checkDrawings } from './checkDrawing.ts';
import { checkDtd } from './checkDtd.ts';
import { checkGraph } from './checkGraph.ts';
import { checkReach } from './checkReach.ts';
import { checkTraps } from './checkTraps.ts';
import { addTo, problemAt } from './findings.ts';
import { adjacencyFaults, setupFaults } from './readingFixes.ts';

export interface PackProblem extends FixableProblem {
  /** The variants that it bears on. Empty if it bears on the whole pack. */
  readonly variants: readonly string[];
}

/** Gathers problems. One that several variants share is kept once. */
class Findings {
  private readonly found = new Map<string, PackProblem>();

  add(problems: readonly FixableProblem[], variants: readonly string[] = []): void {
    for (const problem of problems) {
      const key = `${problem.file}:${problem.line}:${problem.message}`;
      const earlier = this.found.get(key)?.variants;
      this.found.set(key, {
        ...problem,
        variants: earlier ? [...new Set([...earlier, ...variants])] : variants,
      });
    }
  }

  /** A file that cannot be read is a problem like any other. */
  attempt<Value>(code: string, read: () => Value, variants: readonly string[] = []): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.add([unreadable(code, error)], variants);
      return undefined;
    }
  }

  /** A line that has an error is not also held against the DTD. */
  list(): PackProblem[] {
    const all = [...this.found.values()];
    const wrong = new Set(
      all.filter(({ severity }) => severity === 'error').map(({ file, line }) => `${file}:${line}`),
    );
    return sortProblems(
      all.filter(({ code, file, line }) => code !== 'pack/breaks-dtd' || !wrong.has(`${file}:${line}`)),
    );
  }
}

/** Every fault in a pack, the worst first. It never throws for bad input. */
export function checkPack(source: PackFiles): PackProblem[] {
  const findings = new Findings();
  const pack = findings.attempt('pack/unreadable', () => readPack(source));
  const users = new Map<Adjacency, PackVariant[]>();
  for (const entry of pack?.variants ?? []) addTo(users, entry.adjacency, entry);
  if (pack) checkVariants(pack, findings);
  // While a variant cannot be read, its adjacency file can still be checked by itself.
  for (const file of pack?.broken.length === 0 ? [] : source.files.filter(looksLikeAdjacency)) {
    const adjacency = findings.attempt('pack/unreadable', () => readAdjacency(file));
    if (adjacency && !users.has(adjacency)) users.set(adjacency, []);
  }
  const prefix = prefixOf([...users.keys()]);
  for (const [adjacency, entries] of users) {
    const variants = entries.map(({ variant }) => variant);
    const names = variants.map(({ name }) => name);
    const files = [...new Set(entries.flatMap(({ maps }) => maps.map(({ file }) => file)))];
    const drawings = files.flatMap(
      (file) =>
        findings.attempt('drawing/unreadable', () => readDrawing(file, adjacency.names.resolve), names) ?? [],
    );
    findings.add(adjacencyFaults(adjacency), names);
    findings.add(checkDtd(adjacency.file), names);
    findings.add(checkGraph(adjacency), names);
    findings.add(checkBorders(adjacency, variants, prefix), names);
    findings.attempt(
      'drawing/unreadable',
      () => findings.add(checkDrawings(adjacency, drawings), names),
      names,
    );
  }
  return findings.list();
}

function checkVariants({ index, variants, broken }: Pack, findings: Findings): void {
  findings.add(checkDtd(index));
  for (const { name, error } of broken) findings.add([unreadable('pack/unreadable', error)], [name]);
  const lines = new Map<string, number>();
  for (const entry of variants) {
    const { name } = entry.variant;
    findings.add([...setupFaults(index, entry), ...checkReach(index, entry), ...checkTraps(entry)], [name]);
    // jDip keeps several versions of one variant.
    const key = `${name.toLowerCase()} ${entry.element.attributes.get('version')}`;
    const message = `The variant name "${name}" is already used on line ${lines.get(key)}. Rename one.`;
    if (lines.has(key))
      findings.add(
        [problemAt(index, entry.element, ['error', 'pack/duplicate-variant'], { message })],
        [name],
      );
    else lines.set(key, entry.element.line);
  }
}

function looksLikeAdjacency({ path, bytes }: InputFile): boolean {
  try {
    return /\.xml$/i.test(path) && /<PROVINCES[\s>]/i.test(decodeText(bytes, path).text);
  } catch {
    return false;
  }
}
