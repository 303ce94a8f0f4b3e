import { addTo } from '../../core/groups.ts';
import type { RuleSet } from '../../core/logic/RuleEngine.ts';
import { engineFor, withRuleSets } from '../../core/logic/rules.ts';
import { surveyOf } from '../../core/provinces/design/links.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { PROVINCE_RULEBOOK, type ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import { editFiles } from '../../formats/editFiles.ts';
import { compatible } from '../../formats/textEdits.ts';
import { designOf } from '../../formats/variants/design/designFile.ts';
import { formatOf } from '../../formats/variants/formats.ts';
import type { OpenVariant, PackFiles, Source } from '../../formats/variants/VariantFormat.ts';
import { checkJdipFiles } from '../jdip/checkJdipFiles.ts';
import { unreadable } from '../problem.ts';
import { checkBorders } from './checkBorders.ts';
import { checkDrawings } from './checkDrawing.ts';
import { checkGraph } from './checkGraph.ts';
import { atTheirMostOpen, checkHouseRule } from './checkHouseRules.ts';
import { checkReach } from './checkReach.ts';
import { checkTraps } from './checkTraps.ts';
import { problemAt, problemIn, type Finding } from './findings.ts';
import { Prober } from './Prober.ts';
import { ProblemList, type PackProblem } from './ProblemList.ts';

/** Rule sets to switch on, beyond each variant's own. */
export interface CheckOptions {
  readonly ruleSets?: readonly string[];
  /** By the name of a variant: rules to check it under, in place of its own. */
  readonly rules?: ReadonlyMap<string, ProvinceRules>;
  /** Sets of your own. */
  readonly extra?: readonly RuleSet[];
}

/** By format id: the checks about that format's own files. */
const FILE_CHECKS: Readonly<Record<string, typeof checkJdipFiles>> = { jdip: checkJdipFiles };

const SLIPS = ['graph/wrong-type', 'graph/misnamed', 'setup/misnamed'];

/** Every fault in a pack, the worst first. It never throws for bad input. */
export function checkPack(files: PackFiles, options: CheckOptions): PackProblem[];
export function checkPack(files: PackFiles): PackProblem[];
export function checkPack(files: PackFiles, options: CheckOptions = {}): PackProblem[] {
  const problems = allProblems(files, options);
  const slips = problems.filter(({ code }) => SLIPS.includes(code));
  if (slips.length === 0) return problems;
  // What goes away with a slip's fix is not a problem of its own, and its fixes would do harm.
  const edits = compatible(slips.flatMap(({ fixes }) => fixes?.[0]?.edits ?? []));
  const keyOf = ({ code, file, line }: PackProblem): string => `${code} ${file} ${line}`;
  const staying = new Set(
    allProblems({ ...files, files: editFiles(files.files, edits) }, options).map(keyOf),
  );
  return problems.filter((problem) => slips.includes(problem) || staying.has(keyOf(problem)));
}

function allProblems(files: PackFiles, { ruleSets = [], rules: given, extra }: CheckOptions): PackProblem[] {
  const list = new ProblemList();
  const format = formatOf(files);
  const report = (source: Source, findings: readonly Finding[], variants: readonly string[]): void =>
    list.add(
      findings.map((found) => problemIn(source, format, found)),
      variants,
    );
  const { variants = [], broken = [] } = list.attempt('pack/unreadable', () => format.open(files)) ?? {};
  for (const { name, error } of broken) list.add([unreadable('pack/unreadable', error)], [name]);

  const byMap = new Map<ProvinceMap, { entry: OpenVariant; source: Source; prober: Prober }[]>();
  for (const [at, source] of variants.length > 0 ? format.sources(files).entries() : []) {
    const entry = variants[at];
    if (!entry) continue;
    const { variant, document, problems } = entry;
    const rules = withRuleSets(given?.get(variant.name) ?? document.rules, ruleSets);
    const prober = new Prober(variant, engineFor(PROVINCE_RULEBOOK, atTheirMostOpen(rules), extra));
    addTo(byMap, variant.map, { entry, source, prober });
    list.add(
      problems.map((fault) => problemAt({ path: fault.file }, fault, [fault.severity, fault.code], fault)),
      [variant.name],
    );
    report(
      source,
      [
        ...rules.houseRules.flatMap((rule) => checkHouseRule(prober, rule)),
        ...checkReach(prober),
        ...checkTraps(prober),
      ],
      [variant.name],
    );
  }
  for (const { map, source } of FILE_CHECKS[format.id]?.(files, list) ?? [])
    report(source, checkGraph(map, source), []);

  for (const [map, users] of byMap) {
    const source = users[0]?.source;
    if (!source) continue;
    const names = users.map(({ entry }) => entry.variant.name);
    const read = users
      .flatMap(({ entry }) => entry.maps)
      .flatMap(({ read }) => list.attempt('drawing/unreadable', read, names) ?? []);
    const drawings = [...new Map(read.map((drawing) => [drawing.shapes, drawing])).values()];
    report(
      source,
      [
        ...checkGraph(map, source),
        ...checkBorders(
          map,
          users.map(({ prober }) => prober),
        ),
      ],
      names,
    );
    const design = users[0] && designOf(users[0].entry);
    const touching = design ? surveyOf(design).drawn.touching : null;
    list.attempt(
      'drawing/unreadable',
      () => report(source, checkDrawings(map, drawings, touching), names),
      names,
    );
  }
  return list.sorted();
}
