import type { FixableProblem, Fix } from '../../../problem.ts';
import { descendants } from '../../../xml/svg.ts';
import { type XmlElement, attribute } from '../../../xml/xml.ts';
import { declareAttribute } from '../edit/declarations.ts';
import { readDtd } from '../edit/dtd.ts';
import { setAttribute, removeElement, replacing, writtenAttributes } from '../edit/xmlEdits.ts';
import type { XmlFile } from '../XmlFile.ts';

/** Something in a pack's text that jDip cannot work with. An export makes its first fix. */
export type Obstacle = FixableProblem;

/** The code of an obstacle that Rulescope's own checks report, since it is a fault in any program. */
export const KNOWN_FAULT = 'pack/known-fault';

/** By what jDip does: the severity, the code, and how the message begins. */
const OUTCOMES = {
  refuses: ['warning', 'pack/jdip-refuses', 'jDip would refuse this:'],
  misreads: ['warning', 'pack/jdip-misreads', 'jDip would misread this:'],
  undrawn: ['warning', 'drawing/jdip-cannot-draw', 'jDip could not draw this map:'],
  differs: ['note', 'pack/jdip-differs', 'For jDip,'],
  original: ['note', 'drawing/original-jdip', 'The fork of jDip can draw this map, but for the original'],
  known: ['error', KNOWN_FAULT, 'jDip would refuse this:'],
} as const;

/** Gathers the obstacles in one file. */
export class Obstacles {
  readonly found: Obstacle[] = [];
  readonly file: XmlFile;

  constructor(file: XmlFile) {
    this.file = file;
  }

  add(outcome: keyof typeof OUTCOMES, { line }: XmlElement, cause: string, ...fixes: Fix[]): void {
    const [severity, code, lead] = OUTCOMES[outcome];
    const message = `${lead} ${cause}`;
    this.found.push({ severity, code, message, file: this.file.path, line, provinces: [], fixes });
  }

  /** Sets an attribute, and declares it in the DTD if that lacks it. */
  writing(element: XmlElement, name: string, value: string): Fix {
    const declaration = element.attributes.has(name)
      ? []
      : declareAttribute(this.file, element.name, name, 'CDATA #IMPLIED');
    return {
      label: `Write ${name}="${value}"`,
      edits: [...declaration, ...setAttribute(this.file, element, name, value)],
    };
  }

  removing(element: XmlElement): Fix {
    return { label: 'Remove it', edits: [removeElement(this.file, element)] };
  }

  /** jDip tells names apart by letter case. `vocabulary` gives each element's attributes. */
  checkNames(vocabulary: Readonly<Record<string, string>>): void {
    const { file } = this;
    for (const element of descendants(file.root).slice(1)) {
      const { name, start, end } = element;
      const proper = name.toUpperCase();
      const attributes = vocabulary[proper]?.split(' ');
      if (!attributes) continue;
      const respell = (written: string, meant: string, places: number[]): void =>
        this.add('misreads', element, `it knows "${meant}" only in that letter case, not as "${written}".`, {
          label: `Write "${meant}"`,
          edits: places.map((at) => replacing(file, at, at + written.length, meant)),
        });
      const closing = file.text.startsWith('/>', end - 2) ? [] : [file.text.lastIndexOf('</', end - 1) + 2];
      if (name !== proper) respell(name, proper, [start + 1, ...closing]);
      for (const written of writtenAttributes(file, element)) {
        const meant = attributes.find((known) => known.toLowerCase() === written.name.toLowerCase());
        if (meant && meant !== written.name)
          respell(written.name, meant, [file.text.indexOf(written.name, written.start)]);
      }
    }
  }
}

/** An attribute as jDip gets it: with its spaces, unless the DTD gives it a type that has none. */
export function untrimmed(file: XmlFile, element: XmlElement, name: string): string {
  const [trimmed, written] = [attribute(element, name) ?? '', element.attributes.get(name)];
  if (written === undefined || written === trimmed) return trimmed;
  return (readDtd(file)?.attributes.get(element.name)?.get(name)?.type ?? 'CDATA') === 'CDATA'
    ? written
    : trimmed;
}
