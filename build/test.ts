/** Runs every check, or those named, and ends with one line of the runners' own counts. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { run, withDisplay, type Command } from './commands.ts';

interface Counts {
  passed: number;
  failed: number;
}

interface Stage {
  command: Command;
  /** A test runner writes a report. A stage without one counts only if it fails. */
  report?: { file: string; count: (json: string) => Counts };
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

const STAGES: Record<string, Stage> = {
  format: { command: ['prettier', '--check', '.'] },
  lint: { command: ['eslint', '--max-warnings', '0', '.'] },
  types: { command: ['vue-tsc'] },
  build: { command: ['npm', 'run', 'build'] },
  unit: { command: ['vitest', 'run'], report: VITEST_REPORT },
  e2e: { command: withDisplay(['playwright', 'test']), report: PLAYWRIGHT_REPORT },
};

function runStage({ command, report }: Stage): Counts {
  if (report) rmSync(report.file, { force: true });
  const ok = run(command);
  const { passed, failed } =
    report && existsSync(report.file)
      ? report.count(readFileSync(report.file, 'utf8'))
      : { passed: 0, failed: 0 };
  // A runner can fail with no failed test, as when a test file does not load.
  return { passed, failed: Math.max(failed, ok ? 0 : 1) };
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) {
  const names = Object.keys(STAGES).join(', ');
  console.error(`There is no check called ${unknown}. Choose from: ${names}.`);
  process.exit(2);
}

const results = Object.entries(STAGES)
  .filter(([name]) => asked.length === 0 || asked.includes(name))
  .map(([name, stage]) => {
    console.log(`\n== ${name}`);
    return { name, ...runStage(stage) };
  });
const total = (kind: keyof Counts): number => results.reduce((sum, each) => sum + each[kind], 0);

console.log();
for (const { name, failed } of results) console.log(`${name}: ${failed > 0 ? 'FAILED' : 'ok'}`);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
