import { type ReactNode, useEffect, useRef, useState } from 'react';

/** Makes its content only once it is scrolled near. Until then it keeps room for it. */
export function WhenSeen({
  height,
  children,
}: {
  readonly height: number;
  readonly children: () => ReactNode;
}): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
    );
    if (room.current) watcher.observe(room.current);
    return () => watcher.disconnect();
  }, []);
  return seen ? children() : <div ref={room} style={{ height }} />;
}
