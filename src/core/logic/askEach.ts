import type { Decider, Logic, LogicName } from './logic.ts';

/** The logic to ask, or a way to choose it for each part. */
type Ask<Part> = LogicName<Part> | ((part: Part) => LogicName<Part>);

interface Definition<Question, Part> {
  readonly name: string;
  readonly title: string;
  readonly ask: Ask<Part>;
  readonly about: (question: Question) => readonly Part[];
  /** A title for each part, to tell them apart in an explanation. */
  readonly label?: (part: Part) => string;
  readonly because?: (question: Question, inner: string) => string;
}

/**
 * Logic that splits its question into parts, and says yes if other logic says yes to each.
 * Unlike a call to `engine.decide`, the parts appear in the explanation.
 */
export class AskEach<Question, Part> implements Logic<Question> {
  readonly name: LogicName<Question>;
  readonly title: string;
  readonly ask: Ask<Part>;
  readonly about: (question: Question) => readonly Part[];
  readonly label: ((part: Part) => string) | undefined;
  /** Rewords the reason that a part gave. */
  readonly reword: ((question: Question, inner: string) => string) | undefined;

  constructor(definition: Definition<Question, Part>) {
    this.name = definition.name;
    this.title = definition.title;
    this.ask = definition.ask;
    this.about = definition.about;
    this.label = definition.label;
    this.reword = definition.because;
  }

  nameFor(part: Part): LogicName<Part> {
    return typeof this.ask === 'string' ? this.ask : this.ask(part);
  }

  decide(question: Question, engine: Decider): boolean {
    const parts = this.about(question);
    if (parts.length === 0) return true;
    for (const part of parts) {
      if (!engine.decide(this.nameFor(part), part)) return false;
    }
    return true;
  }
}
