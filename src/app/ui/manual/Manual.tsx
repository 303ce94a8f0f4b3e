import { ArrowLeft, List } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { Button } from '../Button.tsx';
import { Dialog } from '../Dialog.tsx';
import './manual.css';
import { pageHtml, searchManual } from './pages.ts';
import { TOPICS, type Topic } from './topics.ts';

function Found({ query }: { readonly query: string }): ReactNode {
  const found = searchManual(query);
  return (
    <>
      <p className="soft" role="status">
        {found.length > 0
          ? counted(found.length, 'passage')
          : 'Nothing in the manual has all of those words.'}
      </p>
      {found.map(({ href, title, text }) => (
        <p key={href}>
          <a href={href}>{title}</a>
          <br />
          {text}
        </p>
      ))}
    </>
  );
}

function Page({ file }: { readonly file: string }): ReactNode {
  // oxlint-disable-next-line react/no-danger -- Our own docs/, rendered when the app is built.
  return <div dangerouslySetInnerHTML={{ __html: pageHtml(file) }} />;
}

export function Manual({
  topic,
  onClose,
}: {
  readonly topic: Topic;
  readonly onClose: () => void;
}): ReactNode {
  const [trail, setTrail] = useState<readonly string[]>([TOPICS[topic]]);
  const [query, setQuery] = useState('');
  const pane = useRef<HTMLDivElement>(null);
  const [file = '', anchor] = trail.at(-1)?.split('#') ?? [];
  const go = (to: readonly string[]): void => {
    setQuery('');
    setTrail(to);
  };
  const follow = (event: MouseEvent): void => {
    const href =
      event.target instanceof Element && event.target.closest('a:not([target])')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    go([...trail, href.startsWith('#') ? file + href : href]);
  };
  useEffect(() => {
    const heading = pane.current?.querySelector<HTMLElement>(
      anchor ? `[data-anchor="${anchor}"]` : '[data-anchor]',
    );
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }, [anchor, trail]);

  return (
    <Dialog title="Manual" onClose={onClose}>
      <div className="row manual-bar">
        <Button
          icon={ArrowLeft}
          label="Back a page"
          disabled={trail.length < 2}
          onClick={() => go(trail.slice(0, -1))}
        />
        <Button icon={List} onClick={() => go([...trail, TOPICS.contents])}>
          Contents
        </Button>
        <input
          className="grow"
          type="search"
          aria-label="Search the manual"
          placeholder="Search"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <div key={query} ref={pane} className="manual" tabIndex={0} onClick={follow} onAuxClick={follow}>
        {query.trim() ? <Found query={query} /> : <Page file={file} />}
      </div>
    </Dialog>
  );
}
