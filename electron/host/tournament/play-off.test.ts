import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import { casinoIn, savedFolder, temporaryFolder } from '../testing/folders.ts';
import { addPlayers, send } from '../testing/profiles.ts';
import { planOf, playOut, playToATie } from './testing/play.ts';

/**
 * The released program wrote it. Cy won its first tournament from third place, in the play-off, and
 * its second was saved after the last round, with two on 1,030 and Bob on 1,010.
 */
test('tournaments begun in format 2 verify and end with everyone in the play-off', async () => {
  const folder = await savedFolder('format-2-play-off');
  expect(await verifyHistory(folder)).toEqual({ rounds: 11, problems: [] });
  const casino = casinoIn(folder);
  const { tournament } = await casino.room();
  expect(tournament).toMatchObject({ isPlayOff: true, order: [2, 0, 1], tie: null });
  await playOut(casino);

  const rematch = await playToATie(casino, tournament.plan, ({ entrants }) => entrants.length < 3);
  expect(rematch.order.toSorted()).toEqual(rematch.tie.entrants);
  await playOut(casino);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('a play-off is rebuilt from the history, without those who did not tie', async () => {
  const folder = await temporaryFolder();
  let casino = casinoIn(folder);
  const plan = planOf('goldduke', await addPlayers(casino, ['Ada', 'Bob', 'Cy']), 5);
  const { standings, tie } = await playToATie(casino, plan, ({ entrants }) => entrants.length < 3);
  expect(standings.map(({ status }) => status)).toEqual(['in', 'in', 'behind']);
  await casino.close();
  for (const copy of ['profile.json', 'spare/profile.json']) await rm(join(folder, copy));
  casino = casinoIn(folder);
  expect((await casino.room()).tournament).toMatchObject({ standings, tie });
  expect((await playOut(casino)).at(-1).tournament.standings[2]).toEqual(standings[2]);
});

test('computers who tie play off by themselves, to one winner', async () => {
  const service = openService(await temporaryFolder());
  const [{ id }] = (await service.room()).players;
  const plan = planOf('goldduke', [id], 5, Array(6).fill('chart'));
  const view = await playToATie(service, plan, ({ entrants }) => !entrants.includes(0));
  expect(view.phase).toBe('over');
  expect(view.tie.entrants).toContain(view.winner);
  expect(view.standings.find(({ entrant }) => entrant === 0).status).toBe('behind');
  expect((await service.verifyHistory()).problems).toEqual([]);
  const { chances, hand } = (await service.tournamentReport()).stages.at(-1);
  expect([chances[view.winner], hand]).toEqual([1, null]);
  expect((await send(service, 'startTournament', { plan })).tournament.tie).toBeNull();
});
