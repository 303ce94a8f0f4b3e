import { readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import type { InputFile } from '../formats/files.ts';
import { type Launch, LAUNCH_FILE } from '../formats/launch.ts';
import { isInside } from './disk.ts';
import { APP_FOLDER } from './paths.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const BYTES = 'application/octet-stream';

interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Uint8Array;
}

const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain', body });

/** Serves the built app and the source's files, and nothing else. */
export function responder(launch: Launch | null, files: readonly InputFile[]): RequestListener {
  const replyTo = ({ method, url = '/', headers }: IncomingMessage): Reply => {
    // Another site's name, pointed at this machine, must not be able to read the source.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) return refusal(403, 'Use 127.0.0.1.');
    if (method !== 'GET' && method !== 'HEAD') return refusal(405, 'Only GET is served.');
    const path = pathOf(url);
    if (path === `/${LAUNCH_FILE}`)
      return { status: 200, type: 'application/json', body: JSON.stringify(launch) };
    const source = files[Number(/^\/source\/(\d+)$/.exec(path)?.[1])];
    if (source) return { status: 200, type: BYTES, body: source.bytes };
    const file = join(APP_FOLDER, path === '/' ? 'index.html' : path);
    if (!isInside(APP_FOLDER, file) || !statSync(file).isFile()) return refusal(404, 'Not found.');
    return { status: 200, type: TYPES[extname(file)] ?? BYTES, body: readFileSync(file) };
  };
  return (request, response) => {
    const { status, type, body } = replyTo(request);
    response.writeHead(status, {
      'Content-Type': type,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      'Cross-Origin-Resource-Policy': 'same-origin',
    });
    response.end(body);
  };
}

function pathOf(url: string): string {
  try {
    return decodeURIComponent(url.split('?')[0] ?? '');
  } catch {
    return '';
  }
}
