/** Runs the named benchmarks in `build/bench`, or all of them, one at a time, with any `--flag=value`. */
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { run, withDisplay } from './commands.ts';

const all = readdirSync('build/bench')
  .filter((file) => /^[\w-]+\.ts$/.test(file))
  .map((file) => basename(file, '.ts'));
const flags = process.argv.slice(2).filter((arg) => arg.startsWith('--'));
const asked = process.argv.slice(2).filter((arg) => !flags.includes(arg));
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n== ${name}`);
  if (!run(withDisplay(['tsx', `build/bench/${name}.ts`, ...flags]))) process.exitCode = 1;
}
