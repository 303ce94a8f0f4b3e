import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { tinyPackTexts } from '../testing/variants.ts';
import { findPacks } from './variants/jdip/findPacks.ts';
import { readPack } from './variants/jdip/readPack.ts';

const texts = tinyPackTexts();
const index = new TextEncoder().encode(texts['variants.xml'].replace('tiny.xml', 'région.xml'));
const links = new TextEncoder().encode(texts['tiny.xml']);

/** A stored zip whose second file has these bytes for its name, and no UTF-8 flag. */
function zipNamed(name: Buffer) {
  const standIn = 'x'.repeat(name.length);
  const text = Buffer.from(zipSync({ 'variants.xml': index, [standIn]: links }, { level: 0 })).toString(
    'latin1',
  );
  return {
    path: 'pack.zip',
    bytes: Buffer.from(text.replaceAll(standIn, name.toString('latin1')), 'latin1'),
  };
}

it.each([
  ['macOS', Buffer.from('région.xml'.normalize('NFD'))],
  ['Linux', Buffer.from('région.xml')],
  ['Windows', Buffer.from('r\x82gion.xml', 'latin1')],
])('an accent in a name from %s is read', (_, name) => {
  const [pack] = findPacks([zipNamed(name)]).packs;
  expect(readPack(pack).variants[0].adjacency.file.path).toBe('pack.zip/région.xml');
});

it('a name in some other code page is still found', () => {
  expect(readPack(findPacks([zipNamed(Buffer.from('r\xe9gion.xml', 'latin1'))]).packs[0]).broken).toEqual([]);
});

function spoilt(change: (bytes: Buffer, directory: number) => void) {
  const zip = zipNamed(Buffer.from('links.xml'));
  change(zip.bytes, zip.bytes.lastIndexOf('PK\x01\x02'));
  return findPacks([zip]).errors[0]?.message;
}

it('a zip is refused with the true cause', () => {
  expect(spoilt((bytes) => bytes.write('1907', bytes.indexOf('1901')))).toMatch(
    /^pack.zip: .*damaged: variants.xml/,
  );
  expect(spoilt((bytes, at) => bytes.writeUInt16LE(14, at + 10))).toMatch(
    /links.xml is compressed with LZMA/,
  );
  expect(spoilt((bytes, at) => bytes.writeUInt16LE(1, at + 8))).toMatch(/is encrypted/);
  expect(spoilt(() => {})).toBeUndefined();
});
