import { NameIndex } from '../../core/closest.ts';
import { listOf } from '../../core/words.ts';
import { declareElement, declareUsedBorders } from '../../formats/variants/jdip/edit/declarations.ts';
import { isXmlName, readDtd, type AttributeRule, type Dtd } from '../../formats/variants/jdip/edit/dtd.ts';
import { removeElement } from '../../formats/variants/jdip/edit/xmlEdits.ts';
import type { XmlFile } from '../../formats/variants/jdip/XmlFile.ts';
import { descendants } from '../../formats/xml/svg.ts';
import type { XmlElement } from '../../formats/xml/xml.ts';
import type { Fix, FixableProblem } from '../problem.ts';
import { problemAt } from '../provinces/findings.ts';
import { firstMisfit } from './contentModel.ts';

interface Fault {
  readonly element: XmlElement;
  readonly message: string;
  /** jDip's own packs hold elements that their DTDs do not declare, and it loads them. */
  readonly harmless?: boolean;
}

/** Where a file breaks its own DTD. A fault that recurs is given once, at its first line. */
export function checkDtd(file: XmlFile): FixableProblem[] {
  const dtd = readDtd(file);
  if (!dtd) return [];
  const elements = descendants(file.root);
  const ids = new Set(
    elements.flatMap(({ name, attributes }) =>
      [...attributes]
        .filter(([key]) => dtd.attributes.get(name)?.get(key)?.type === 'ID')
        .map(([, id]) => id.trim()),
    ),
  );
  const faults = elements.flatMap((element) => faultsOf(element, dtd, ids));
  const first = new Map(faults.toReversed().map((fault) => [fault.message, fault]));
  const declare = { label: 'Declare it', edits: faults.length > 0 ? declareUsedBorders(file) : [] };
  const fixesFor = ({ element, message, harmless }: Fault): Fix[] => {
    if (element.name === 'BORDER_DEFINITIONS' && element.children.length === 0) {
      return [{ label: 'Remove it', edits: [removeElement(file, element)] }];
    }
    if (/^BORDER|^PROVINCE$/.test(element.name)) return /declare|allow/.test(message) ? [declare] : [];
    return harmless ? [{ label: 'Declare it', edits: declareElement(file, element.name) }] : [];
  };
  return [...first.values()].map((fault) =>
    problemAt(file, fault.element, [fault.harmless ? 'note' : 'warning', 'pack/breaks-dtd'], {
      ...fault,
      fixes: fixesFor(fault),
    }),
  );
}

function faultsOf(element: XmlElement, dtd: Dtd, ids: ReadonlySet<string>): Fault[] {
  const { name, attributes, children } = element;
  const model = dtd.elements.get(name)?.model.replace(/\s+/g, ' ');
  if (model === undefined) return [undeclared(element, dtd)];
  const rules = dtd.attributes.get(name) ?? new Map<string, AttributeRule>();
  const messages = [
    ...[...rules].flatMap(([key, { required }]) =>
      required && !attributes.has(key) ? `The DTD requires the attribute ${key} on <${name}>. Add it.` : [],
    ),
    ...[...attributes].flatMap(([key, value]) => {
      const type = rules.get(key)?.type;
      if (!type)
        return `The DTD does not declare the attribute ${key} of <${name}>. Correct the name, or declare it.`;
      const expected = expectedInstead(type, value.trim(), ids);
      return expected ? `The DTD refuses ${key}="${value}" on <${name}>. Write ${expected}.` : [];
    }),
  ];
  const faults = messages.map((message) => ({ element, message }));
  const declared = children.filter((child) => dtd.elements.has(child.name));
  const misfit = firstMisfit(
    model,
    declared.map((child) => child.name),
  );
  if (misfit === null) return faults;
  const child = declared[misfit];
  const fault = child ? `The DTD does not allow <${child.name}> here` : `The DTD wants more in <${name}>`;
  return [
    ...faults,
    {
      element: child ?? element,
      message: `${fault}. Make <${name}> hold ${model === 'EMPTY' ? 'nothing' : model}.`,
    },
  ];
}

function undeclared(element: XmlElement, dtd: Dtd): Fault {
  const names = new NameIndex([...dtd.elements.keys()].map((name) => [name, name]));
  const [meant] = names.match(element.name).filter((name) => Math.abs(name.length - element.name.length) < 3);
  const advice = meant ? `Did you mean <${meant}>?` : 'Declare it, for the file to be strictly valid.';
  return { element, message: `The DTD does not declare <${element.name}>. ${advice}`, harmless: !meant };
}

function expectedInstead(type: string, value: string, ids: ReadonlySet<string>): string | null {
  if (type.startsWith('(')) {
    const choices = type.slice(1, -1).split('|');
    return choices.includes(value) ? null : listOf(choices, 'or');
  }
  if (type === 'ID') return isXmlName(value) ? null : 'one word that starts with a letter';
  if (!type.startsWith('IDREF') || value.split(/\s+/).every((word) => ids.has(word))) return null;
  return 'only ids that this file defines, in the same letter case, with spaces between them';
}
