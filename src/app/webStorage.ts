// Web storage may be blocked or full. What it would have held then lasts until the page is closed.

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'rulescope.';

function attempt<Result>(area: Area, act: (storage: Storage) => Result): Result | null {
  try {
    return act(window[area]);
  } catch {
    return null;
  }
}

export function remember(area: Area, key: string, text: string): void {
  attempt(area, (storage) => storage.setItem(PREFIX + key, text));
}

export function recall(area: Area, key: string): string | null {
  return attempt(area, (storage) => storage.getItem(PREFIX + key));
}

export function forget(area: Area, key: string): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + key));
}

export function rememberedKeys(area: Area): string[] {
  const keys = attempt(area, Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
