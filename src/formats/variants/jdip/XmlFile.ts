import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import type { Severity } from '../../problem.ts';
import { decodeText } from '../../text.ts';
import { attribute, parseXml, type XmlDocument, type XmlElement } from '../../xml/xml.ts';
import type { ReadingFault } from '../VariantFormat.ts';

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

export interface ReadingProblem extends ReadingFault {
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
