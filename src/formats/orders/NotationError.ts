import { listOf } from '../../core/words.ts';

/** One reading of an ambiguous name. */
export interface Choice {
  readonly label: string;
  /** The whole text again, with that name spelt out. */
  readonly text: string;
}

/** Empty without any choice. */
export function didYouMean(choices: readonly Choice[]): string {
  const labels = choices.map(({ label }) => label);
  return labels.length > 0 ? `Do you mean ${listOf(labels, 'or')}?` : '';
}

/** A typed order, unit or phase that cannot be read. The caller knows the file and line, if there is one. */
export class NotationError extends Error {
  override readonly name = 'NotationError';
  /** Not empty when the message is a question. */
  readonly choices: readonly Choice[];

  constructor(message: string, choices: readonly Choice[] = []) {
    super(message);
    this.choices = choices;
  }
}
