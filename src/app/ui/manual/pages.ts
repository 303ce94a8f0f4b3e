const PAGES = import.meta.glob<string>('./*.md', { base: '/docs', eager: true, import: 'default' });
const PICTURES = import.meta.glob<string>('./pictures/*', { base: '/docs', eager: true, import: 'default' });

/** `file` is a name in docs/. */
export function pageHtml(file: string): string {
  return (PAGES[`./${file}`] ?? '').replaceAll(
    /src="(.+?)"/g,
    (_, path: string) => `src="${PICTURES[`./${path}`]}"`,
  );
}

export interface Passage {
  readonly href: string;
  readonly title: string;
  readonly text: string;
}

let passages: Passage[] | undefined;

function passagesOf(file: string, html: string): Passage[] {
  let page: string | undefined;
  return html.split(/(?=<h[34] )/).map((part) => {
    const { body } = new DOMParser().parseFromString(part, 'text/html');
    const heading = body.querySelector<HTMLElement>('[data-anchor]');
    heading?.remove();
    const title = [page, heading?.textContent].filter(Boolean).join(': ');
    page ??= title;
    return {
      href: `${file}#${heading?.dataset.anchor ?? ''}`,
      title,
      text: body.textContent.replaceAll(/\s+/g, ' '),
    };
  });
}

const EXCERPT = 180;

const forContributors = ({ href }: Passage): number => Number(/^(?:architecture|maps|speed)\.md/.test(href));

/** The passages that hold every word, each cut to the first of them. Those with one in their title come first. */
export function searchManual(query: string): Passage[] {
  passages ??= Object.entries(PAGES).flatMap(([path, html]) => passagesOf(path.slice(2), html));
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const inTitle = ({ title }: Passage): number =>
    words.filter((word) => title.toLowerCase().includes(word)).length;
  return passages
    .filter(({ title, text }) => words.every((word) => `${title} ${text}`.toLowerCase().includes(word)))
    .toSorted((a, b) => forContributors(a) - forContributors(b) || inTitle(b) - inTitle(a))
    .map(({ href, title, text }) => {
      const from = text.lastIndexOf(' ', text.toLowerCase().indexOf(words[0] ?? '') - EXCERPT / 3) + 1;
      return {
        href,
        title,
        text: `${from > 1 ? '…' : ''}${text.slice(from, from + EXCERPT)}${text.length > from + EXCERPT ? '…' : ''}`,
      };
    });
}
