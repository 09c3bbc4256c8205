/** What may change in a later version without a new format. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { goldDuke } from '#engine/games/goldduke/game.ts';
import { LIMITS } from '#engine/money.ts';
import { verifyHistory } from '../review/verify.ts';
import { casinoIn, playedFolder, savedFolder, temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { playOut } from '../tournament/testing/play.ts';
import { formatEntry, parseEntry } from './entries.ts';

function change(object, fields) {
  const before = { ...object };
  Object.assign(object, fields);
  onTestFinished(() => void Object.assign(object, before));
}

const linesIn = async (folder) =>
  (await readFile(join(folder, 'history/000001.jsonl'), 'utf8')).trim().split('\n');

it('holds cents, and gives dollars', async () => {
  const { folder } = await playedFolder(0);
  const added = parseEntry((await linesIn(folder))[0]);
  expect((await play.readProfile(folder)).players[0].bankroll).toBe(100_000);
  for (const [dollars, cents] of [
    [1037.5, 103_750],
    [0.07, 7],
    [-8.4, -840],
    [1_000_000.29, 100_000_029],
  ]) {
    const line = formatEntry({ ...added, bankroll: dollars });
    expect([JSON.parse(line).bankroll, parseEntry(line).bankroll]).toEqual([cents, dollars]);
  }
});

it('replays and finishes old rounds and events by their own limits', async () => {
  const folder = await savedFolder('format-2-full');
  change(LIMITS, { lowest: 100, highest: 200 });
  const casino = casinoIn(folder);
  expect((await playOut(casino)).at(-1).notice).toBeNull();
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

it('gives a house rule that is missing its default', async () => {
  const folder = await temporaryFolder();
  await play.prepareProfile(folder, { seating: (ids) => play.blackjackSeating(ids, { decks: 2 }) });
  const first = play.openCasino(folder);
  const room = await play
    .playRoundAt(first, 10, ({ legal }) => legal[0])
    .finally(() => first.close());
  await play.reseal(folder, ({ tables: { blackjack } }) => {
    delete blackjack.seating.rules.resplitAces;
    delete blackjack.lastRound.setup.rules.resplitAces;
  });
  expect(await casinoIn(folder).room()).toEqual(room);
  const line = (await linesIn(folder)).at(-1);
  expect(line).toContain('"resplitAces":false,');
  expect(parseEntry(line.replace('"resplitAces":false,', ''))).toEqual(parseEntry(line));
});

it('keeps old rounds to the old rules when an engine’s version is raised', async () => {
  const { folder } = await playedFolder(3);
  const first = play.openCasino(folder);
  await play.send(first, 'deal', { bets: [10, 10] }).finally(() => first.close());

  const oldPlay = goldDuke.play;
  change(goldDuke, { version: 2 });
  vi.spyOn(goldDuke, 'play').mockImplementation((setup, io) => {
    // The new rule burns a number, and so deals other cards from the same seed.
    if (io.version >= 2) io.random.below(2);
    return oldPlay(setup, io);
  });
  const casino = casinoIn(folder);
  expect((await play.finishRound(casino)).notice).toBeNull();
  await play.playRoundAt(casino);
  expect((await linesIn(folder)).slice(2).map((line) => parseEntry(line).engine)).toEqual([
    1, 1, 1, 1, 2,
  ]);
  expect(await verifyHistory(folder)).toEqual({ rounds: 5, problems: [] });
});
