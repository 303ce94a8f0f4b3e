import { memoWeak } from '../../../core/memo.ts';
import { type InputFile, baseName, folderOf } from '../../files.ts';
import { LIMITS } from '../../limits.ts';
import { asAscii } from '../../text.ts';
import { packAround, outside } from '../foreign/editsFile.ts';
import type { PackFinder, Wants } from '../VariantFormat.ts';

export const VARIANT_PHP = /^variant\.php$/i;

/** What every site has, and no variant brings. */
export const SITE_CLASS = /^(WD|RuleExtensions)Variant(_|$)/i;

export const asciiOf = memoWeak(({ bytes }: InputFile) => asAscii(bytes.subarray(0, LIMITS.phpBytes)));

/** `Classic`, given the variant.php that declares `ClassicVariant`. */
export function declaredIn(file: InputFile): string | undefined {
  return VARIANT_PHP.test(baseName(file.path))
    ? /^(?:<\?php)?[ \t]*(?:abstract |final )?class\s+(\w+)Variant\b/im.exec(asciiOf(file))?.[1]
    : undefined;
}

/** The variants whose classes or files some PHP names. */
function namedIn(files: readonly InputFile[]): string[] {
  const texts = files.filter(({ path }) => /\.php$/i.test(path)).map(asciiOf);
  const found = texts.flatMap((text) => [
    ...text.matchAll(
      /\bextends\s+(\w+?)Variant|variants\/(\w+)\/(?:install|classes|variant|resources\/map)|variantClasses\[.{3,40}\]\s*=\s*['"](\w+)/g,
    ),
  ]);
  return [...new Set(found.map(([, a, b, c]) => a ?? b ?? c ?? ''))].filter(
    (name) => !SITE_CLASS.test(`${name}Variant`),
  );
}

/** Its code, and the images that could be its map. */
const NEEDED = /^((classes\/)?[^/]+\.php|(resources\/)?(?!small(?!map\.)|sample|army|fleet|IA_)[^/]+\.png)$/i;

/** Each folder with a variant.php is a pack, together with the folders that it builds on. */
export const foldersAmong: PackFinder = (files) => {
  const mains = files.filter(
    (file) => VARIANT_PHP.test(baseName(file.path)) && !SITE_CLASS.test(`${declaredIn(file)}Variant`),
  );
  const ownFiles = memoWeak((main: InputFile) => {
    const folder = folderOf(main.path);
    return [
      main,
      ...files.filter(
        ({ path }) => path !== main.path && path.startsWith(folder) && NEEDED.test(path.slice(folder.length)),
      ),
    ];
  });
  const names = new Map(mains.map((main) => [main, declaredIn(main)]));
  const packs = mains.map((main) => {
    const needed = new Set([main]);
    for (const each of needed)
      for (const name of namedIn(ownFiles(each)))
        needed.add(
          [...needed, ...mains].find((other) => names.get(other)?.toLowerCase() === name.toLowerCase()) ??
            main,
        );
    return packAround(
      names.get(main) ?? (baseName(folderOf(main.path).slice(0, -1)) || 'Variant'),
      main,
      [...needed].flatMap(ownFiles),
      files,
    );
  });
  const folders = mains.map(({ path }) => folderOf(path)).filter(Boolean);
  return {
    packs,
    others: outside(packs, files).filter(({ path }) => !folders.some((folder) => path.startsWith(folder))),
  };
};

export const wantedByFolders: Wants = (files) =>
  files.flatMap((main) => {
    const [folder, own] = [folderOf(main.path), declaredIn(main)];
    if (!own || SITE_CLASS.test(`${own}Variant`)) return [];
    return namedIn(files.filter(({ path }) => path.startsWith(folder))).flatMap((name) =>
      name === own ? [] : `${folder}../${name}`,
    );
  });
