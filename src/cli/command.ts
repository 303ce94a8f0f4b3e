/** Every flag, as `parseArgs` takes them. Each command lists the ones that it accepts. */
export const FLAGS = {
  json: { type: 'boolean', usage: '--json', help: 'Print JSON' },
  variant: { type: 'string', usage: '--variant NAME', help: 'Pick one variant of a pack' },
  rules: { type: 'string', usage: '--rules a,b', help: 'Switch rule sets on, such as jdip' },
  phase: { type: 'string', usage: '--phase P', help: '"Fall 1901, Movement" or F1901M; default: the start' },
  units: { type: 'string', usage: '--units LIST', help: '"England: F nth, A lon; France: A par"' },
  all: { type: 'boolean', usage: '--all', help: 'List every objection, not only the first' },
  position: { type: 'string', usage: '--position FILE', help: 'The pieces on a hex board, as JSON' },
  packs: { type: 'string', usage: '--packs FOLDER', help: 'Where the variants of cases and games are found' },
  to: { type: 'string', usage: '--to FORMAT', help: 'rulescope, jdip, jdip-fork, diplicity or dpjudge' },
  out: { type: 'string', usage: '--out PATH', help: 'Where to write; no file is ever written over' },
  players: { type: 'string', usage: '--players N', help: 'From 2 to 8; default: the board’s' },
  seed: { type: 'string', usage: '--seed S', help: 'The same seed gives the same board' },
  fair: { type: 'boolean', usage: '--fair', help: 'Aim for seats within one pip of each other' },
  even: { type: 'boolean', usage: '--even', help: 'Aim for even pips between resources' },
  cap: { type: 'string', usage: '--cap N', help: 'Aim for no corner with more than N pips' },
  'plain-ports': {
    type: 'boolean',
    usage: '--plain-ports',
    help: 'Aim for no 2:1 port beside its own best hexes',
  },
  port: { type: 'string', usage: '--port N', help: 'Serve on this port; 0 picks a free one' },
  'no-open': { type: 'boolean', usage: '--no-open', help: 'Do not open a browser' },
  help: { type: 'boolean', short: 'h', usage: '--help', help: 'Print this help' },
  version: { type: 'boolean', short: 'v', usage: '--version', help: 'Print the version' },
} as const;

export type FlagName = keyof typeof FLAGS;

export type Flags = {
  readonly [Name in FlagName]?: (typeof FLAGS)[Name]['type'] extends 'boolean' ? boolean : string;
};

export interface Output {
  readonly json: unknown;
  readonly text: () => string;
  /** 1 when faults were found or cases failed. */
  readonly status?: 0 | 1;
  /** For standard error. */
  readonly warnings?: readonly string[];
}

export interface Command {
  readonly name: string;
  /** As the help shows them. A last one that ends in … may be repeated. */
  readonly operands: readonly string[];
  /** Beyond --json, --variant and --rules, which every command takes. */
  readonly flags: readonly FlagName[];
  /** Those of its flags that it cannot do without. */
  readonly required?: readonly FlagName[];
  readonly summary: string;
  run(operands: readonly string[], flags: Flags): Output | Promise<Output>;
}

/** Arguments that cannot be used. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function ruleSetsIn({ rules = '' }: Flags): string[] {
  return rules.split(/[\s,]+/).filter(Boolean);
}
