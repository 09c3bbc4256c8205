import { spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, watch } from '#cli/testing/goldduke.ts';
import { SAMPLE_CARDS, SAMPLE_TYPED } from '#engine/testing/sample-game.ts';
import { temporaryFolder } from '#host/testing/folders.ts';

const program = (source) => [
  '--input-type=module',
  '-e',
  `import * as g from 'goldduke'; ${source}`,
];
const run = (args, options) =>
  spawnSync(process.execPath, args, { cwd: CHECKOUT, encoding: 'utf8', ...options });

/** Noah holds the 2 and 3 of clubs, and the dealer shows the 5 and hides the 4. */
const ASK_TWICE = `const noah = new g.HumanGoldDukePlayer('Noah');
  const { dealer } = new g.Table(new g.GoldDukeDealer(new g.Deck({ below: () => 0 })), [noah]);
  for (const round of [1, 2]) dealer.dealToAllPlayers(g.FACE_UP);
  for (const facing of [g.FACE_DOWN, g.FACE_UP]) dealer.dealToSelf(facing);
  console.log('=', noah.howManyCardsDoYouWant(), noah.howManyCardsDoYouWant());`;

test.each([
  ['y\nn\n', '1 0'],
  ['\uFEFF No \r\nＹ', '0 1'],
  ['maybe\ry\ry\r', '1 1'],
  [`${'y'.repeat(200_000)}\nn\ny\n`, '0 1'],
  ['y\n', '1 0'],
  ['', '0 0'],
])('%#: a person is shown the cards, and answers through a pipe', (input, answers) => {
  const { status, stdout } = run(program(ASK_TWICE), { input });
  expect(status).toBe(0);
  expect(stdout).toContain(
    'The dealer shows 5 of clubs (5).\nNoah holds 2 of clubs, 3 of clubs (5).',
  );
  expect(stdout).not.toContain('4 of clubs');
  expect(stdout).toContain(`\n= ${answers}\n`);
});

test('answers come from a file, and what follows them is left unread', async () => {
  const file = join(await temporaryFolder(), 'answers.txt');
  writeFileSync(file, 'n\ny\nrest');
  const input = openSync(file, 'r');
  onTestFinished(() => closeSync(input));
  const source = `${ASK_TWICE} process.stdin.pipe(process.stdout);`;
  expect(run(program(source), { stdio: [input] }).stdout).toMatch(/= 0 1\nrest$/);
});

test('a late answer is waited for, though the program has touched process.stdin', async () => {
  const args = program(`process.stdin.isTTY; ${ASK_TWICE}`);
  const { child, ended, saying } = watch(spawn(process.execPath, args, { cwd: CHECKOUT }));
  await saying('(y/n)', 'stdout');
  child.stdin.end('y\ny\n');
  expect((await ended).stdout).toContain('= 1 1');
});

test.runIf(process.platform === 'linux')('on a terminal, Ctrl-D stands', async () => {
  const command = `exec "${process.execPath}" docs/examples/goldduke-console.mjs`;
  const { child, ended, saying } = watch(
    spawn('script', ['-qec', command, '/dev/null'], { cwd: CHECKOUT }),
  );
  await saying('(y/n)', 'stdout');
  child.stdin.write('what\r');
  await saying('Answer y or n', 'stdout');
  child.stdin.write('\x04');
  expect(await ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/: you (win|push|lose)\./),
  });
});

test('the adapter runs the sample game from its typed answers', () => {
  const source = `const cards = [${SAMPLE_CARDS}];
    const players = [{ name: 'Noah' }, { name: 'Kenneth' }];
    g.DuelAdapter.run({ players, lead: 'first', draw: () => Math.round(cards.shift() * g.POINT) });`;
  const { stdout } = run(program(source), { input: SAMPLE_TYPED.join('\n') });
  expect(stdout).toMatch(
    /high definition.*Noah has 16\.871 points.*Noah and Kenneth are both disq/s,
  );
  expect(stdout.trimEnd().split('\n').slice(-6)).toEqual([
    'Kenneth has 24.611 points.',
    'Kenneth is disqualified for going over 21.',
    'Noah has won.',
    'Kenneth is out of the game.',
    'The game is over.',
    'Noah has $2,100. Kenneth has −$100.',
  ]);
});

test.each([
  ['', /mode\? .*\n$/],
  ['y\n5\n50\n0\n', /low definition mode\..*smallest bet.*is over\.\nNoah has \$1,000\./s],
])('the duel’s driver ends cleanly after %j', (input, output) => {
  const { status, stdout } = run(['docs/examples/twenty-one-console.mjs'], { input });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(output) });
});
