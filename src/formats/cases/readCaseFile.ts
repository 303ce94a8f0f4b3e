import { checkFileSize, type InputFile } from '../files.ts';
import { InputError } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { TOO_MANY_ORDERS } from '../orders/turnLimit.ts';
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

export interface CaseLine {
  readonly line: number;
  readonly text: string;
}

/** A case cut into sections. Its lines mean nothing until there is a variant to read them by. */
export interface CaseText {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** Null if the file names none. */
  readonly variant: CaseLine | null;
  /** The ids in the "# Rule sets:" comment that heads it, if one does. */
  readonly ruleSets?: CaseLine;
  readonly sections: Readonly<Partial<Record<Section, readonly CaseLine[]>>>;
  /** Lines that stand before its first section. */
  readonly strays: readonly CaseLine[];
}

export interface CaseFile {
  readonly path: string;
  readonly cases: readonly CaseText[];
  readonly warnings: readonly CaseLine[];
}

interface Draft extends CaseText {
  readonly sections: Partial<Record<Section, CaseLine[]>>;
  readonly strays: CaseLine[];
}

class CaseReader {
  readonly cases: Draft[] = [];
  readonly warnings: CaseLine[] = [];
  private readonly file: string;
  private variant: CaseLine | null = null;
  private ruleSets: CaseLine | undefined;
  private open: Draft | null = null;
  private section: CaseLine[] = [];

  constructor(file: string) {
    this.file = file;
  }

  comment({ line, text }: CaseLine): void {
    const ids = /^\s*#\s*rule sets\s*:(.*)/i.exec(text)?.[1];
    if (ids !== undefined) this.ruleSets = { line, text: ids };
  }

  read({ line, text }: CaseLine): void {
    const [head = '', word = ''] = /^(\w+)(?:\s*:|\s|$)/.exec(text) ?? [];
    const keyword = word.toUpperCase();
    const rest = { line, text: text.slice(head.length).trim() };
    const section = SECTIONS.find((name) => name === keyword);
    if (keyword === 'VARIANT_ALL') this.nameVariant(rest);
    else if (keyword === 'CASE') this.begin(rest);
    else if (!this.open) this.stray({ line, text }, section !== undefined);
    else if (keyword === 'END' && rest.text === '') this.open = null;
    else if (!section) this.add({ line, text });
    else {
      this.section = this.open.sections[section] ??= [];
      if (rest.text !== '') this.section.push(rest);
    }
  }

  private add(line: CaseLine): void {
    const orders = this.section === this.open?.sections.ORDERS;
    const most = orders ? LIMITS.orderLines : LIMITS.provinces;
    if (this.section.push(line) <= most) return;
    const reason = orders ? TOO_MANY_ORDERS : `A section holds at most ${most.toLocaleString('en')} lines.`;
    throw new InputError({ file: this.file, line: line.line }, reason);
  }

  close(): void {
    if (!this.open) return;
    const { name, line } = this.open;
    this.warnings.push({
      line,
      text: `Case ${name} has no END. It is run all the same; jDip would skip it.`,
    });
  }

  /** Files are joined end to end, and one's rule sets do not reach into the next. */
  private nameVariant(variant: CaseLine): void {
    if (this.variant) {
      const text =
        "jDip's own runner refuses a second VARIANT_ALL. For it, give each variant a file of its own, with one such line.";
      this.warnings.push({ line: variant.line, text });
    }
    this.variant = variant;
    if (this.cases.at(-1)?.ruleSets === this.ruleSets) this.ruleSets = undefined;
  }

  private begin({ line, text }: CaseLine): void {
    this.close();
    const { file, variant, ruleSets } = this;
    if (this.cases.length >= LIMITS.cases) {
      throw new InputError(
        { file, line },
        `The file holds more than ${LIMITS.cases} cases, which is the limit.`,
      );
    }
    this.open = { name: text || `at line ${line}`, file, line, variant, ruleSets, sections: {}, strays: [] };
    this.section = this.open.strays;
    this.cases.push(this.open);
  }

  /** A section outside a case means a test that would silently not run, so that is an error. */
  private stray({ line, text }: CaseLine, isSection: boolean): void {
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
    if (text === '') reader.comment({ line: index + 1, text: written });
    else reader.read({ line: index + 1, text });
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
