import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const FORMATS = ['core/', 'formats/'];
const LIBRARY = [...FORMATS, 'checks/'];
const JDIP = 'formats/variants/jdip/';
const UI = [...FORMATS, 'browser', 'app/ui/'];
const BOARD = [...UI, 'checks/', 'app/work/', 'app/rules/'];

/**
 * What each part of src may import, besides itself. A file belongs to the longest path that it begins with.
 * `node` is Node's own modules, and `browser` the libraries that need a page.
 * @type {Readonly<Record<string, readonly string[]>>}
 */
const LAYERS = {
  'core/': [],
  'core/logic/': ['core/'],
  'core/geometry/': ['core/'],
  'core/provinces/': ['core/', 'core/logic/', 'core/geometry/'],
  'core/hexes/': ['core/', 'core/logic/', 'core/geometry/'],
  'formats/': ['core/'],
  [JDIP]: FORMATS,
  'formats/variants/formats.ts': [...FORMATS, JDIP],
  'formats/variants/convert.ts': [...FORMATS, JDIP],
  'formats/variants/sortFiles.ts': [...FORMATS, JDIP],
  'formats/variants/bundledPacks.ts': [...FORMATS, JDIP],
  'checks/': FORMATS,
  'checks/jdip/': [...LIBRARY, JDIP],
  'index.ts': [...LIBRARY, JDIP],
  'cli/': [...LIBRARY, 'node'],
  'app/ui/': UI,
  'app/work/': UI,
  'app/rules/': UI,
  'app/hexes/': BOARD,
  'app/provinces/': BOARD,
  'app/provinces/export/': [...BOARD, 'app/provinces/', JDIP],
  'app/shell/': [...UI, 'app/work/'],
  'app/': [...BOARD, 'app/'],
  'tools/': [...LIBRARY, JDIP, 'cli/', 'index.ts', 'node'],
};

/** These are open only to the layers that name them, and not to all that may import the folder above. */
const GUARDED = [JDIP];

const BROWSER = /^(react|react-dom|zustand|lucide-react|dompurify|idb-keyval|d3-zoom|d3-selection)(\/|$)/;
const SRC = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} path */
function layerOf(path) {
  return Object.keys(LAYERS)
    .filter((layer) => path.startsWith(layer))
    .toSorted((a, b) => b.length - a.length)[0];
}

/**
 * Why a file may not import something, or null if it may.
 * @param {string} file Below src.
 * @param {string} target A path below src, or a package.
 */
export function objection(file, target) {
  const own = layerOf(file);
  const wanted = target.startsWith('node:') ? 'node' : BROWSER.test(target) ? 'browser' : target;
  const theirs = layerOf(wanted) ?? (/^(node|browser)$|^testing\//.test(wanted) ? wanted : undefined);
  if (!own || !theirs || own === theirs) return null;
  const allowed = LAYERS[own] ?? [];
  // The parts of the core are layers to each other, and one whole to everything above.
  const exact = GUARDED.includes(theirs) || own.startsWith('core/');
  const covers = (/** @type {string} */ layer) => (exact ? theirs === layer : theirs.startsWith(layer));
  return allowed.some(covers) || (!exact && own !== 'app/' && theirs.startsWith(own))
    ? null
    : `${own} may not import ${theirs}. See the table in src/tools/layers.js.`;
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

const layers = {
  /** @param {{ filename: string, report: (fault: { node: Import, message: string }) => void }} context */
  create(context) {
    const below = (/** @type {string} */ path) => relative(SRC, path).replaceAll('\\', '/');
    const check = (/** @type {Import} */ node) => {
      const from = node.source?.value;
      if (typeof from !== 'string' || context.filename.endsWith('.test.ts')) return;
      const message = objection(
        below(context.filename),
        from.startsWith('.') ? below(resolve(dirname(context.filename), from)) : from,
      );
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'rulescope' }, rules: { layers } };
