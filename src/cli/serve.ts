import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { normalisePath, type InputFile } from '../formats/files.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { messageOf } from '../formats/InputError.ts';
import type { Launch } from '../formats/launch.ts';
import { sortFiles } from '../formats/variants/sortFiles.ts';
import { ruleSetsIn, UsageError, type Flags } from './command.ts';
import { APP_FOLDER } from './paths.ts';
import { responder } from './respond.ts';
import { checkRuleSets, loadSource } from './source.ts';
import { readVariants } from './variants.ts';

const HOST = '127.0.0.1';

/** Browsers keep saved work by port, so the default stays the same whenever it is free. */
const DEFAULT_PORT = 4710;

export async function serve(
  name: string | undefined,
  flags: Flags,
): Promise<{ address: string; server: Server }> {
  const port = portIn(flags);
  const { launch, files } = launchFor(name, flags);
  if (!existsSync(join(APP_FOLDER, 'index.html')))
    throw new UsageError('The app is not built. Run "npm run build".');
  const server = createServer(responder(launch, files));
  try {
    await listen(server, port ?? DEFAULT_PORT);
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (port !== null)
      throw new UsageError(`--port ${port}: ${taken ? 'That port is in use.' : messageOf(error)}`);
    await listen(server, 0);
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  if (!flags['no-open'] && process.stdout.isTTY) openBrowser(address);
  return { address, server };
}

function portIn({ port }: Flags): number | null {
  if (port === undefined) return null;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new UsageError(`--port takes a number up to 65535, not "${port}".`);
  return Number(port);
}

/** Reads the source first, so that a mistake is reported here and not in the browser. */
function launchFor(
  name: string | undefined,
  flags: Flags,
): { launch: Launch | null; files: readonly InputFile[] } {
  const rules = ruleSetsIn(flags);
  const wanted = name ?? flags.variant ?? (rules.length > 0 ? 'Hard Winters' : undefined);
  if (wanted === undefined) return { launch: null, files: [] };
  const source = loadSource(wanted);
  checkRuleSets(source, flags);
  const files = source.bundled ? [] : source.kind === 'board' ? [source.file] : source.files;
  // The page learns the source's own name, and nothing of the folders above it.
  const paths = files.map(
    ({ path }) => normalisePath(relative(dirname(resolve(wanted)), resolve(path))) || basename(path),
  );
  if (source.kind === 'board') {
    readBoardFile(source.file);
    return { launch: { paths, variant: null, board: source.bundled, rules }, files };
  }
  const named = flags.variant ?? source.bundled;
  // The page would also find the variants that this one builds on.
  const variant =
    named === null && sortFiles(files).packs.length === source.packs.length
      ? null
      : (readVariants(source, flags).variants[0]?.variant.name ?? null);
  return { launch: { paths, variant, board: null, rules }, files };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, HOST), 'listening');
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  const child = spawn(openers[process.platform] ?? 'xdg-open', [address], {
    stdio: 'ignore',
    detached: true,
  });
  // Without a desktop the printed address will do.
  child.on('error', () => {}).unref();
}
