import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copiesOf } from '#host/saves/layout.ts';
import { App, expect, freshTest, test } from './support/app.ts';
import { call, moveBankroll } from './support/calls.ts';
import { answerDialogs, chooseFromMenu } from './support/native.ts';
import { roundsListed } from './support/review.ts';
import { button } from './support/table.ts';

freshTest(
  'a backup carries a bankroll to another folder, once the player agrees',
  async ({ app }) => {
    const backup = test.info().outputPath('my backup.tar.gz');
    const { players } = await moveBankroll(await app.launch());
    const saved = await answerDialogs(app, backup);
    await chooseFromMenu(app, 'Back up…');
    await expect.poll(saved).toContain('are backed up');
    await app.quit();

    const other = new App(join(app.folder, 'другой компьютер 別'));
    await mkdir(other.folder);
    try {
      const page = await other.launch();
      const fresh = await call(page, 'room');
      const declined = await answerDialogs(other, backup, 1);
      await chooseFromMenu(other, 'Restore…');
      await expect.poll(declined).toContain('Restore “my backup.tar.gz”?');
      // A restore that went ahead would be over before a later backup is.
      const later = await answerDialogs(other, test.info().outputPath('later.tar.gz'));
      await chooseFromMenu(other, 'Back up…');
      await expect.poll(later).toContain('are backed up');
      expect(await call(page, 'room')).toEqual(fresh);

      const agreed = await answerDialogs(other, backup);
      await chooseFromMenu(other, 'Restore…');
      await expect.poll(agreed).toContain('The backup is restored.');
      expect((await call(page, 'room')).players).toEqual(players);
      await expect(page.locator('body')).toContainText(
        `$${players[0].bankroll.toLocaleString('en')}`,
      );
    } finally {
      await other.quit();
    }
  },
);

test('a file that is no backup is refused, and nothing changes', async ({ app }) => {
  const file = test.info().outputPath('notes.tar.gz');
  await writeFile(file, 'milk, eggs');
  const page = await app.launch();
  const before = await moveBankroll(page);
  const messages = await answerDialogs(app, file);
  await chooseFromMenu(app, 'Restore…');
  await expect.poll(messages).toContain('The backup could not be restored.');
  expect((await call(page, 'room')).players).toEqual(before.players);
});

test('the history is exported where the player says, or not at all', async ({ app }) => {
  const file = test.info().outputPath('history.csv');
  const page = await app.launch();
  const { players } = await moveBankroll(page);
  await answerDialogs(app, null);
  expect(await call(page, 'exportHistory')).toBeNull();

  await answerDialogs(app, file);
  await chooseFromMenu(app, 'Export history…');
  const exported = () => readFile(file, 'utf8').catch(() => '');
  await expect.poll(exported).toContain('round,time,game,player,bet,outcome,net,bankroll');
  await expect.poll(exported).toContain(`,${players[0].bankroll}`);
});

freshTest('damage is told, and gone after a restore, with no Documents folder', async ({ app }) => {
  const path = (name) => test.info().outputPath(name);
  const page = await app.launch();
  await app.electron.evaluate(({ app }) => {
    app.getPath = (name) => {
      throw new Error(`Failed to get '${name}' path`);
    };
  });
  const fromMenu = async (label, file, message, response = 0) => {
    const messages = await answerDialogs(app, path(file), response);
    await chooseFromMenu(app, label);
    await expect.poll(messages).toMatch(message);
  };
  await moveBankroll(page);
  await fromMenu('Back up…', 'whole.tar.gz', 'are backed up');
  for (const copy of copiesOf(app.folder, 'history/000001.jsonl')) await rm(copy);
  await button(page, 'History').click();
  await expect(page.getByRole('main')).toContainText('missing or damaged');

  await fromMenu('Back up…', 'gaps.tar.gz', /has gaps.*missing or damaged/);
  await fromMenu('Restore…', 'gaps.tar.gz', /has gaps.*missing or damaged/, 1);
  await fromMenu('Export history…', 'gaps.csv', 'missing or damaged');
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('missing or damaged');
  await button(page, 'Done').click();

  await fromMenu('Restore…', 'whole.tar.gz', 'The backup is restored.');
  await expect(roundsListed(page).first()).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('missing or damaged');
});

freshTest(
  'Show the save folder asks the system to open it, and tells if it fails',
  async ({ app }) => {
    const programs = test.info().outputPath();
    const [opener, asked] = [join(programs, 'xdg-open'), join(programs, 'asked.txt')];
    await app.launch();
    // Linux opens a folder by a program on the PATH, and the other systems through Electron.
    await app.electron.evaluate(
      ({ shell }, [programs, asked]) => {
        process.env.PATH = programs;
        shell.openPath = async (path) => {
          process.getBuiltinModule('fs').writeFileSync(asked, path);
          return 'Failed to open path';
        };
      },
      [programs, asked],
    );
    const expectFailure = async () => {
      const messages = await answerDialogs(app, null);
      await chooseFromMenu(app, 'Show the save folder');
      await expect.poll(messages).toContain('could not be shown. No file manager would open');
    };
    await test.step('with no such program', expectFailure);
    await writeFile(opener, `#!/bin/sh\nprintf %s "$1" > "${asked}"\nexit 3\n`, { mode: 0o755 });
    await test.step('with one that fails', expectFailure);
    expect(await realpath(await readFile(asked, 'utf8'))).toBe(await realpath(app.folder));
  },
);
