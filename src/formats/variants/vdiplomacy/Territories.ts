import { decodeHTML } from 'entities';
import { squash } from '../../../core/closest.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { counted } from '../../../core/words.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import type { Ground, Draft } from '../foreign/Draft.ts';
import { shortNames, coastIdOf } from '../foreign/shortNames.ts';
import type { Territory, Install } from './readInstall.ts';

const COAST = /^(.+) \((.+) Coast\)$/;
const ABBREVIATED = /^(.+?)\s*(?:\{(\w{2,5})\}|\((\w{2,5})\))$/;
const GROUNDS = new Map<string, Ground>([
  ['land', 'land'],
  ['coast', 'shore'],
  ['sea', 'sea'],
  ['strait', 'shore'],
]);

/** The site writes its texts for a web page, and for SQL. */
export function plainText(html: string): string {
  return decodeHTML(
    html
      .replaceAll("\\'", "'")
      .replace(/<(br|p|li)\b[^<>]*>/gi, '\n')
      .replace(/<\/?[a-z][^<>]*>/gi, ''),
  )
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}

/** The ending of a name is its abbreviation only where most names have one. Elsewhere it tells two places apart. */
function namesOf(territories: readonly Territory[]): { name: string; id: string; aliases: string[] }[] {
  const texts = territories.map(({ name }) => plainText(name).replaceAll('\n', ' ') || name);
  const parts = texts.map((text) => ABBREVIATED.exec(text));
  const usual = parts.filter(Boolean).length > texts.length / 4;
  const asked = parts.map((part, at) =>
    (
      part?.[2] ??
      (usual ? part?.[3] : undefined) ??
      /^(?:[A-Z][A-Z\d]{1,2}|[a-z]\d\d?)$/.exec(texts[at] ?? '')?.[0]
    )?.toLowerCase(),
  );
  const bare = texts.map((text, at) => (asked[at] && parts[at]?.[1]) || text);
  const counts = new Map<string, number>();
  for (const name of bare) counts.set(squash(name), (counts.get(squash(name)) ?? 0) + 1);
  const names = bare.map((name, at) => (counts.get(squash(name)) === 1 ? name : (texts[at] ?? name)));
  const ids = shortNames(
    names,
    asked.map((id) => (id && /^[a-z]/.test(id) ? id : undefined)),
  );
  // An order cannot hold every sign, and nobody types what is in brackets.
  const typed = names.map((name) =>
    name
      .replace(/#\d+|\([^()]*\)/g, '')
      .replace(/[\s-]+/g, ' ')
      .trim(),
  );
  for (const [at, name] of typed.entries())
    if (squash(name) !== squash(names[at] ?? ''))
      counts.set(squash(name), (counts.get(squash(name)) ?? 0) + 1);
  const taken = new Set(ids);
  return names.map((name, at) => {
    const alias = typed[at] ?? '';
    const helps =
      squash(alias) !== squash(name) &&
      alias.length > 1 &&
      counts.get(squash(alias)) === 1 &&
      !taken.has(squash(alias));
    return { name, id: ids[at] ?? '', aliases: helps ? [alias] : [] };
  });
}

/** Puts the map of an install.php into a draft, and turns the site's names and numbers into locations. */
export class Territories {
  readonly all: readonly Territory[];
  readonly provinces: readonly Territory[];
  private readonly locations = new Map<string, string>();

  constructor(draft: Draft, { territories, borders }: Install, convoying: readonly number[]) {
    this.all = territories;
    const byName = new Map<string, Territory>();
    for (const territory of territories) {
      if (byName.has(territory.name))
        draft.report(
          'error',
          'graph/duplicate',
          territory.at,
          `"${territory.name}" is listed twice. Remove one.`,
        );
      byName.set(territory.name, territory);
    }
    const isCoast = ({ name }: Territory): boolean =>
      byName.has(COAST.exec(name)?.[1] ?? '') && !COAST.test(COAST.exec(name)?.[1] ?? '');
    this.provinces = [...byName.values()].filter((territory) => !isCoast(territory));
    const convoys = new Set(
      convoying
        .flatMap((number) => territories[number - 1] ?? [])
        .map((each) => (isCoast(each) ? COAST.exec(each.name)?.[1] : each.name)),
    );
    if (this.provinces.length > LIMITS.provinces)
      throw new InputError(
        this.provinces[LIMITS.provinces]?.at ?? { file: '' },
        `There are more than ${counted(LIMITS.provinces, 'province')}, which is the limit.`,
      );
    namesOf(this.provinces).forEach((names, index) => {
      const territory = this.provinces[index];
      const ground = GROUNDS.get(territory?.type.toLowerCase() ?? '');
      if (!territory) return;
      if (!ground)
        throw new InputError(
          territory.at,
          `"${territory.type}" is no type of territory. Use Land, Coast or Sea.`,
        );
      this.locations.set(territory.name, names.id);
      draft.addProvince(
        { ...names, spelt: territory.name, convoyableCoast: convoys.has(territory.name) },
        ground,
        () => territory.at,
      );
    });
    for (const { name } of [...byName.values()].filter(isCoast)) {
      const [, province = '', word = ''] = COAST.exec(name) ?? [];
      const [id = '', coast] = [this.locations.get(province), coastIdOf(word)];
      draft.addCoast(id, coast, name);
      this.locations.set(name, `${id}/${coast}`);
    }
    for (const border of borders) this.link(draft, border);
    for (const [name, location] of this.locations) this.locations.set(name, draft.idOf(location));
  }

  named(name: string): string | undefined {
    return this.locations.get(name) ?? this.locations.get(name.replaceAll("'", "\\'"));
  }

  /** The site counts from 1, in the order of the file. */
  numbered(number: number): string | undefined {
    return this.named(this.all[number - 1]?.name ?? '');
  }

  private link(draft: Draft, border: Install['borders'][number]): void {
    const { at } = border;
    const [from, to] = [this.named(border.from), this.named(border.to)];
    if (!from || !to)
      return draft.refuse(
        'graph/unknown-province',
        at,
        `This border names "${from ? border.to : border.from}", which is no territory.`,
      );
    for (const unit of ['army', 'fleet'] as const) {
      if (
        !border[unit] ||
        (from !== to && draft.link(unit, from, to, () => at) && draft.link(unit, to, from, () => at))
      )
        continue;
      const message = `No ${unit} could use this link between ${plainText(border.from)} and ${plainText(border.to)}, so it is left out.`;
      draft.report('note', 'graph/unusable-link', at, message, [from, to].map(provinceIdOf));
    }
  }
}
