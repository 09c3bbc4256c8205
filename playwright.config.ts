import { availableParallelism } from 'node:os';
import { defineConfig } from 'playwright/test';
import { HAS_DISPLAY } from './build/commands.ts';

/** These make a package and install it, which takes minutes: `npm run test:packaged` runs them. */
const INSTALLS = ['**/install.spec.ts', '**/packaged.spec.ts'];

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results/e2e',
  projects: [
    { name: 'window', testMatch: '**/*.spec.ts', testIgnore: INSTALLS, fullyParallel: true },
    { name: 'installed', testMatch: INSTALLS, workers: 1 },
  ],
  // On a shared screen, windows would take the keyboard's focus from each other.
  // Otherwise there is one more than the cores, since each spends a third of its time waiting.
  workers: HAS_DISPLAY ? 1 : Math.min(availableParallelism() + 1, 4),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
});
