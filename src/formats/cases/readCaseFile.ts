import { checkFileSize, type InputFile } from '../files.ts';
import { InputError } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { decodeText, splitLines } from '../text.ts';

const SECTIONS = [
  'PRESTATE_SETPHASE',
  'PRESTATE_SUPPLYCENTER_OWNERS',
  'PRESTATE',
  'PRESTATE_DISLODGED',
  'PRESTATE_RESULTS',
  'ORDERS',
  'POSTSTATE',
  'POSTSTATE_DISLODGED',
  'POSTSTATE_SAME',
] as const;

export type Section = (typeof SECTIONS)[number];

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** A case cut into sections. Its lines mean nothing until there is a variant to read them by. */
export interface CaseText {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Null if the file names none. */
  readonly variant: Line | null;
  readonly sections: Readonly<Partial<Record<Section, readonly Line[]>>>;
  /** Lines that stand before its first section. */
  readonly strays: readonly Line[];
}

export interface CaseFile {
  readonly path: string;
  readonly cases: readonly CaseText[];
  readonly warnings: readonly Line[];
}

interface Draft extends CaseText {
  readonly sections: Partial<Record<Section, Line[]>>;
  readonly strays: Line[];
}

class CaseReader {
  readonly cases: Draft[] = [];
  readonly warnings: Line[] = [];
  private readonly file: string;
  private variant: Line | null = null;
  private open: Draft | null = null;
  private section: Line[] = [];

  constructor(file: string) {
    this.file = file;
  }

  read({ line, text }: Line): void {
    const [head = '', word = ''] = /^(\w+)(?:\s*:|\s|$)/.exec(text) ?? [];
    const keyword = word.toUpperCase();
    const rest = { line, text: text.slice(head.length).trim() };
    const section = SECTIONS.find((name) => name === keyword);
    if (keyword === 'VARIANT_ALL') this.variant = rest;
    else if (keyword === 'CASE') this.begin(rest);
    else if (!this.open) this.stray({ line, text }, section !== undefined);
    else if (keyword === 'END' && rest.text === '') this.open = null;
    else if (!section) this.section.push({ line, text });
    else {
      this.section = this.open.sections[section] ??= [];
      if (rest.text !== '') this.section.push(rest);
    }
  }

  close(): void {
    if (!this.open) return;
    const { name, line } = this.open;
    this.warnings.push({
      line,
      text: `Case ${name} has no END. It is run all the same; jDip would skip it.`,
    });
  }

  private begin({ line, text }: Line): void {
    this.close();
    const { file, variant } = this;
    if (this.cases.length >= LIMITS.cases) {
      throw new InputError(
        { file, line },
        `The file holds more than ${LIMITS.cases} cases, which is the limit.`,
      );
    }
    this.open = { name: text || `at line ${line}`, file, line, variant, sections: {}, strays: [] };
    this.section = this.open.strays;
    this.cases.push(this.open);
  }

  /** A section outside a case means a test that would silently not run, so that is an error. */
  private stray({ line, text }: Line, isSection: boolean): void {
    const what = `"${text.slice(0, 60)}" stands outside any case`;
    if (isSection)
      throw new InputError({ file: this.file, line }, `${what}. Begin the case with "CASE name".`);
    this.warnings.push({ line, text: `${what}, and is ignored. Start a comment with #.` });
  }
}

export function parseCaseFile(content: string, path: string): CaseFile {
  const reader = new CaseReader(path);
  for (const [index, written] of splitLines(content).entries()) {
    const text = (written.split('#', 1)[0] ?? '').trim();
    if (text !== '') reader.read({ line: index + 1, text });
  }
  reader.close();
  if (reader.cases.length === 0) {
    throw new InputError(
      { file: path, line: 1 },
      'This file holds no case. A case runs from "CASE name" to "END".',
    );
  }
  return { path, cases: reader.cases, warnings: reader.warnings };
}

export function readCaseFile({ path, bytes }: InputFile): CaseFile {
  checkFileSize(path, bytes.length);
  return parseCaseFile(decodeText(bytes, path).text, path);
}
