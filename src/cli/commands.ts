import { borders } from './borders.ts';
import { cases } from './cases.ts';
import { check } from './check.ts';
import type { Command } from './command.ts';
import { convert } from './convert.ts';
import { fairness } from './fairness.ts';
import { generate } from './generate.ts';
import { inspect } from './inspect.ts';
import { orders } from './orders.ts';
import { review } from './review.ts';
import { spots } from './spots.ts';
import { trace } from './trace.ts';
import { why } from './why.ts';

export const COMMANDS: readonly Command[] = [
  inspect,
  borders,
  orders,
  why,
  spots,
  check,
  cases,
  convert,
  review,
  fairness,
  generate,
  trace,
];
