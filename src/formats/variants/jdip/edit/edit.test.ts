import { describe, expect, it } from 'vitest';
import { checkPack } from '../../../../checks/provinces/checkPack.ts';
import { setAdjacent } from '../../../../core/provinces/mapLinks.ts';
import { freshBorderId } from '../../../../core/provinces/variantEdits.ts';
import { hasCorpus } from '../../../../testing/corpus.ts';
import { bundledPacks, corpusPacks, packOf, textFile, tinyPackTexts } from '../../../../testing/variants.ts';
import { editFiles } from '../../../editFiles.ts';
import { withText } from '../../../encodeText.ts';
import { decodeText } from '../../../text.ts';
import { applyEdits, retype } from '../../../textEdits.ts';
import { unzip } from '../../../zip.ts';
import { readAdjacency } from '../readAdjacency.ts';
import { readPack } from '../readPack.ts';
import { addBorders, changeBorder, removeBorder } from './borderEdits.ts';
import { forJdip, zipPack } from './exportPack.ts';
import { patchAdjacency } from './patchAdjacency.ts';

const FILE = `<!DOCTYPE PROVINCES [
\t<!ELEMENT PROVINCES (PROVINCE+)>
\t<!ATTLIST PROVINCE shortname CDATA #REQUIRED>
]>
<PROVINCES>
\t<!-- the west -->
\t<PROVINCE shortname='a'>
\t\t<ADJACENCY type="mv" refs="B,  c" />\t<!-- by land -->
\t\t<ADJACENCY type="xc" refs="b-nc" />
\t</PROVINCE>
\t<PROVINCE shortname="b">
\t\t<ADJACENCY type="mv" refs="a" />
\t\t<ADJACENCY type="nc" refs="a" />
\t\t<ADJACENCY type="sc" refs="" />
\t</PROVINCE>
\t<PROVINCE shortname="c">
\t\t<ADJACENCY type="mv" refs="a" />
\t</PROVINCE>
</PROVINCES>
`;

const edited = (text: string, edit) => applyEdits(text, edit(readAdjacency(textFile('a.xml', text))));
const ice = { attributes: { id: 'ice', description: 'A "hard" <frost>', season: 'Fall' }, host: 'a' };

describe.each([['\n'], ['\r\n'], ['\r']])('editing text whose lines end in %j', (end) => {
  const ends = (text: string) => text.replaceAll('\n', end);
  const link = (unit, from: string, to: string, adjacent: boolean) =>
    edited(ends(FILE), (adjacency) =>
      patchAdjacency(
        adjacency,
        setAdjacent({ unit, from: adjacency.map.location(from), to: adjacency.map.location(to) }, adjacent),
        'dip.order.',
      ),
    );
  const bordered = edited(ends(FILE), (adjacency) => addBorders(adjacency, [ice]));

  it('adds a border with the group and the declarations that it needs', () => {
    const expected = FILE.replace('(PROVINCE+)', '(BORDER_DEFINITIONS?, PROVINCE+)')
      .replace(
        ']>',
        `\t<!ELEMENT BORDER_DEFINITIONS (BORDER+)>
\t<!ELEMENT BORDER EMPTY>
\t<!ATTLIST BORDER id ID #REQUIRED>
\t<!ATTLIST BORDER description CDATA #REQUIRED>
\t<!ATTLIST BORDER season CDATA #IMPLIED>
\t<!ATTLIST PROVINCE borders IDREFS #IMPLIED>
]>`,
      )
      .replace(
        '\t<!-- the',
        `\t<BORDER_DEFINITIONS>
\t\t<BORDER id="ice" description="A &quot;hard&quot; &lt;frost&gt;" season="Fall" />
\t</BORDER_DEFINITIONS>
\t<!-- the`,
      )
      .replace("'a'>", `'a' borders="ice">`);
    expect(bordered).toBe(ends(expected));
  });

  it('changes only the attributes given', () => {
    const text = edited(bordered, (adjacency) =>
      changeBorder(adjacency, 'ice', { season: '', powers: 'Red' }),
    );
    expect(text).toBe(
      bordered
        .replace(' season="Fall"', ' powers="Red"')
        .replace(']>', ends('\t<!ATTLIST BORDER powers CDATA #IMPLIED>\n]>')),
    );
  });

  it('removes the last border with its group', () => {
    const body = (text: string) => text.slice(text.indexOf('<PROVINCES>'));
    expect(body(edited(bordered, (adjacency) => removeBorder(adjacency, 'ice')))).toBe(body(ends(FILE)));
  });

  it('removes an adjacency under any spelling', () => {
    expect(link('army', 'a', 'b', false)).toBe(
      ends(FILE.replace('"B,  c"', '"c"').replace('"mv" refs="a"', '"mv" refs=""')),
    );
  });

  it("adds an adjacency in the file's own style, with a list where there is none", () => {
    const expected = FILE.replace('refs=""', 'refs="c"').replace(
      /\t<\/PROVINCE>\n<\/P/,
      '\t\t<ADJACENCY type="xc" refs="b-sc" />\n$&',
    );
    expect(link('fleet', 'c', 'b/sc', true)).toBe(ends(expected));
  });
});

it('makes up ids that are free and that a DTD allows', () => {
  const adjacency = readAdjacency(
    textFile(
      'a.xml',
      edited(FILE, (read) => addBorders(read, [ice])),
    ),
  );
  expect(['ICE', '1a/nc'].map((id) => freshBorderId(adjacency.map, id))).toEqual(['ICE_2', 'b_1a_nc']);
});

it('keeps mixed line ends while text is typed', () => {
  expect(retype('a\r\nb\nc\r\n', 'a\nb\nc\nd\n')).toBe('a\r\nb\nc\r\nd\r\n');
  expect(retype('a\r\nb\nc', 'ab\nc')).toBe('ab\nc');
});

describe('withText', () => {
  const declared = (label: string) => `<?xml version="1.0" encoding="${label}"?>`;
  const latin1 = (text: string) => Buffer.from(text, 'latin1');
  it.each([
    ['UTF-8 with a mark', Buffer.from('\ufeff<a>'), 'é', Buffer.from('é')],
    ['UTF-16', Buffer.from('\ufeff<a>', 'utf16le'), 'é', Buffer.from('é', 'utf16le')],
    ['UTF-16, big end first', Buffer.from('\ufeff<a>', 'utf16le').swap16(), 'é', Buffer.from([0, 0xe9])],
    ['Latin-1', latin1(`${declared('ISO-8859-1')}ü`), 'é€Ω', latin1('é&#8364;&#937;')],
    ['Latin-1 that is all ASCII so far', latin1(declared('ISO-8859-1')), 'é', latin1('é')],
    ['Windows-1252', latin1(`${declared('windows-1252')}\x93`), '€', latin1('\x80')],
    ['UTF-8 under a stale declaration', Buffer.from(`${declared('ISO-8859-1')}ü`), 'é', Buffer.from('é')],
    ['Shift JIS', latin1(`${declared('Shift_JIS')}\x93\xfa`), '本', latin1('\x96\x7b')],
  ])('keeps %s', (_, bytes, added, addedBytes) => {
    const file = withText({ path: 'a.xml', bytes }, decodeText(bytes, 'a.xml').text + added);
    expect(Buffer.from(file.bytes)).toEqual(Buffer.concat([bytes, addedBytes]));
  });
});

describe('export', () => {
  const contents = (files, folder = '') =>
    files.map(({ path, bytes }) => [path.slice(folder.length), Buffer.from(bytes).toString('base64')]);

  it('gives back every file of a pack that jDip takes byte for byte', () => {
    for (const pack of bundledPacks.map((each) => readPack(forJdip(each, 'dip.order.')))) {
      const bytes = zipPack(forJdip(pack, 'dip.order.'));
      expect(contents(unzip({ path: 'x.zip', bytes }))).toEqual(contents(pack.files, pack.folder));
    }
  });

  it('writes the chosen prefix, and spellings that jDip takes', () => {
    const borders =
      '<BORDER id="b" description="" orderTypes="Move;dip.order.Hold" season="autumn" unitTypes="a,  F"/>';
    const { files } = forJdip(packOf(tinyPackTexts({ borders })), 'info.jdip.order.');
    expect(new TextDecoder().decode(files[1]!.bytes)).toContain(
      'orderTypes="info.jdip.order.Move info.jdip.order.Hold info.jdip.gui.order.GUIMove info.jdip.gui.order.GUIMoveExplicit info.jdip.gui.order.GUIHold" season="Fall" unitTypes="a,  F"',
    );
  });

  describe('of a border with order types', () => {
    const packFor = (types: string) =>
      packOf(
        tinyPackTexts({ borders: `<BORDER id="b" description="" orderTypes="${types}"/>`, on: { dun: 'b' } }),
      );
    const borderOf = (pack) => readPack(pack).variants[0].variant.map.borders[0];
    const MOVE = 'dip.order.Move dip.gui.order.GUIMove dip.gui.order.GUIMoveExplicit';

    it.each([
      ['dip.order.Move', MOVE],
      [MOVE.replaceAll('dip.', 'info.jdip.'), MOVE],
      ['dip.gui.order.guihold', 'dip.gui.order.GUIHold dip.order.Hold'],
      ...['Hold', 'Support', 'Convoy', 'Retreat', 'Build', 'Disband', 'Remove', 'Waive'].map((name) => [
        name,
        `dip.order.${name} dip.gui.order.GUI${name}`,
      ]),
    ])("names the classes of jDip's window too: %s", (written, exported) => {
      const pack = packFor(written);
      const border = borderOf(forJdip(pack, 'dip.order.'));
      expect(border.attributes.orderTypes).toBe(exported);
      expect(border.conditions).toEqual(borderOf(pack).conditions);
      expect(border.looseSpellings).toEqual([]);
    });

    it.each(['dip.order.', 'info.jdip.order.'])(
      'says so, and changes nothing a second time: %s',
      (prefix) => {
        const exported = forJdip(packFor(`${prefix}Move`), prefix);
        expect(exported.changes.join()).toContain('classes of jDip’s window');
        const again = readPack(exported);
        expect(forJdip(again, prefix)).toMatchObject({ files: exported.files, changes: [] });
        expect(checkPack(again).filter(({ code }) => /spelling|invalid/.test(code))).toEqual([]);
      },
    );

    it("finds the other jDip's window class", () => {
      const problems = checkPack(packFor('dip.order.Move info.jdip.gui.order.GUIMove'));
      expect(problems.find(({ code }) => code === 'border/jdip-spelling')?.message).toContain(
        'Write "dip.order.Move dip.gui.order.GUIMove"',
      );
    });
  });

  it.skipIf(!hasCorpus)("leaves jDip's files as they were once a border is added and removed", () => {
    for (const { adjacency } of corpusPacks().flatMap(({ variants }) => variants)) {
      const original = textFile(adjacency.file.path, adjacency.file.text);
      const added = { attributes: { ...ice.attributes, id: 'added' }, host: adjacency.map.provinces[0]!.id };
      const [file] = editFiles([original], addBorders(adjacency, [added]));
      expect(readAdjacency(file!).map.provinces[0]!.borders.at(-1)?.id).toBe('added');
      expect(editFiles([file!], removeBorder(readAdjacency(file!), 'added'))).toEqual([original]);
    }
  });
});
