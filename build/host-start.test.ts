import { relative } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';

const SLOW_TO_LOAD = /^electron.*\b(solver|charts|lessons|analysis)\b/;

/** The source files that load with this one, and so not those behind a late `import()`. */
async function loadedWith(file) {
  const options = { configFile: false, logLevel: 'error', build: { ssr: file, write: false } };
  const { output } = await build(options);
  const loaded = new Set([output.find(({ isEntry }) => isEntry)]);
  for (const { imports } of loaded) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return [...loaded].flatMap(({ moduleIds }) => moduleIds.map((id) => relative('.', id)));
}

const slowIn = async (file) => (await loadedWith(file)).filter((id) => SLOW_TO_LOAD.test(id));

test('the host opens without solvers, charts or lessons, which the coach’s thread loads', async () => {
  expect(await slowIn('electron/main/host.worker.ts')).toEqual([]);
  expect(await slowIn('electron/host/threads/coach.worker.ts')).not.toEqual([]);
});
