/** Installs the package outside the checkout, as its users do. It needs the npm registry. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { x } from 'tinyexec';
import { CHECKOUT } from '#cli/testing/goldduke.ts';
import { expect, freshTest as test } from './support/app.ts';

const RUNTIME = resolve(
  CHECKOUT,
  process.env['ELECTRON_OVERRIDE_DIST_PATH'] ?? 'node_modules/electron/dist',
);

/** npm puts a shell script beside the Windows command, and that would be found first. */
const COMMAND = `node_modules/.bin/goldduke${process.platform === 'win32' ? '.cmd' : ''}`;

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

const TYPED_DRIVER = `
import { createRandom, Deck, GoldDukeDealer, Player, Table, type GoldDukePosition } from 'goldduke';

class Mine extends Player {
  howManyCardsDoYouWant({ total }: GoldDukePosition): number {
    return total < 15 ? 1 : 0;
  }
}
const dealer = new GoldDukeDealer(new Deck(createRandom(1)));
// @ts-expect-error Real types refuse this, where missing ones would not.
const neverSeated = () => new Table(dealer, [new Mine('Mine')], { ties: 'win' });
console.log(new Table(dealer, [new Mine('Mine')]).dealer.dealHand()[0].outcome);
`;

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await x(program, args, { nodeOptions: { cwd } });
  expect(exitCode, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const SOURCES = {
  async 'npm pack’s tarball'(folder: string) {
    // The other tests are using the build, so it must not be made again.
    await run(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, fs.readdirSync(folder)[0]);
  },
  /** A repository of the files as they are now, whether or not they are committed. */
  async 'a git URL'(folder: string) {
    const repository = join(folder, 'goldduke.git');
    const git = (...args: string[]) =>
      run(CHECKOUT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
    await run(folder, 'git', 'init', '--bare', repository);
    await git('add', '--all');
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '--no-verify',
      '--no-gpg-sign',
      '-m',
      'Test',
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [name, makeSource] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it plays, imports and opens the window`, async ({ app }) => {
    test.setTimeout(900_000);
    const project = app.folder;
    const source = await makeSource(project);
    fs.writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await run(project, 'npm', 'install', ...QUICKLY, '--allow-git=root', source);

    await test.step('play deals a round', async () => {
      const args = ['play', 'goldduke', '--players', 'Noah,Ada:perfect', '--json'];
      const play = x(join(project, COMMAND), [...args, '--profile', 'saves'], {
        nodeOptions: { cwd: project },
      });
      play.process?.stdin?.end('25\nn\n');
      const { seats } = JSON.parse((await play).stdout);
      expect(seats).toMatchObject([{ name: 'Noah', bet: 25 }, { name: 'Ada' }]);
    });

    await test.step('the library imports, with its types', async () => {
      fs.writeFileSync(join(project, 'driver.ts'), TYPED_DRIVER);
      const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
      await run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', 'driver.ts');
      expect(await run(project, process.execPath, 'driver.js')).toMatch(/^(win|push|lose)\n$/);
    });

    await test.step('goldduke alone opens the window', () => expectWindow(project));
  });
}

/** The first player is created only when the page has loaded and asked for the room. */
async function expectWindow(project: string): Promise<void> {
  const profile = join(project, 'GoldDuke');
  // Only on Linux can a test move the usual folder.
  const args = process.platform === 'linux' ? [] : ['--profile', profile];
  const env = { ...process.env, XDG_CONFIG_HOME: project, ELECTRON_OVERRIDE_DIST_PATH: RUNTIME };
  const cli = join(project, 'node_modules/goldduke/out/main/cli.js');
  const window = spawn(process.execPath, [cli, ...args], { env, stdio: 'ignore' });
  const ended = once(window, 'exit');
  const players = async () =>
    (await x(process.execPath, [cli, 'players', ...args], { nodeOptions: { env } })).stdout;
  try {
    await expect.poll(players, { timeout: 60_000 }).toContain('Player 1');
  } finally {
    window.kill();
    await ended;
  }
}
