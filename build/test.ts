/** Runs every check, or those named, and ends with one line of the runners' own counts. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { x } from 'tinyexec';
import type { Command } from './commands.ts';

interface Counts {
  passed: number;
  failed: number;
}

interface Stage {
  command: Command;
  /** A test runner writes a report. A stage without one counts only if it fails. */
  report?: { file: string; count: (json: string) => Counts };
}

interface Result extends Counts {
  name: string;
  seconds: number;
}

const VITEST_REPORT = {
  file: 'test-results/unit.json',
  count(json: string): Counts {
    const report = JSON.parse(json) as { numPassedTests: number; numFailedTests: number };
    return { passed: report.numPassedTests, failed: report.numFailedTests };
  },
};

const PLAYWRIGHT_REPORT = {
  file: 'test-results/e2e.json',
  count(json: string): Counts {
    const { stats } = JSON.parse(json) as { stats: { expected: number; unexpected: number } };
    return { passed: stats.expected, failed: stats.unexpected };
  },
};

const cache = (name: string): string => `node_modules/.cache/checks/${name}`;
const cached = (name: string): string[] => ['--cache', '--cache-location', cache(name)];

/** The stages of a group run together. Each test runner fills the machine by itself. */
const GROUPS: Record<string, Stage>[] = [
  {
    format: { command: ['prettier', '--check', ...cached('format'), '.'] },
    lint: { command: ['eslint', '--max-warnings', '0', ...cached('lint'), '.'] },
    types: { command: ['vue-tsc', '--incremental', '--tsBuildInfoFile', cache('types')] },
    build: { command: ['npm', 'run', 'build'] },
  },
  { unit: { command: ['vitest', 'run'], report: VITEST_REPORT } },
  { e2e: { command: ['playwright', 'test', '--project=window'], report: PLAYWRIGHT_REPORT } },
];

const secondsSince = (start: number): number => Math.round((performance.now() - start) / 1000);

/** A stage that has company keeps its output until it ends, so that no two are mixed. */
async function runStage(name: string, { command, report }: Stage, alone: boolean): Promise<Result> {
  const [program, ...args] = command;
  const start = performance.now();
  if (report) rmSync(report.file, { force: true });
  if (alone) console.log(`\n== ${name}`);
  const stdio = alone ? 'inherit' : 'pipe';
  const { exitCode, stdout, stderr } = await x(program, args, { nodeOptions: { stdio } });
  if (!alone) console.log(`\n== ${name}\n${stdout}${stderr}`.trimEnd());
  const { passed, failed } =
    report && existsSync(report.file)
      ? report.count(readFileSync(report.file, 'utf8'))
      : { passed: 0, failed: 0 };
  // A runner can fail with no failed test, as when a test file does not load.
  const least = exitCode === 0 ? 0 : 1;
  return { name, passed, failed: Math.max(failed, least), seconds: secondsSince(start) };
}

const names = GROUPS.flatMap((group) => Object.keys(group));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no check called ${unknown}. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

const results: Result[] = [];
for (const group of GROUPS) {
  const stages = Object.entries(group).filter(([name]) => !asked.length || asked.includes(name));
  const running = stages.map(([name, stage]) => runStage(name, stage, stages.length === 1));
  results.push(...(await Promise.all(running)));
}
const total = (kind: keyof Counts): number => results.reduce((sum, each) => sum + each[kind], 0);

console.log();
for (const { name, failed, seconds } of results) {
  console.log(`${name}: ${failed > 0 ? 'FAILED' : 'ok'}, ${seconds} s`);
}
console.log(`In all: ${secondsSince(0)} s`);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
