import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from '@playwright/test';
import { projectRoot } from '../src/testing/corpus.ts';

interface Running {
  readonly address: string;
  readonly stop: () => void;
}

/** Servers of a test's own, on free ports. They are stopped when it ends. */
export const test = base.extend<{
  serve: (listener: RequestListener) => Promise<Running>;
  command: (...args: string[]) => Promise<Running>;
}>({
  serve: async ({ page: _ }, run) => {
    const stops: (() => void)[] = [];
    await run(async (listener) => {
      const server = createServer(listener).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const stop = () => server.close().closeAllConnections();
      stops.push(stop);
      return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop };
    });
    for (const stop of stops) stop();
  },
  command: async ({ page: _ }, run) => {
    const stops: (() => void)[] = [];
    await run(async (...args) => {
      const child = spawn(process.execPath, ['dist/node/cli.js', '--no-open', ...args], { cwd: projectRoot });
      const stop = () => void child.kill();
      stops.push(stop);
      const [printed] = await once(child.stdout, 'data');
      return { address: /http:\S+\//.exec(String(printed))![0], stop };
    });
    for (const stop of stops) stop();
  },
});
