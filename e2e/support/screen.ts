/** With no real screen, each worker has a virtual one, so that no window takes another's focus. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base } from 'playwright/test';
import { HAS_DISPLAY, VIRTUAL_SCREEN } from '../../build/commands.ts';

export const test = base.extend<object, { display: void }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (HAS_DISPLAY) return use();
      // Xvfb picks a free display, and prints its number once it is ready.
      const options = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...VIRTUAL_SCREEN];
      const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
      await once(server, 'spawn');
      const [display] = await once(createInterface(server.stdout), 'line');
      process.env['DISPLAY'] = `:${display}`;
      await use();
      if (server.kill()) await once(server, 'exit');
    },
    { scope: 'worker', auto: true },
  ],
});
