import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { projectRoot } from '../src/testing/corpus.ts';

const running: (() => unknown)[] = [];

/** A server of the test's own, on a free port. Gives its address. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  running.push(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Starts the built command, and gives the address that it prints. */
export async function command(...args: string[]) {
  const child = spawn(process.execPath, ['dist/node/cli.js', '--no-open', ...args], { cwd: projectRoot });
  running.push(() => child.kill() && once(child, 'exit'));
  const [printed] = await once(child.stdout, 'data');
  return /http:\S+\//.exec(String(printed))![0];
}

export async function stopServers() {
  await Promise.all(running.splice(0).map((stop) => stop()));
}
