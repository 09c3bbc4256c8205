import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EVENTS } from '#engine/games/registry.ts';
import { historyCsv } from '../review/history-csv.ts';
import { openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import { Casino } from '../room/casino.ts';
import { FolderStore } from '../saves/store.ts';
import { newProfile } from '../saves/profile.ts';
import { MemoryStore } from '../saves/store.ts';
import { casinoIn, temporaryFolder } from '../testing/folders.ts';
import { asyncCoach } from '../testing/coach.ts';
import { addPlayers, editProfile, send } from '../testing/profiles.ts';
import { viewLadder } from './ladder.ts';
import { attempt, playARound, winFree } from './testing/play.ts';

/** The CSV's rows, as their outcome, net and bankroll. */
async function moneyIn(folder) {
  let text = '';
  for await (const chunk of historyCsv(folder)) text += chunk;
  const rows = text.trim().split('\n').slice(1);
  return rows.map((row) => row.trim().split(',').slice(-3).join(' '));
}

async function openTo(casino, playerId) {
  const { climbs, final } = await casino.withProfile((profile) => viewLadder(profile, playerId));
  const events = [...climbs.flatMap(({ events }) => events), final];
  return events.filter(({ status }) => status === 'open').map(({ id }) => id);
}

test('a whole ladder is climbed, and each entry and prize is counted once', async () => {
  const casino = new Casino(new MemoryStore(newProfile()), asyncCoach);
  const [noah, zoe] = await addPlayers(casino, ['Noah', 'Zoë']);
  let bankroll = 1000;
  for (const { id, entry, prize, unlock } of EVENTS) {
    expect(await openTo(casino, noah)).toContain(id);
    expect((await openTo(casino, noah)).includes('final')).toBe(id === 'final');
    for (let isWon = false; !isWon;) {
      for (; bankroll < entry; bankroll += 100) await winFree(casino, noah, 'parlour');
      const { tournament, players } = await attempt(casino, noah, id);
      isWon = tournament.winner === 0;
      bankroll += (isWon ? prize : 0) - entry;
      expect(players.map((player) => player.bankroll)).toEqual([bankroll, 1000]);
      expect([tournament.hints, tournament.unlocked]).toEqual([false, isWon ? unlock : null]);
      expect(tournament.event.isFinal).toBe(id === 'final');
    }
  }
  expect(await openTo(casino, noah)).toEqual([]);
  expect(await openTo(casino, zoe)).toEqual(['parlour', 'courtyard', 'library']);
});

test('entries and prizes are in the CSV, in a backup, and outlast the profile', async () => {
  const [folder, file] = [await temporaryFolder(), join(await temporaryFolder(), 'backup.tar.gz')];
  const service = openService(folder);
  const playerId = (await service.room()).players[0].id;
  await winFree(service, playerId, 'parlour');
  expect((await winFree(service, playerId, 'parlour')).tournament.unlocked).toBe(null);
  await service.chooseLook({ playerId, look: { felt: null, back: 'ivy' } });
  await send(service, 'enterEvent', { playerId, event: 'garden' });
  await playARound(service);
  const { players, honours } = await send(service, 'resign', { playerIds: [playerId] });
  const rows = await moneyIn(folder);
  expect(rows[0]).toBe('entry 0 1000');
  expect(rows.filter((row) => !row.startsWith('entry 0'))).toEqual([
    'prize 100 1100',
    'prize 100 1200',
    'entry -100 1100',
  ]);

  await service.backUp(file);
  const elsewhere = openService(await temporaryFolder());
  await elsewhere.restore(file);
  expect(await elsewhere.room()).toMatchObject({ players, honours });

  await service.close();
  for (const copy of ['profile.json', 'spare/profile.json']) await rm(join(folder, copy));
  const casino = casinoIn(folder);
  expect((await casino.room()).players[0].bankroll).toBe(1100);
  expect(await openTo(casino, playerId)).toEqual(['garden', 'courtyard', 'library']);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('a prize that could not be saved is paid, once, at the next start', async () => {
  const folder = await temporaryFolder();
  const store = new FolderStore(folder);
  const write = store.write.bind(store);
  store.write = (profile, entry) =>
    entry?.type === 'prize' ? Promise.reject(new Error('Cut off')) : write(profile, entry);
  const first = new Casino(store, asyncCoach);
  const [noah] = await addPlayers(first, ['Noah']);
  await expect(winFree(first, noah, 'parlour')).rejects.toThrow('Cut off');
  await first.close();

  const casino = casinoIn(folder);
  await casino.room();
  expect((await casino.room()).players[0].bankroll).toBe(1100);
  expect((await moneyIn(folder)).filter((row) => row.startsWith('prize'))).toHaveLength(1);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('what is not won or cannot be paid for is refused, and a free event never is', async () => {
  const folder = await temporaryFolder();
  let casino = casinoIn(folder);
  const [playerId] = await addPlayers(casino, ['Noah']);
  const enter = (event) => send(casino, 'enterEvent', { playerId, event });
  await expect(enter('garden')).rejects.toThrow('Win The Parlour Game first.');
  await expect(enter('attic')).rejects.toThrow('no such event');
  const look = { felt: 'royal', back: null };
  await expect(casino.send('chooseLook', { playerId, look })).rejects.toThrow(
    'Win The Duke’s Table',
  );

  await winFree(casino, playerId, 'parlour');
  await casino.close();
  await editProfile(folder, ({ players }) => (players[0].bankroll = 0));
  casino = casinoIn(folder);
  await expect(enter('garden')).rejects.toThrow('The entry is $100, and Noah has $0.');
  expect((await enter('library')).players[0].bankroll).toBe(0);
  await expect(enter('parlour')).rejects.toThrow('The Library Shoe is under way');
});
