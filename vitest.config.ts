import { availableParallelism } from 'node:os';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

const FIXED_SEEDS = 'electron/host/testing/fixed-seeds.ts';
/** These mount the whole page, through `renderer/testing/page.ts`. */
const PAGE_TESTS = 'renderer/**/*.page.test.ts';

const SOURCE = /\/(shared|electron)\/(?!.*(\.test\.ts|testing\/))/;

export default defineConfig({
  plugins: [vue()],
  test: {
    projects: [
      {
        extends: true,
        // Files share a process, so that modules load, and the solvers warm up, only once in each.
        test: {
          name: 'node',
          include: ['{shared,electron,build}/**/*.test.ts'],
          // Node loads the source itself. Through Vitest, each imported name is a getter, which slows the solvers.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [SOURCE] } },
          isolate: false,
          setupFiles: [FIXED_SEEDS],
        },
      },
      // These replace modules and globals.
      {
        extends: true,
        test: { name: 'renderer', include: ['renderer/**/*.test.ts'], exclude: [PAGE_TESTS] },
      },
      {
        extends: true,
        test: {
          name: 'page',
          include: [PAGE_TESTS],
          environment: 'happy-dom',
          isolate: false,
          setupFiles: [FIXED_SEEDS],
        },
      },
    ],
    // The default leaves a core idle, and many tests spend their time waiting for a lock or a pipe.
    maxWorkers: availableParallelism() + 1,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', ['json', { outputFile: 'test-results/unit.json' }]],
  },
});
