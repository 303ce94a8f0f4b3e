import * as v from 'valibot';
import { NameIndex } from '../../../core/closest.ts';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { engineFor } from '../../../core/logic/rules.ts';
import { Border } from '../../../core/provinces/Border.ts';
import { InvalidBorderException } from '../../../core/provinces/borderAttributes.ts';
import { variantOf, vocabularyOf, type VariantDocument } from '../../../core/provinces/document.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { fitPhase, formatPhase, samePhase } from '../../../core/provinces/phase.ts';
import { PROVINCE_RULEBOOK } from '../../../core/provinces/rules/ruleSets.ts';
import { listOf } from '../../../core/words.ts';
import type { InputFile } from '../../files.ts';
import { readJson, readVersion, validate, type JsonFile, type JsonPath } from '../../json.ts';
import { respelt } from '../../jsonKeys.ts';
import { distinct, list } from '../../schemas.ts';
import { misplacedUnits } from '../misplacedUnits.ts';
import type { OpenVariant } from '../VariantFormat.ts';
import { openDrawing } from './drawings.ts';
import { VARIANT_FILE } from './findVariantFiles.ts';
import { DocumentSchema, DrawingSchema } from './schemas.ts';

/** Everything that the document names must exist. A link may name a coast that does not, which the checks report. */
function checkReferences(document: VariantDocument, json: JsonFile): void {
  const vocabulary = vocabularyOf(document);
  const known = {
    place: vocabulary.places ?? new Set(),
    province: new Set(document.provinces.map(({ id }) => id)),
    border: new Set(document.borders.map(({ id }) => id)),
    power: new Set(document.powers.map(({ name }) => name)),
  };
  const need = (kind: keyof typeof known, name: string | null, ...path: JsonPath): void => {
    if (name === null || known[kind].has(name)) return;
    const meant = new NameIndex([...known[kind]].map((each) => [each, each])).suggest(name);
    throw json.faultAt(
      path,
      `There is no ${kind} "${name}".${meant.length > 0 ? ` Did you mean ${listOf(meant, 'or')}?` : ''}`,
    );
  };
  document.provinces.forEach(({ army, fleet, borders }, at) => {
    army?.forEach((to, index) => need('province', to, 'provinces', at, 'army', index));
    fleet.forEach(({ to }, berth) =>
      to.forEach((id, index) =>
        need('province', provinceIdOf(id), 'provinces', at, 'fleet', berth, 'to', index),
      ),
    );
    borders.forEach((id, index) => need('border', id, 'provinces', at, 'borders', index));
    if (!army && fleet.length === 0)
      throw json.faultAt(
        ['provinces', at],
        'A province needs "army" if it is land, or "fleet" if it is a sea.',
      );
  });
  document.centres.forEach((centre, at) => {
    need('province', centre.id, 'centres', at, 'id');
    for (const field of ['home', 'owner'] as const) need('power', centre[field], 'centres', at, field);
  });
  document.units.forEach((unit, at) => {
    need('place', unit.at, 'units', at, 'at');
    need('power', unit.power, 'units', at, 'power');
  });
  document.borders.forEach((attributes, at) => {
    try {
      const { conditions } = new Border(attributes, vocabulary);
      for (const field of ['from', 'openToOwnerOf'] as const)
        for (const id of conditions[field]) need('place', id, 'borders', at, field);
    } catch (error) {
      throw error instanceof InvalidBorderException ? json.faultAt(['borders', at], error.message) : error;
    }
  });
  const nearest = fitPhase(document.start, document);
  if (!samePhase(nearest, document.start))
    throw json.faultAt(['start'], `The calendar has no such phase. The nearest is ${formatPhase(nearest)}.`);
}

const FieldsSchema = v.intersect([DocumentSchema, v.object({ drawings: v.array(DrawingSchema) })]);

/** Reads Rulescope's own variant file. `engine` has the rules that the file carries. */
export function readVariantFile(file: InputFile): OpenVariant & { readonly engine: RuleEngine } {
  const json = respelt(readJson(file), FieldsSchema);
  if (!v.is(v.object({ format: v.literal(VARIANT_FILE.format) }), json.value)) {
    throw json.faultAt([], `This is not a Rulescope variant: it lacks "format": "${VARIANT_FILE.format}".`);
  }
  readVersion(json, VARIANT_FILE.version, 'saved this variant');
  const fields = Object.entries(json.value).filter(
    ([field]) => !['format', 'version', 'drawings'].includes(field),
  );
  const document = validate({ ...json, value: Object.fromEntries(fields) }, DocumentSchema);
  checkReferences(document, json);
  const { drawings } = validate(
    json,
    v.object({ drawings: distinct(list(DrawingSchema), ({ id }) => id, 'drawing') }),
  );
  const variant = variantOf(document);
  const engine = engineFor(PROVINCE_RULEBOOK, document.rules);
  return {
    document,
    variant,
    engine,
    preferred: false,
    maps: drawings.map((drawing, at) => openDrawing(drawing, variant.map, file, json, ['drawings', at])),
    problems: misplacedUnits(variant, engine, (at) => ({
      file: file.path,
      line: json.lineOf(['units', at]),
    })),
  };
}
