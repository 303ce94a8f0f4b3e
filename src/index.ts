export { AskEach } from './core/logic/askEach.ts';
export { type ExplainOptions, type Explanation, objections, type Outcome } from './core/logic/explanation.ts';
export { type Decider, type Logic, logic, LogicError, type LogicName } from './core/logic/logic.ts';
export { type ChainOptions, LogicBooleanMixin, type Member } from './core/logic/LogicBooleanMixin.ts';
export { RuleEngine, type RuleSet } from './core/logic/RuleEngine.ts';
export { createEngine } from './core/logic/ruleSets.ts';

export type { InputFile } from './formats/files.ts';
export { InputError, type Place } from './formats/InputError.ts';
export { LIMITS } from './formats/limits.ts';
