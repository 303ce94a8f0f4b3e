import { type InputFile, baseName, folderOf } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { declaredIn, asciiOf, SITE_CLASS } from './findFolders.ts';
import {
  type PhpFile,
  type PhpNode,
  nodesIn,
  phpName,
  child,
  children,
  parsePhp,
  lineOfNode,
} from './php.ts';
import { type PhpValue, constantOf } from './phpValues.ts';

export interface PhpClass {
  readonly name: string;
  readonly parent: string;
  readonly file: PhpFile;
  readonly node: PhpNode;
}

export interface PhpMethod {
  readonly name: string;
  readonly owner: PhpClass;
  readonly node: PhpNode;
  readonly body: PhpNode;
}

export function classesOf(file: PhpFile): PhpClass[] {
  return nodesIn(file.statements, 'class').map((node) => ({
    name: phpName(node),
    parent: phpName(child(node, 'extends')),
    file,
    node,
  }));
}

/** Nearest class first. */
export function methodsOf(lineage: readonly PhpClass[], name?: string): PhpMethod[] {
  return lineage.flatMap((owner) =>
    children(owner.node, 'body').flatMap((node) => {
      const body = node.kind === 'method' && child(node, 'body');
      return body && (!name || phpName(node).toLowerCase() === name.toLowerCase())
        ? { name: phpName(node), owner, node, body }
        : [];
    }),
  );
}

/** A property as the nearest class declares it. */
export function propertyOf(
  lineage: readonly PhpClass[],
  name: string,
): { value: PhpValue; file: PhpFile; node: PhpNode } | undefined {
  for (const { node: owner, file } of lineage) {
    const node = children(owner, 'body')
      .flatMap((member) => children(member, 'properties'))
      .find((each) => phpName(each) === name);
    if (node) return { value: constantOf(child(node, 'value'), () => undefined), file, node };
  }
  return undefined;
}

/** Finds a pack's classes and files as the site's loader would, but by their names, so that folders may be named anyhow. */
export class Classes {
  private readonly files: readonly InputFile[];

  constructor(files: readonly InputFile[]) {
    this.files = files;
  }

  /** The file for a path such as `variants/Classic/resources/map.png`. */
  fileAt(path: string): InputFile | undefined {
    const [, variant = '', rest = ''] = /variants\/(\w+)\/(.*)/.exec(path) ?? [];
    const main = this.files.find((file) => declaredIn(file)?.toLowerCase() === variant.toLowerCase());
    const wanted = main
      ? [rest, baseName(rest)].map((each) => (folderOf(main.path) + each).toLowerCase())
      : [];
    return wanted.map((each) => this.files.find((file) => file.path.toLowerCase() === each)).find(Boolean);
  }

  /** Several variants may each have their own class of one name, so the files nearest to `from` go first. */
  find(name: string, from: string): PhpClass | undefined {
    if (!/^\w+$/.test(name)) return undefined;
    const declares = new RegExp(`class\\s+${name}\\b`, 'i');
    const nearness = ({ path }: InputFile): number =>
      Number(path === from) + Number(path.startsWith(folderOf(from)));
    const holders = this.files.filter((file) => /\.php$/i.test(file.path) && declares.test(asciiOf(file)));
    for (const file of holders.toSorted((a, b) => nearness(b) - nearness(a))) {
      const found = classesOf(parsePhp(file)).find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (found) return found;
    }
    return undefined;
  }

  /** A class and those that it extends, up to the site's own. `absent` is another variant's class that is not here. */
  lineageOf(first: PhpClass): { lineage: PhpClass[]; absent: string | null } {
    const lineage = [first];
    for (let last = first; !SITE_CLASS.test(last.parent);) {
      const parent = this.find(last.parent, last.file.path);
      if (!parent) return { lineage, absent: /Variant(_|$)|_/.test(last.parent) ? last.parent : null };
      if (lineage.push(parent) > LIMITS.nesting)
        throw new InputError(
          lineOfNode(first.file, first.node),
          `${first.name} extends itself, or more than ${LIMITS.nesting} classes.`,
        );
      last = parent;
    }
    return { lineage, absent: null };
  }
}

export function absentFolder(at: SourceLine, name: string): InputError {
  return new InputError(
    at,
    `This variant builds on ${name}, which is absent. Add the folder variants/${name} from the same site.`,
  );
}
