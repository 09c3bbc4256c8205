import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultFolder } from '#host/saves/layout.ts';
import { HAS_DISPLAY } from '../build/commands.ts';
import { expect, freshTest as test } from './support/app.ts';
import { call, moveBankroll, openRound } from './support/calls.ts';
import { chooseFromMenu } from './support/native.ts';
import { openHistory } from './support/review.ts';
import { useScreen } from './support/screen.ts';
import { button } from './support/table.ts';

test.use({ draft: false });

const inWindow = async (app, work, argument?) =>
  (await app.electron.browserWindow(app.page)).evaluate(work, argument);
const bounds = (app) => inWindow(app, (window) => window.getBounds());
const workArea = (app) =>
  app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);

/** The page is 1024×500, or what the frame leaves of a screen that is too small for that. */
async function expectSmallestPage(app) {
  const area = await workArea(app);
  const [outer, inner] = await inWindow(app, (window) => [
    window.getBounds(),
    window.getContentBounds(),
  ]);
  const room = (side) => area[side] - (outer[side] - inner[side]);
  await expect
    .poll(() => app.page.evaluate(() => [innerWidth, innerHeight]))
    .toEqual([Math.min(1024, room('width')), Math.min(500, room('height'))]);
}

test('the window opens dark, and shrinks to a page of 1024×500 and no further', async ({ app }) => {
  await app.launch();
  expect(await inWindow(app, (window) => window.getBackgroundColor())).toBe('#0B1410');
  expect(await app.electron.evaluate((all) => all.nativeTheme.shouldUseDarkColors)).toBe(true);
  await inWindow(app, (window) => window.setSize(...window.getMinimumSize()));
  await expectSmallestPage(app);
});

test('on a screen too narrow for that, the page gives way', async ({ app }) => {
  test.skip(HAS_DISPLAY, 'It needs a virtual screen of that size.');
  const closeScreen = await useScreen(['-screen', '0', '1008x768x24']);
  try {
    await app.launch();
    await inWindow(app, (window) => window.setSize(...window.getMinimumSize()));
    await expectSmallestPage(app);
  } finally {
    await app.quit();
    await closeScreen();
  }
});

test('dates are in the system’s format, whatever its language', async ({ app }) => {
  const page = await app.launch({
    env: { LANG: 'en_US.UTF-8', LC_ALL: '', LC_TIME: 'de_DE.UTF-8' },
  });
  await button(page, 'Today’s deal').click();
  await expect(page.getByRole('heading', { name: /^\w+day,? \d+\.? \w+$/ })).toBeVisible();
  await moveBankroll(page);
  await page.reload();
  await openHistory(page);
  await expect(page.getByRole('main')).toContainText(/\d\d\.\d\d\.\d{4}, \d\d:\d\d/);
});

test('the window comes back at the size and place it was left', async ({ app }) => {
  await app.launch();
  const area = await workArea(app);
  test.skip(area.width < 1200 || area.height < 850, 'The screen leaves no room to move.');
  const left = { x: area.x + 40, y: area.y + 50, width: 1111, height: 777 };
  await inWindow(app, (window, left) => window.setBounds(left), left);
  await expect.poll(() => bounds(app)).toEqual(left);
  await app.quit();

  await app.launch();
  await expect.poll(() => bounds(app)).toEqual(left);
});

test('the window comes back on screen when its monitor has gone', async ({ app }) => {
  const gone = { x: 20_000, y: -9000, width: 300, height: 200 };
  await writeFile(join(app.folder, 'window.json'), JSON.stringify({ bounds: gone }));
  await app.launch();
  await expectSmallestPage(app);
  const [{ x, y }, area] = [await bounds(app), await workArea(app)];
  expect(x).toBeGreaterThanOrEqual(area.x);
  expect(y).toBeGreaterThanOrEqual(area.y);
  expect(x).toBeLessThan(area.x + area.width / 2);
  expect(y).toBeLessThan(area.y + area.height / 2);
});

test('the menu has the usual roles, and no shortcut twice', async ({ app }) => {
  await app.launch();
  const items = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.flatMap((menu) => menu.submenu.items)
      .map(({ role, accelerator }) => ({ role, accelerator })),
  );
  const roles = items.map(({ role }) => role);
  const usual = 'quit undo cut copy paste selectall minimize zoomin zoomout togglefullscreen';
  expect(roles).toEqual(expect.arrayContaining(usual.split(' ')));
  expect(roles).not.toContain('toggledevtools');
  expect(roles.includes('zoom')).toBe(process.platform === 'darwin');
  // Electron spells its roles' shortcuts in full, where the app's own are short.
  const shortcuts = items.flatMap(
    ({ accelerator }) => accelerator?.replace(/CommandOrControl|CmdOrCtrl/, 'Ctrl') || [],
  );
  expect(shortcuts).toEqual(expect.arrayContaining(['Ctrl+Z', 'Ctrl+E']));
  expect(shortcuts).toEqual([...new Set(shortcuts)]);
});

test('the menu zooms the page, and opens About with the version', async ({ app }) => {
  const page = await app.launch();
  await expect(page.getByRole('button', { name: 'GoldDuke' })).toBeEnabled();
  const scale = () => page.evaluate(() => devicePixelRatio);
  const actual = await scale();
  await chooseFromMenu(app, 'zoomin');
  await expect.poll(scale).toBeGreaterThan(actual);
  await chooseFromMenu(app, 'resetzoom');
  await expect.poll(scale).toBe(actual);

  await chooseFromMenu(app, 'About GoldDuke');
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  await expect(page.getByRole('dialog')).toContainText(version);
});

test('the terminal and the window have the same save folder by default', async ({ app }) => {
  await app.launch();
  const parts = await app.electron.evaluate(({ app }) => [app.getPath('appData'), app.getName()]);
  expect(join(...parts)).toBe(defaultFolder());
});

test('a second launch brings the first window forward, and ends', async ({ app }) => {
  const page = await app.launch();
  const before = await openRound(page, 'goldduke');
  await inWindow(app, (window) => window.hide());

  const program = await app.electron.evaluate(() => process.execPath);
  const second = spawn(program, app.commandLine(), { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => inWindow(app, (window) => window.isVisible())).toBe(true);
  expect(app.electron.windows()).toHaveLength(1);
  expect(await call(page, 'room')).toEqual(before);
});

test('the table comes back with the same round after a reload, and after a crash', async ({
  app,
}) => {
  const page = await app.launch();
  const before = await openRound(page, 'goldduke');
  await chooseFromMenu(app, 'reload');
  await expect(page.getByRole('button', { name: 'Stand' })).toBeEnabled();
  expect(await call(page, 'room')).toEqual(before);

  // Playwright gives up on a page that has crashed, so from here the main process does the looking.
  const window = await app.electron.browserWindow(page);
  await window.evaluate(
    ({ webContents }) =>
      new Promise((resolve) => {
        webContents.once('did-finish-load', () => resolve(null));
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
  const ask = (code) => window.evaluate((w, code) => w.webContents.executeJavaScript(code), code);
  await expect.poll(() => ask('document.body.innerText')).toMatch(/\bStand\b/);
  expect(await ask('goldduke.room()')).toEqual({ ok: true, value: before });
});

test('nothing moves once it is drawn, in the lobby or at a table', async ({ app }) => {
  const shiftsUntil = async (page, filledIn) => {
    await filledIn.waitFor();
    return page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      const sources = observer.takeRecords().flatMap(({ sources }) => sources);
      return sources.map(({ node }) => node?.textContent);
    });
  };
  let page = await app.launch();
  expect(await shiftsUntil(page, button(page, 'New to cards? Take a lesson'))).toEqual([]);
  await button(page, 'Blackjack').click();
  await button(page, 'Deal').waitFor();
  await app.quit();

  page = await app.launch();
  expect(await shiftsUntil(page, page.locator('textPath').first())).toEqual([]);

  // The control: a shift that must be seen.
  await page.getByRole('main').evaluate((main) => (main.style.paddingTop = '40px'));
  expect(await shiftsUntil(page, button(page, 'Deal'))).not.toEqual([]);
});

test('a letter outside Latin-1 is drawn whole, from the font of its own alphabet', async ({
  app,
}) => {
  const page = await app.launch();
  await page
    .getByRole('heading', { name: 'Choose your game' })
    .evaluate((node) => node.append('Nguyễn'));
  await button(page, 'Learn').evaluate((node) => node.append('Nguyễn'));
  const vietnamese = () =>
    [...document.fonts]
      .filter(({ status, unicodeRange }) => status === 'loaded' && unicodeRange.includes('1EA0'))
      .map(({ family }) => family);
  await expect
    .poll(() => page.evaluate(vietnamese))
    .toEqual(['Fraunces Variable', 'Inter Variable']);
});
