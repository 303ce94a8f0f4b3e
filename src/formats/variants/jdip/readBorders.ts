import { Border } from '../../../core/provinces/Border.ts';
import {
  attributeMeant,
  BORDER_ATTRIBUTES,
  InvalidBorderException,
  listWords,
  type BorderAttributes,
} from '../../../core/provinces/borderAttributes.ts';
import { attribute, childrenNamed, type XmlElement } from '../../xml/xml.ts';
import type { PlaceNames } from '../PlaceNames.ts';
import type { ProblemLog } from './XmlFile.ts';

export interface BorderEntry {
  readonly element: XmlElement;
  /** Null if it is invalid. */
  readonly border: Border | null;
}

/** A BORDER element's attributes. A misspelt one counts as the one meant, or the border would block more than it should. */
export function borderAttributesOf(element: XmlElement): BorderAttributes {
  const misspelt = new Map(
    [...element.attributes].map(([name, value]) => [attributeMeant(name), value.trim()]),
  );
  const written = BORDER_ATTRIBUTES.map((name) => [
    name,
    attribute(element, name) ?? misspelt.get(name),
  ]).filter(([, value]) => value);
  return { id: '', description: '', ...Object.fromEntries(written) };
}

/** The file's borders by id, with the places that they name turned into location ids. */
export function readBorders(
  root: XmlElement,
  names: PlaceNames,
  exists: (location: string) => boolean,
  log: ProblemLog,
): Map<string, BorderEntry> {
  const entries = new Map<string, BorderEntry>();
  const elements = childrenNamed(root, 'BORDER_DEFINITIONS').flatMap((group) =>
    childrenNamed(group, 'BORDER'),
  );
  for (const element of elements) {
    const written = borderAttributesOf(element);
    const earlier = entries.get(written.id);
    if (earlier) {
      const message = `The border id "${written.id}" is already used on line ${earlier.element.line}. Rename one.`;
      log.add('blocking', 'border/duplicate', element, message);
      continue;
    }
    reportUnknownAttributes(element, written.id, log);
    try {
      entries.set(written.id, { element, border: resolveBorder(written, names, exists) });
    } catch (error) {
      if (!(error instanceof InvalidBorderException)) throw error;
      log.add('blocking', 'border/invalid', element, error.message);
      entries.set(written.id, { element, border: null });
    }
  }
  return entries;
}

function reportUnknownAttributes(element: XmlElement, id: string, log: ProblemLog): void {
  for (const name of element.attributes.keys()) {
    if (BORDER_ATTRIBUTES.some((known) => known.toLowerCase() === name.toLowerCase())) continue;
    const meant = attributeMeant(name);
    const advice =
      meant && attribute(element, meant) === undefined
        ? `It is read as "${meant}" here, but jDip passes over it. Correct the name.`
        : `It is passed over. The attributes are ${BORDER_ATTRIBUTES.join(', ')}.`;
    log.add(
      'error',
      'border/invalid',
      element,
      `Border "${id}" has an unknown attribute "${name}". ${advice}`,
    );
  }
}

function resolveBorder(
  written: BorderAttributes,
  names: PlaceNames,
  exists: (location: string) => boolean,
): Border {
  const resolved: Record<string, string> = {};
  for (const name of ['from', 'openToOwnerOf'] as const) {
    const value = written[name];
    if (!value) continue;
    const ids = listWords(value).map((word) => {
      const id = names.resolve(word);
      if (id && exists(id)) return word.includes('(') ? id.replace(/\/(..)$/, '($1)') : id;
      const cause = id
        ? `"${word}" names a coast that the province lacks.`
        : `there is no province "${word}".`;
      throw new InvalidBorderException(written.id, name, value, cause + (id ? '' : names.hint(word)));
    });
    resolved[name] = ids.join(' ');
  }
  return new Border({ ...written, ...resolved });
}
