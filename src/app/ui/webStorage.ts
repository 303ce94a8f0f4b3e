const PREFIX = 'rulescope.';

/** Web storage may be blocked or full. What it would have held then lasts until the page is closed. */
export class WebStorage {
  private readonly area: 'localStorage' | 'sessionStorage';

  constructor(area: WebStorage['area']) {
    this.area = area;
  }

  keys(): string[] {
    const keys = this.attempt(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  get(key: string): string | null {
    return this.attempt((storage) => storage.getItem(PREFIX + key));
  }

  set(key: string, text: string): boolean {
    return this.attempt((storage) => storage.setItem(PREFIX + key, text)) !== null;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  private attempt<Result>(act: (storage: Storage) => Result): Result | null {
    try {
      return act(window[this.area]);
    } catch {
      return null;
    }
  }
}
