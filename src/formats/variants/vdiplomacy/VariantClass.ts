import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { type PhpClass, type Classes, classesOf, absentFolder, methodsOf, propertyOf } from './Classes.ts';
import { parsePhp, lineOfNode, nodesIn, child, propertyOfThis, phpName } from './php.ts';
import { type PhpValue, textIn, type Scope, entriesIn, constantOf } from './phpValues.ts';
import { plainText } from './Territories.ts';

/** A variant's own class, with those that it extends, and the classes that it puts in place of the site's. */
export class VariantClass {
  readonly lineage: readonly PhpClass[];
  /** `Classic`: the name of its folder on the site. */
  readonly folder: string;
  /** By the site's class, such as `drawMap`: the variant's, nearest first. */
  readonly hooks = new Map<string, readonly PhpClass[]>();
  /** The site's ready-made rules that it switches on. */
  readonly switches = new Map<string, SourceLine>();
  /** Classes that it names, and that cannot be read. */
  readonly faults: { hook: string; error: InputError }[] = [];
  /** Its statements that set properties, in the order in which they would run. */
  private readonly settings = new Map<string, PhpValue>();

  constructor(main: InputFile, classes: Classes) {
    const own = classesOf(parsePhp(main)).find(({ name }) => /.Variant$/i.test(name));
    if (!own)
      throw new InputError(
        { file: main.path, line: 1 },
        'This file declares no variant. It needs a class such as: class MyVariant extends WDVariant',
      );
    const { lineage, absent } = classes.lineageOf(own);
    const last = lineage.at(-1) ?? own;
    if (absent) throw absentFolder(lineOfNode(last.file, last.node), absent.replace(/Variant.*/, ''));
    this.lineage = lineage;
    this.folder = own.name.slice(0, -'Variant'.length);
    const named = new Map<string, [string, SourceLine]>();
    if (/^RuleExtensions/i.test(last.parent))
      for (const hook of ['drawMap', 'adjudicatorPreGame'])
        named.set(hook, [this.folder, lineOfNode(own.file, own.node)]);
    for (const { body, owner } of [
      ...methodsOf(lineage, 'initialize').reverse(),
      ...methodsOf(lineage, '__construct').reverse(),
    ])
      for (const node of nodesIn([body], 'assign')) {
        const [target, value, at] = [
          child(node, 'left'),
          constantOf(child(node, 'right'), this.scope),
          lineOfNode(owner.file, node),
        ];
        const [table, key] = [propertyOfThis(child(target, 'what')), child(target, 'offset')];
        if (table === 'variantClasses')
          named.set(textIn(constantOf(key, this.scope)) ?? '', [textIn(value) ?? this.folder, at]);
        else if (table === 'rules' && value) this.switches.set(phpName(key), at);
        else if (propertyOfThis(target))
          this.settings.set(`this.${propertyOfThis(target)}`, value ?? Number.NaN);
      }
    for (const [hook, [variant, at]] of named)
      try {
        this.hooks.set(hook, hookOf(classes, `${variant}Variant_${hook}`, at));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.faults.push({ hook, error });
      }
  }

  readonly scope: Scope = (name) =>
    this.settings.get(name) ??
    (name.startsWith('this.') ? propertyOf(this.lineage, name.slice('this.'.length))?.value : undefined);

  text(property: string): string {
    return plainText(textIn(this.scope(`this.${property}`)) ?? '');
  }

  list(property: string): string[] {
    return entriesIn(this.scope(`this.${property}`)).flatMap(({ value }) => textIn(value) ?? []);
  }
}

function hookOf(classes: Classes, name: string, at: SourceLine): PhpClass[] {
  const found = classes.find(name, at.file);
  if (!found) {
    const [variant, path] = [
      name.replace(/Variant_.*/, ''),
      `classes/${name.replace(/.*?Variant_/, '')}.php`,
    ];
    const file = classes.fileAt(`variants/${variant}/${path}`);
    if (!file) throw new InputError(at, `The class ${name} is absent. Add ${path} of variants/${variant}.`);
    // A syntax error in the file is the likelier cause, and is thrown here.
    parsePhp(file);
    throw new InputError({ file: file.path, line: 1 }, `This file does not declare the class ${name}.`);
  }
  const { lineage, absent } = classes.lineageOf(found);
  // Classic's classes only hold its map and its units, which any variant that extends them replaces.
  if (absent && !absent.startsWith('ClassicVariant_'))
    throw new InputError(
      lineOfNode(found.file, found.node),
      `${name} builds on the class ${absent}, which is absent.`,
    );
  return lineage;
}
