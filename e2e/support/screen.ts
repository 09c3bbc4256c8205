/** With no real screen, each worker has a virtual one, so that no window takes another's focus. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test as base } from 'playwright/test';
import { HAS_DISPLAY, VIRTUAL_SCREEN } from '../../build/commands.ts';

/** Apps launched from now on open on a new virtual screen. Gives a function that undoes this. */
export async function useScreen(size = VIRTUAL_SCREEN): Promise<() => Promise<void>> {
  // Xvfb picks a free display, and prints its number once it is ready.
  const options = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...size];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  const [display] = await once(createInterface(server.stdout), 'line');
  const before = process.env['DISPLAY'] ?? '';
  process.env['DISPLAY'] = `:${display}`;
  return async () => {
    process.env['DISPLAY'] = before;
    if (server.kill()) await once(server, 'exit');
  };
}

export const test = base.extend<object, { display: void }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const close = HAS_DISPLAY ? null : await useScreen();
      await use();
      await close?.();
    },
    { scope: 'worker', auto: true },
  ],
});
