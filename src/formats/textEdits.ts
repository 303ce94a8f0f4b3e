/** Replaces a stretch of one file's text. */
export interface TextEdit {
  readonly file: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** All offsets are into the text as given. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < done) throw new RangeError(`Two edits overlap at offset ${from}.`);
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** As an editor holds it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The one replacement that turns a text into another. */
export function difference(before: string, after: string): Omit<TextEdit, 'file'> {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Carries a change made with plain line ends over to the text with its own, however mixed they are. */
export function retype(text: string, typed: string): string {
  const { from, to, insert } = difference(withPlainLineEnds(text), typed);
  const offsetOf = (plain: number): number => {
    let offset = 0;
    for (let seen = 0; seen < plain; seen++) offset += text.startsWith('\r\n', offset) ? 2 : 1;
    return offset;
  };
  return text.slice(0, offsetOf(from)) + insert.replaceAll('\n', lineEndOf(text)) + text.slice(offsetOf(to));
}

/** Those of some edits that can be made together: each once, and of two that overlap, the one that begins first. */
export function compatible(edits: readonly TextEdit[]): TextEdit[] {
  const distinct = new Map(edits.map((edit) => [JSON.stringify(edit), edit]));
  const done = new Map<string, number>();
  return [...distinct.values()]
    .toSorted((a, b) => a.from - b.from || a.to - b.to)
    .filter(({ file, from, to }) => from >= (done.get(file) ?? 0) && done.set(file, to));
}
