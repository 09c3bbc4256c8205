import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect, freshTest } from './support/app.ts';
import { call, finishRound, openRound } from './support/calls.ts';

/** Stands for the outside world: a server on loopback that notes each request. */
const test = freshTest.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.setHeader('Content-Type', 'text/html').end('<p>Outside</p>');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/`;
    await fetch(url);
    expect(requests.splice(0), 'the server notes what reaches it').toEqual(['/']);
    await use({ url, requests });
    server.closeAllConnections();
    server.close();
  },
});

function policyComplaints(page) {
  const lines = [];
  page.on('console', (line) => /Content Security/i.test(line.text()) && lines.push(line.text()));
  return lines;
}

test('the page is sandboxed and isolated, and has the bridge but no Node', async ({ app }) => {
  const page = await app.launch();
  const window = await app.electron.browserWindow(page);
  expect(await window.evaluate((w) => w.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    webSecurity: true,
  });
  const names = ['require', 'process', 'Buffer', 'ipcRenderer', 'goldduke'];
  expect(await page.evaluate((all) => all.filter((name) => name in self), names)).toEqual([
    'goldduke',
  ]);
});

test('the policy blocks inline code, and everything from outside', async ({ app, outside }) => {
  const page = await app.launch();
  const complaints = policyComplaints(page);
  const blocked = await page.evaluateHandle((url) => {
    const directives = new Set();
    addEventListener('securitypolicyviolation', (e) => directives.add(e.effectiveDirective));
    const add = (tag, fields) =>
      document.body.append(Object.assign(document.createElement(tag), fields));
    add('script', { textContent: 'self.ran = true' });
    add('script', { src: url });
    add('style', { textContent: 'body { display: none }' });
    add('img', { src: url });
    add('iframe', { src: url });
    fetch(url).catch(() => {});
    return directives;
  }, outside.url);
  await expect
    .poll(() => blocked.evaluate((directives) => [...directives].sort()))
    .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  await expect.poll(() => complaints).not.toEqual([]);
  expect(await page.evaluate(() => self.ran)).toBeUndefined();
  expect(outside.requests).toEqual([]);
});

test('app:// serves the page, and nothing outside its folder', async ({ app }) => {
  await app.launch();
  const status = (url) =>
    app.electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url);
  expect(await status('app://goldduke/index.html')).toBe(200);
  // Each is aimed at the app's own out/main/main.js, which is one step outside.
  for (const up of ['../', '%2e%2e/', '..%2f', '%2e%2e%2f', '..\\', '..%5c', '/../', 'a/../../']) {
    expect(await status(`app://goldduke/${up}main/main.js`), up).toBe(404);
  }
  for (const url of ['app://other/index.html', 'app://goldduke/%', 'app://goldduke/%00.js']) {
    expect(await status(url), url).toBe(404);
  }
});

test('the page cannot leave, or open a window', async ({ app, outside }) => {
  const page = await app.launch();
  expect(await page.evaluate((url) => open(url), outside.url)).toBeNull();

  const window = await app.electron.browserWindow(page);
  const prevented = await window.evaluate(
    ({ webContents }, url) =>
      new Promise((resolve) => {
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        webContents.executeJavaScript(`location.href = '${url}'`);
      }),
    outside.url,
  );
  expect(prevented).toBe(true);
  expect(await window.evaluate((w) => w.webContents.getURL())).toBe('app://goldduke/');
  expect(app.electron.windows()).toHaveLength(1);
  expect(outside.requests).toEqual([]);
});

test('permissions are denied', async ({ app }) => {
  const page = await app.launch();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  for (const name of ['geolocation', 'camera', 'microphone', 'clipboard-read', 'midi']) {
    const query = async (name) => (await navigator.permissions.query({ name })).state;
    expect(await page.evaluate(query, name), name).toBe('denied');
  }
});

test('a call from any other page is refused', async ({ app }) => {
  await app.launch();
  const reply = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = process
      .getBuiltinModule('path')
      .join(app.getAppPath(), 'out/preload/preload.cjs');
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,Stranger');
    return stranger.webContents.executeJavaScript('goldduke.room()');
  });
  expect(reply).toMatchObject({ ok: false, message: 'Only GoldDuke’s own page may make calls.' });
});

test('a whole game of each kind makes no network request', async ({ app, outside }) => {
  const log = test.info().outputPath('net-log.json');
  // Resolving any address, even loopback, makes Chromium probe its route to a public IPv6 one.
  const unresolved = '--host-resolver-rules=MAP 127.0.0.1 ^NOTFOUND';
  const page = await app.launch({ args: [`--log-net-log=${log}`, unresolved] });
  const complaints = policyComplaints(page);

  // A blackjack round may be over as it is dealt, with no hint to ask for.
  await openRound(page, 'blackjack');
  await page.reload();
  await finishRound(page);
  for (const game of ['goldduke', 'twenty-one']) {
    await openRound(page, game);
    await page.reload();
    await page.getByRole('button', { name: 'Hint' }).click();
    await finishRound(page);
  }
  for (let room = await call(page, 'room'); room.table.winner === null;) {
    await call(page, 'deal', { revision: room.revision, bets: [300] });
    room = await finishRound(page);
  }
  await page.reload();
  await expect(page.getByRole('button', { name: /rematch/i })).toBeVisible();

  // The control: a request that the log must show. It asks the cache alone, so it opens no socket.
  const askCache = () =>
    app.electron.evaluate(
      ({ net }, url) =>
        new Promise((resolve) => {
          const request = net.request({ url, cache: 'only-if-cached' });
          request.on('error', ({ message }) => resolve(message)).end();
        }),
      outside.url,
    );
  // The log is written in batches, an event to a line, and quitting may leave it without its end.
  async function contacts() {
    const lines = (await readFile(log, 'utf8')).match(/^\{"params".*\}(?=\]?,$)/gm) ?? [];
    const events = lines.map((line) => JSON.parse(line).params);
    return [...new Set(events.flatMap(({ url, host, address }) => [url, host, address]))].filter(
      Boolean,
    );
  }
  const expected = [outside.url, '127.0.0.1'];
  await expect(async () => {
    expect(await askCache()).toBe('net::ERR_CACHE_MISS');
    expect(await contacts()).toEqual(expected);
  }).toPass();

  await app.quit();
  expect(await contacts()).toEqual(expected);
  expect(outside.requests).toEqual([]);
  expect(complaints).toEqual([]);
});
