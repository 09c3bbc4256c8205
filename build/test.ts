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

/** Nothing waits for these, and each uses one core, so they run beside all the rest. */
const ALONGSIDE: Record<string, Stage> = {
  format: { command: ['prettier', '--check', ...cached('format'), '.'] },
  lint: { command: ['eslint', '--max-warnings', '0', ...cached('lint'), '.'] },
  circles: { command: ['depcruise', 'shared', 'electron', 'renderer'] },
  types: { command: ['vue-tsc', '--incremental', '--tsBuildInfoFile', cache('types')] },
};

/** The runners need the build, and each fills the machine by itself. */
const IN_TURN: Record<string, Stage> = {
  build: { command: ['npm', 'run', 'build'] },
  unit: { command: ['vitest', 'run'], report: VITEST_REPORT },
  e2e: { command: ['playwright', 'test', '--project=window'], report: PLAYWRIGHT_REPORT },
};

const secondsSince = (start: number): number => Math.round((performance.now() - start) / 1000);

/** Only one stage at a time is `live`. The others keep their output until they end. */
async function runStage(name: string, { command, report }: Stage, live: boolean): Promise<Result> {
  const [program, ...args] = command;
  const start = performance.now();
  if (report) rmSync(report.file, { force: true });
  if (live) console.log(`\n== ${name}`);
  const stdio = live ? 'inherit' : 'pipe';
  const { exitCode, stdout, stderr } = await x(program, args, { nodeOptions: { stdio } });
  if (!live) console.log(`\n== ${name}\n${stdout}${stderr}`.trimEnd());
  const { passed, failed } =
    report && existsSync(report.file)
      ? report.count(readFileSync(report.file, 'utf8'))
      : { passed: 0, failed: 0 };
  // A runner can fail with no failed test, as when a test file does not load.
  const least = exitCode === 0 ? 0 : 1;
  return { name, passed, failed: Math.max(failed, least), seconds: secondsSince(start) };
}

const names = Object.keys({ ...ALONGSIDE, ...IN_TURN });
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no check called ${unknown}. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

const askedOf = (stages: Record<string, Stage>): [string, Stage][] =>
  Object.entries(stages).filter(([name]) => !asked.length || asked.includes(name));

const alongside = askedOf(ALONGSIDE).map(([name, stage]) => runStage(name, stage, false));
const inTurn: Result[] = [];
for (const [name, stage] of askedOf(IN_TURN)) inTurn.push(await runStage(name, stage, true));
const results = [...(await Promise.all(alongside)), ...inTurn];
const total = (kind: keyof Counts): number => results.reduce((sum, each) => sum + each[kind], 0);

console.log();
for (const { name, failed, seconds } of results) {
  console.log(`${name}: ${failed > 0 ? 'FAILED' : 'ok'}, ${seconds} s`);
}
console.log(`In all: ${secondsSince(0)} s`);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
