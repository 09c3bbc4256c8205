/** Runs the named benchmarks in `build/bench`, or all of them, one at a time. */
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { run, withDisplay } from './commands.ts';

const all = readdirSync('build/bench')
  .filter((file) => /^[\w-]+\.ts$/.test(file))
  .map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n== ${name}`);
  if (!run(withDisplay(['tsx', `build/bench/${name}.ts`]))) process.exitCode = 1;
}
