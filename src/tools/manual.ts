import GithubSlugger from 'github-slugger';
import { Marked } from 'marked';
import type { Plugin } from 'vite';

/** A page of docs/ as HTML. Its headings have the anchors that they have on GitHub. */
export function renderPage(markdown: string): string {
  const slugger = new GithubSlugger();
  const marked = new Marked({
    renderer: {
      // In the app, a page lies under the dialog's own title.
      heading({ tokens, depth, text }) {
        const tag = `h${depth + 2}`;
        return `<${tag} data-anchor="${slugger.slug(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</${tag}>`;
      },
    },
  });
  return marked
    .parse(markdown, { async: false })
    .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replaceAll('<a href="http', '<a target="_blank" rel="noreferrer" href="http');
}

/** Lets the app import docs/, so that the manual is written once. */
export const manualPages: Plugin = {
  name: 'manual-pages',
  transform: {
    filter: { id: /\.md$/ },
    handler: (markdown) => ({ code: `export default ${JSON.stringify(renderPage(markdown))};`, map: null }),
  },
};
