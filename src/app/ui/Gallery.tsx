import type { ReactNode } from 'react';
import './Gallery.css';

export function GallerySection(props: { title: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="stack">
      <div className="row">
        <h3 className="grow">{props.title}</h3>
        {props.action}
      </div>
      <ul className="plain-list gallery">{props.children}</ul>
    </section>
  );
}

interface CardProps {
  readonly name: string;
  readonly picture: ReactNode;
  readonly description: string;
  readonly current: boolean;
  readonly onChoose: () => void;
  /** Facts under the description. */
  readonly children: ReactNode;
}

export function GalleryCard({
  name,
  picture,
  description,
  current,
  onChoose,
  children,
}: CardProps): ReactNode {
  return (
    <li className="gallery-card" aria-current={current || undefined}>
      <div className="gallery-picture" aria-hidden>
        {picture}
      </div>
      <button type="button" onClick={onChoose}>
        {name}
      </button>
      <p className="gallery-description">{description}</p>
      <div className="gallery-facts">{children}</div>
    </li>
  );
}
