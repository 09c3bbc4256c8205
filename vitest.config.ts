import { availableParallelism } from 'node:os';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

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
          isolate: false,
          setupFiles: ['electron/host/testing/fixed-seeds.ts'],
        },
      },
      // These replace modules and globals.
      { extends: true, test: { name: 'renderer', include: ['renderer/**/*.test.ts'] } },
    ],
    // The default leaves a core idle, and many tests spend their time waiting for a lock or a pipe.
    maxWorkers: availableParallelism() + 1,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', ['json', { outputFile: 'test-results/unit.json' }]],
  },
});
