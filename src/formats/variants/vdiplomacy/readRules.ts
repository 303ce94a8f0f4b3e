import { type ProvinceRule, houseRule } from '../../../core/provinces/house/provinceRule.ts';
import { READY_SETS } from '../../../core/provinces/rules/readySets.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import { baseName } from '../../files.ts';
import { type Draft, cite } from '../foreign/Draft.ts';
import type { SourceLine } from '../VariantFormat.ts';
import { type PhpMethod, methodsOf } from './Classes.ts';
import {
  DISPLAY_HOOK,
  KNOWN_CLASSES,
  READ_METHOD,
  KNOWN_SCRIPT,
  KNOWN_CODE,
  topicOf,
  SITE_RULES,
} from './knownCode.ts';
import { ONE_OFFS } from './oneOffs.ts';
import { children, child, phpName, lineOfNode, nodesIn, fingerprintOf, shortHash } from './php.ts';
import type { Install } from './readInstall.ts';
import type { Territories } from './Territories.ts';
import type { VariantClass } from './VariantClass.ts';

export interface RuleSource {
  readonly draft: Draft;
  readonly variant: VariantClass;
  readonly territories: Territories;
  readonly install: Install;
  readonly garrisoned: boolean;
}

/** A piece of rule code that is no copy of a known one. */
interface Unknown {
  readonly topic: string;
  readonly print: string;
  readonly at: SourceLine;
}

/** `parent::same(…)`, and nothing else. */
function onlyCallsParent({ body, name }: PhpMethod): boolean {
  const [statement, ...rest] = children(body, 'children');
  const call = child(statement, 'expression') ?? child(statement, 'expr');
  const called = child(call, 'what');
  return (
    rest.length === 0 &&
    child(called, 'what')?.kind === 'parentreference' &&
    phpName(child(called, 'offset')) === name &&
    children(call, 'arguments').every(({ kind }) => kind === 'variable')
  );
}

/** Finds the well-known rules in the classes that replace the site's, and gives back all the other code. */
function survey({ hooks, lineage }: VariantClass, ruleSets: Set<string>): Unknown[] {
  const unknown: Unknown[] = [];
  for (const [hook, classes] of [...hooks, ['variant', lineage] as const]) {
    if (DISPLAY_HOOK.test(hook)) continue;
    for (const owner of classes) {
      const named = KNOWN_CLASSES.find(({ name }) => name.test(owner.name));
      if (named?.ruleSet) ruleSets.add(named.ruleSet);
      for (const method of methodsOf([owner])) {
        if (onlyCallsParent(method) || (hook === 'variant' && READ_METHOD.test(method.name))) continue;
        const at = lineOfNode(owner.file, method.node);
        if (hook === 'OrderInterface' && method.name === 'jsLoadBoard') {
          const scripts = nodesIn([method.body], 'string').flatMap(
            ({ value }) => /[\w.-]{1,80}\.js\b/.exec(String(value))?.[0] ?? [],
          );
          for (const script of scripts.filter((each) => !KNOWN_SCRIPT.test(each)))
            unknown.push({
              topic:
                KNOWN_CODE.get(script)?.sentence ??
                named?.sentence ??
                `The script ${script} changes which orders the site offers`,
              print: script,
              at,
            });
          continue;
        }
        const print = `${method.name.toLowerCase()}:${fingerprintOf(owner.file, method.body)}`;
        const meaning = KNOWN_CODE.get(print) ?? { sentence: named?.sentence ?? topicOf(hook, method.name) };
        if (meaning.ruleSet) ruleSets.add(meaning.ruleSet);
        if (meaning.sentence) unknown.push({ topic: meaning.sentence, print, at });
      }
    }
  }
  return unknown;
}

const ONE_WAY =
  /^\s*DELETE FROM wD_(?:Coastal)?Borders WHERE mapID\s*=\s*\d+(?: AND fromTerrID\s*=\s*(\d+))? AND toTerrID\s*=\s*(\d+)[\s;]*$/i;

/** The site's links hold both ways, so a variant deletes one way from the database afterwards. */
function oneWayRules({ install, territories, draft }: RuleSource): ProvinceRule[] {
  const origins = new Map<string, Set<string>>();
  for (const { sql, at } of install.queries) {
    const [, from, to] = ONE_WAY.exec(sql.replace(/\s+/g, ' ')) ?? [];
    const end = territories.numbered(Number(to));
    if (end)
      origins.set(
        end,
        (origins.get(end) ?? new Set<string>()).add(from ? (territories.numbered(Number(from)) ?? end) : '*'),
      );
    else {
      const what = /SET supply/i.test(sql) ? 'supply centres' : sql.includes('Borders') ? 'links' : 'data';
      draft.notModelled.add(
        `After the map is installed, SQL changes its ${what} (${baseName(at.file)}). Here they are as listed.`,
      );
    }
  }
  return [...origins].map(([to, from]) =>
    houseRule(
      `${from.has('*') ? 'No way into' : 'No way back to'} ${draft.nameOf(to)}`,
      { kind: 'forbid', orders: ['move', 'convoyedMove', 'support', 'retreat'] },
      from.has('*')
        ? { kind: 'destination', places: [to] }
        : { kind: 'crossing', from: [...from], to: [to], bothWays: false },
    ),
  );
}

/** The ready sets and house rules that a variant's code amounts to. All its other rule code is listed as not modelled. */
export function readRules(source: RuleSource): ProvinceRules {
  const { draft, variant, install, territories, garrisoned } = source;
  const ruleSets = new Set<string>();
  for (const [name, at] of variant.switches) {
    const meaning = SITE_RULES.get(name);
    if (meaning) ruleSets.add(meaning);
    else if (meaning === undefined) draft.notModelled.add(`The site's rule ${name} (${cite(at)}).`);
  }
  let unknown = survey(variant, ruleSets);
  if (!garrisoned) ruleSets.delete('garrisons-return');
  if (garrisoned && !ruleSets.has('garrisons-return')) ruleSets.add('garrisons');
  else ruleSets.delete('garrisons');

  const oneOff = ONE_OFFS.get(variant.folder);
  const print = shortHash(
    unknown
      .map((each) => each.print)
      .toSorted()
      .join(),
  );

  if (oneOff?.print === print) unknown = [];

  const byTopic = new Map<string, SourceLine>(unknown.toReversed().map(({ topic, at }) => [topic, at]));
  for (const [topic, at] of [...byTopic].reverse()) draft.notModelled.add(`${topic} (${cite(at)}).`);
  for (const at of install.unread)
    draft.notModelled.add(`Code changes the map as it is installed (${cite(at)}).`);
  for (const { hook, error } of variant.faults) {
    const at = { file: error.place.file, line: error.place.line ?? 1 };
    draft.report(
      DISPLAY_HOOK.test(hook) && hook !== 'drawMap' ? 'note' : 'error',
      'pack/unreadable',
      at,
      error.reason,
    );
    if (!DISPLAY_HOOK.test(hook))
      draft.notModelled.add(`Whatever its class for ${hook} does, since that cannot be read (${cite(at)}).`);
  }

  const straits = territories.provinces.flatMap(({ name, type }) =>
    type === 'Strait' ? (territories.named(name) ?? []) : [],
  );
  const houseRules = [
    ...oneWayRules(source),
    ...(straits.length > 0 ? [houseRule('Straits convoy', { kind: 'convoy', places: straits })] : []),
    ...(oneOff?.rules(source) ?? []),
  ];
  return { ruleSets: READY_SETS.flatMap(({ id }) => (ruleSets.has(id) ? id : [])), chains: [], houseRules };
}
