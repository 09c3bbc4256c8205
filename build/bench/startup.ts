/**
 * The time from starting the process until the first button is painted and takes a click, beside
 * the same for an Electron window that holds a button and nothing else. The launches take turns.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Casino } from '#host/room/casino.ts';
import { FolderStore } from '#host/saves/store.ts';
import { advisor } from '#host/testing/advisor.ts';
import type { Answer, Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { electronBinary, SANDBOX_ARGS } from '../commands.ts';

const LAUNCHES = 31;
const TARGET = 1.3;
const PATIENCE_MS = 60_000;

/** Element timing reports a button's words once the frame that holds them is on the screen. */
const pageWatcher = (name: string): string => `
new MutationObserver(() => {
  for (const button of document.querySelectorAll('button:enabled:not([aria-disabled=true])')) {
    if (!/^(${name}|Deal)/.test(button.ariaLabel ?? button.textContent.trim())) continue;
    for (const part of [button, ...button.querySelectorAll('*')]) part.elementTiming = 'button';
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-disabled'] });
new PerformanceObserver(() => require('electron').ipcRenderer.send('painted'))
  .observe({ type: 'element' });`;

/** Watches from outside, in the same way for both, so that the app needs no door for it. */
const WATCHER = `import { app, ipcMain } from 'electron';
const filePath = import.meta.dirname + '/page-watcher.cjs';
app.on('session-created', (session) => session.registerPreloadScript({ type: 'frame', filePath }));
ipcMain.once('painted', () => process.stdout.write('ready', () => app.quit()));`;

const EMPTY_APP = `import { app, BrowserWindow } from 'electron';
app.once('ready', () => new BrowserWindow().loadFile(import.meta.dirname + '/empty.html'));`;

const place = mkdtempSync(join(tmpdir(), 'goldduke-startup-'));
const newFolder = (): string => mkdtempSync(join(place, 'saves-'));

function write(name: string, text: string): string {
  writeFileSync(join(place, name), text);
  return join(place, name);
}

function watched(name: string, main: string): string {
  return write(name, `import './watcher.mjs'; import ${JSON.stringify(pathToFileURL(main))};`);
}

/** A launch finds the last round's cards on the felt. */
async function playOneRound(folder: string, game: Game): Promise<void> {
  const casino = new Casino(new FolderStore(folder), advisor);
  const { revision, usualSeatings } = await casino.welcome('Ada');
  if (!usualSeatings) throw new Error('Nobody is in the room.');
  const seating = usualSeatings[game];
  let room = await casino.send('openTable', { revision, seating });
  room = await casino.send('deal', { revision: room.revision, bets: [10] });
  while (room.table?.round?.question) {
    const { seat, legal } = room.table.round.question;
    room = await casino.send('answer', {
      revision: room.revision,
      seat,
      answer: legal[0] as Answer,
    });
  }
  await casino.close();
}

async function timeLaunch(entry: string, folder: string): Promise<number> {
  const start = performance.now();
  const child = spawn(electronBinary(), [entry, `--user-data-dir=${folder}`, ...SANDBOX_ARGS], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: PATIENCE_MS,
  });
  let readyAt: number | undefined;
  child.stdout.on('data', (text) => {
    if (String(text).includes('ready')) readyAt = performance.now();
  });
  await once(child, 'close');
  if (readyAt === undefined) throw new Error(`${entry} never became ready.`);
  return readyAt - start;
}

async function compare(
  label: string,
  button: string,
  ours = newFolder,
  theirs = newFolder,
): Promise<void> {
  write('page-watcher.cjs', pageWatcher(button));
  const pairs: [app: number, empty: number][] = [];
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    pairs.push([await timeLaunch(app, ours()), await timeLaunch(empty, theirs())]);
  }
  // The first pair only warms the disk's cache.
  const median = (of: (app: number, empty: number) => number): number =>
    pairs
      .slice(1)
      .map((pair) => of(...pair))
      .sort((a, b) => a - b)[LAUNCHES >> 1] ?? NaN;
  // The ratio is taken within each pair, since a machine's speed drifts between them.
  console.log(
    `${label}: ${median((app) => app).toFixed(0)} ms, ` +
      `against ${median((_, empty) => empty).toFixed(0)} ms for an empty window: ` +
      `${median((app, empty) => app / empty).toFixed(2)} times`,
  );
}

write('watcher.mjs', WATCHER);
write('empty.html', '<!doctype html><button>Deal</button>');
const app = watched('app.mjs', resolve('out/main/main.js'));
const empty = watched('empty.mjs', write('empty-main.mjs', EMPTY_APP));

try {
  console.log(`Medians of ${LAUNCHES} pairs. The target is ${TARGET} times, to the first button.`);
  await compare('First launch, to the lobby', 'GoldDuke');
  await compare('  and on to its pictures and lower row', 'Ladder');
  for (const game of GAMES) {
    const [ours, theirs] = [newFolder(), newFolder()];
    await playOneRound(ours, game);
    await compare(
      `Later launch, to the ${game} table`,
      'Deal',
      () => ours,
      () => theirs,
    );
  }
} finally {
  rmSync(place, { recursive: true, force: true });
}
