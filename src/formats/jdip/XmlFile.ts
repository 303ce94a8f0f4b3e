import type { InputFile } from '../files.ts';
import { InputError } from '../InputError.ts';
import type { Problem, Severity } from '../problem.ts';
import { decodeText } from '../text.ts';
import { attribute, parseXml, type XmlDocument, type XmlElement } from '../xml/xml.ts';

/** One of a pack's XML files, read. Elements' offsets are into `text`. */
export interface XmlFile extends XmlDocument {
  readonly path: string;
  readonly text: string;
}

export function readXmlFile({ path, bytes }: InputFile, rootName: string): XmlFile {
  const { text } = decodeText(bytes, path);
  const document = parseXml(text, path);
  const { name, line } = document.root;
  if (name.toUpperCase() !== rootName) {
    throw new InputError(
      { file: path, line },
      `This file should hold <${rootName}>, but it holds <${name}>.`,
    );
  }
  return { path, text, ...document };
}

export function isTrue(element: XmlElement, name: string): boolean {
  return attribute(element, name)?.toLowerCase() === 'true';
}

/** A fault that reading had to work around. */
export interface ReadingProblem extends Problem {
  /** With this fault the map's rules cannot be known, so the variant opens only on request. */
  readonly blocking: boolean;
  readonly element: XmlElement;
}

/** Gathers the faults of one file. */
export class ProblemLog {
  readonly problems: ReadingProblem[] = [];
  readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  add(
    severity: Severity | 'blocking',
    code: string,
    element: XmlElement,
    message: string,
    provinces: string[] = [],
  ): void {
    const blocking = severity === 'blocking';
    const { file } = this;
    const { line } = element;
    this.problems.push({
      severity: blocking ? 'error' : severity,
      code,
      message,
      file,
      line,
      provinces,
      blocking,
      element,
    });
  }
}
