import type { Phase } from '../../../core/provinces/phase.ts';
import {
  EMPTY_POSITION,
  type BuildOption,
  type Power,
  type Variant,
} from '../../../core/provinces/variant.ts';
import { InputError, messageOf } from '../../InputError.ts';
import { parsePhase } from '../../orders/phaseText.ts';
import { attribute, childrenNamed, type XmlElement } from '../../xml/xml.ts';
import { descriptionOf } from './description.ts';
import type { Adjacency } from './readAdjacency.ts';
import { readSetup } from './readSetup.ts';
import { type ProblemLog, isTrue } from './XmlFile.ts';

const BUILD_OPTIONS = new Map<string, BuildOption>([
  ['VALUE_BUILDS_HOME_ONLY', 'home-only'],
  ['VALUE_BUILDS_ANY_OWNED', 'any-owned'],
  ['VALUE_BUILDS_ANY_IF_HOME_OWNED', 'any-if-home-owned'],
]);

const WING_OPTIONS = new Map([
  ['VALUE_WINGS_DISABLED', false],
  ['VALUE_WINGS_ENABLED', true],
]);

/** The options that jDip has, with their values. */
export const RULE_OPTIONS: Readonly<Record<string, readonly string[]>> = {
  OPTION_BUILDS: [...BUILD_OPTIONS.keys()],
  OPTION_WINGS: [...WING_OPTIONS.keys()],
  OPTION_CONVOYED_MOVES: ['VALUE_PATHS_EXPLICIT', 'VALUE_PATHS_IMPLICIT', 'VALUE_PATHS_EITHER'],
};

/** A value belongs to one option only, so it tells which was meant where the name is misspelt. */
export function optionWith(value: string): string | undefined {
  return Object.entries(RULE_OPTIONS).find(([, values]) => values.includes(value.trim().toUpperCase()))?.[0];
}

export function optionsIn(variant: XmlElement): XmlElement[] {
  return childrenNamed(variant, 'RULEOPTIONS').flatMap((group) => childrenNamed(group, 'RULEOPTION'));
}

export function aliasesOf(variant: XmlElement): string[] {
  return namesIn(attribute(variant, 'aliases'), /,/);
}

export function variantName(element: XmlElement): string {
  return attribute(element, 'name') || `Unnamed variant on line ${element.line}`;
}

/** Reads a VARIANT element. Throws if it has no powers or no start. */
export function readVariant(element: XmlElement, adjacency: Adjacency, log: ProblemLog): Variant {
  const bare: Variant = {
    name: variantName(element),
    aliases: aliasesOf(element),
    description: descriptionOf(element),
    map: adjacency.map,
    powers: readPowers(element, log),
    centres: new Map(),
    start: readStart(element, log.file),
    position: EMPTY_POSITION,
    builds: readOption(element, 'OPTION_BUILDS', BUILD_OPTIONS, log) ?? 'home-only',
    wings: readOption(element, 'OPTION_WINGS', WING_OPTIONS, log) ?? false,
    victory: {
      centres: readVictory(element, 'WINNING_SUPPLY_CENTERS', log),
      yearsWithoutCapture: readVictory(element, 'YEARS_WITHOUT_SC_CAPTURE', log),
      gameLength: readVictory(element, 'GAME_LENGTH', log),
    },
  };
  return readSetup(bare, element, adjacency, log);
}

function namesIn(list: string | undefined, separator: RegExp): string[] {
  return (list ?? '').split(separator).flatMap((name) => name.trim() || []);
}

function readPowers(variant: XmlElement, log: ProblemLog): Power[] {
  const powers = new Map<string, Power>();
  for (const element of childrenNamed(variant, 'POWER')) {
    const name = attribute(element, 'name') ?? '';
    if (name === '' || powers.has(name.toLowerCase())) {
      log.add(
        'error',
        'setup/bad-power',
        element,
        `Each POWER needs a name of its own, and "${name}" is not one.`,
      );
      continue;
    }
    powers.set(name.toLowerCase(), {
      name,
      adjective: attribute(element, 'adjective') || name,
      aliases: namesIn(attribute(element, 'altnames'), /[\s,;]/),
      active: attribute(element, 'active')?.toLowerCase() !== 'false',
      ...(isTrue(element, 'emergency') && { emergency: true }),
    });
  }
  if (powers.size === 0)
    throw new InputError({ file: log.file, line: variant.line }, 'This VARIANT has no POWER.');
  return [...powers.values()];
}

function readStart(variant: XmlElement, file: string): Phase {
  const [element] = childrenNamed(variant, 'STARTINGTIME');
  if (!element) throw new InputError({ file, line: variant.line }, 'This VARIANT has no STARTINGTIME.');
  try {
    return parsePhase(attribute(element, 'turn') ?? '');
  } catch (error) {
    throw new InputError({ file, line: element.line }, messageOf(error));
  }
}

function readOption<Value>(
  variant: XmlElement,
  name: string,
  values: ReadonlyMap<string, Value>,
  log: ProblemLog,
): Value | undefined {
  const element = optionsIn(variant).findLast((option) =>
    [attribute(option, 'name')?.toUpperCase(), optionWith(attribute(option, 'value') ?? '')].includes(name),
  );
  if (!element) return undefined;
  const written = attribute(element, 'value') ?? '';
  const value = values.get(written.toUpperCase());
  if (value === undefined) {
    const message = `"${written}" is not a value of ${name}. Use one of: ${[...values.keys()].join(', ')}.`;
    log.add('error', 'setup/unknown-option', element, message);
  }
  return value;
}

/** jDip takes 0 to mean that there is no such condition. */
function readVictory(variant: XmlElement, name: string, log: ProblemLog): number | null {
  const [element] = childrenNamed(childrenNamed(variant, 'VICTORYCONDITIONS')[0], name);
  const written = attribute(element, 'value') ?? '';
  if (/^\+?\d{1,9}$/.test(written)) return Number(written) || null;
  if (element)
    log.add('error', 'setup/bad-number', element, `${name} needs a whole number, not "${written}".`);
  return null;
}
