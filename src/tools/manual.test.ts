import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TOPICS } from '../app/ui/manual/topics.ts';
import { projectRoot } from '../testing/corpus.ts';
import { renderPage } from './manual.ts';

const docs = `${projectRoot}/docs`;
const pages = new Map(
  readdirSync(docs)
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name, renderPage(readFileSync(`${docs}/${name}`, 'utf8'))]),
);
const linksIn = (html) => [...html.matchAll(/<a href="(.+?)"/g)].map(([, href]) => href);

function leadsSomewhere(href, from = '') {
  const [file, anchor] = href.split('#');
  return pages.get(file || from)?.includes(anchor ? `data-anchor="${anchor}"` : 'data-anchor');
}

it('every panel’s topic is a place in the manual', () => {
  expect(Object.values(TOPICS).filter((href) => !leadsSomewhere(href))).toEqual([]);
});

it.each([...pages.keys()])(
  'the links and pictures of %s lead somewhere, and the contents lead to it',
  (name) => {
    const html = pages.get(name);
    expect(linksIn(html).filter((href) => !leadsSomewhere(href, name))).toEqual([]);
    expect(
      [...html.matchAll(/<img src="(.+?)"/g)].filter(([, path]) => !existsSync(`${docs}/${path}`)),
    ).toEqual([]);
    expect([TOPICS.contents, ...linksIn(pages.get(TOPICS.contents))]).toContain(name);
  },
);
