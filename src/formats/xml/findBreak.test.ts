import { expect, it } from 'vitest';
import { textFile } from '../../testing/hexes.ts';
import { describeProblem } from '../problem.ts';
import { wellFormednessOf } from './wellFormed.ts';
import { parseXml } from './xml.ts';

const TEXT = `<PROVINCES>
  <!-- The north -->
  <PROVINCE shortname="a" fullname="A">
    <ADJACENCY type="mv" refs="b"/>
  </PROVINCE>
  <!-- The south -->
  <PROVINCE shortname="b" fullname="B">
    <ADJACENCY type="mv" refs="a"/>
  </PROVINCE>
  <PROVINCE shortname="c" fullname="C">
  </PROVINCE>
</PROVINCES>`;

function faultIn(text: string) {
  try {
    parseXml(text, 'a.xml');
    return describeProblem(wellFormednessOf(textFile('a.xml', text))[0]);
  } catch (error) {
    return error.message;
  }
}

it.each([
  ['north -->', 'north', /^a.xml:2:.*comment that opens here is never closed/],
  ['south -->', 'south', /^a.xml:6:.*comment that opens here is never closed/],
  ['  </PROVINCE>\n', '', /^a.xml:5:.*<\/PROVINCE> is missing after this, to close the <PROVINCE> of line 3/],
  ['"A">', '"A"', /^a.xml:3:.*<PROVINCE> lacks its closing ">"/],
  ['refs="b"/>', 'refs="b"/', /^a.xml:4:.*<ADJACENCY> lacks its closing ">"/],
  ['refs="b"/>', 'refs="b">', /^a.xml:4:.*<\/ADJACENCY> is missing/],
  ['shortname="b"', 'shortname="b', /^a.xml:7:.*shortname lacks its closing quote/],
  ['shortname="b"', 'shortname=b', /^a.xml:7:.*in quotes/],
  ['fullname="B"', 'shortname="B"', /^a.xml:7:.*shortname twice/],
  ['</PROVINCE>', '</PROVINSE>', /^a.xml:5:.*does not close the <PROVINCE> of line 3/],
  ['</PROVINCES>', '', /^a.xml:11:.*ends before <PROVINCES> is closed/],
])('finds the place where %j became %j', (from, to, expected) => {
  expect(faultIn(TEXT.replace(from, to))).toMatch(expected);
});

it('tells by the indentation which of several groups lost its end', () => {
  const text = '<svg>\n <g>\n  <g>\n   <path/>\n  <g>\n   <path/>\n  </g>\n </g>\n</svg>';
  expect(faultIn(text)).toMatch(/^a.xml:4:.*<g> of line 3/);
});

it.each([
  ['<!DOCTYPE A [\n<!ELEMENT A ANY>\n<!-- note\n]>\n<A/>', /^a.xml:3:.*comment that opens here/],
  [
    '<!DOCTYPE A [\n<!-- note\n<!ELEMENT A ANY>\n<!-- next -->\n]>\n<A/>',
    /^a.xml:2:.*comment that opens here/,
  ],
  ['<A>\n</A>\n<!-- oops', /^a.xml:3:.*comment that opens here/],
  ['<A>\n</A>\n\n<![CDATA[ oops', /^a.xml:4:/],
  ['<A>\n</A>\n<?oops', /^a.xml:3:/],
  ['<A>\nThree & four</A>', /^a.xml:2:.*&amp;/],
  ['<A>\n<B c=“d”/></A>', /^a.xml:2:.*curly quotes/],
])('names the cause in %j', (text, expected) => {
  expect(faultIn(text)).toMatch(expected);
});
