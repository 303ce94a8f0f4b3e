export { AskEach } from './core/logic/askEach.ts';
export { type ExplainOptions, type Explanation, objections, type Outcome } from './core/logic/explanation.ts';
export { type Decider, type Logic, logic, LogicError, type LogicName } from './core/logic/logic.ts';
export { type ChainOptions, LogicBooleanMixin, type Member } from './core/logic/LogicBooleanMixin.ts';
export { RuleEngine, type RuleSet } from './core/logic/RuleEngine.ts';
export { createEngine } from './core/logic/ruleSets.ts';

export type { InputFile } from './formats/files.ts';
export { InputError, type Place } from './formats/InputError.ts';
export { LIMITS } from './formats/limits.ts';

export { adjudicate, type AdjudicateOptions } from './core/provinces/adjudication/adjudicate.ts';
export { describeEnding, describeResult } from './core/provinces/adjudication/describe.ts';
export type {
  Adjudication,
  Capture,
  Cause,
  Clash,
  Ending,
  OrderResult,
  Status,
  Strength,
} from './core/provinces/adjudication/results.ts';
export { type CaseFile, type CaseText, parseCaseFile, readCaseFile } from './formats/cases/readCaseFile.ts';
export { type CaseRun, describeDifference, type Difference, runCase } from './formats/cases/runCase.ts';
export { writeCase } from './formats/cases/writeCase.ts';
export { formatTurn, parseTurn, type TurnItem } from './formats/orders/parseTurn.ts';
