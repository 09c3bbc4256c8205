import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { engineOf, FINAL } from '#engine/games/registry.ts';
import { openContest, termsOf } from '#engine/tournament/contest.ts';
import { raceIn, raceOf } from '#engine/tournament/race.ts';
import { replay } from '../replay.ts';
import { verifyHistory } from '../review/verify.ts';
import { coach } from '../testing/coach.ts';
import { casinoIn, temporaryFolder } from '../testing/folders.ts';
import { addPlayers, readProfile, send } from '../testing/profiles.ts';
import { placedBets, rivalIn } from './bets.ts';
import { planOf, playARound, playOut } from './testing/play.ts';

function withDukes(plan, names = ['The Duke']) {
  const { role } = plan.seats[0];
  const dukes = names.map((name) => ({ computer: 'perfect', name, role, playsToWin: true }));
  return { ...plan, seats: [...plan.seats, ...dukes] };
}

test('an invited Duke bets and plays as the coach would, and his tournament verifies', async () => {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  const plan = withDukes(planOf('goldduke', await addPlayers(casino, ['Ada']), 5));
  let room = await send(casino, 'startTournament', { plan });
  expect(room.tournament.plan).toEqual(plan);
  while (room.tournament.phase !== 'over') {
    const { contest } = (await readProfile(folder)).tournament;
    room = await playARound(casino, { bet: () => 100 });
    const { progress, decisions } = replay((await readProfile(folder)).tournament.lastRound);
    const duke = progress.setup.seats.findIndex(({ computer }) => computer);
    const bets = progress.setup.seats.map(({ bet }) => bet);
    expect(bets[duke]).toBe(coach.adviseBet(raceOf(contest, null, bets.slice(0, duke))).best.bet);
    for (const decision of decisions.filter(({ seat }) => seat === duke)) {
      const race = raceIn(contest, null, progress, decision.eventsBefore);
      expect(decision.answer).toBe(coach.adviseMove(race, decision).best.answer);
    }
  }
  expect(room.usualTournament).toEqual(plan);
  expect((await verifyHistory(folder)).problems).toEqual([]);
});

test('a profile that is rebuilt when the Duke bets first has his bet again', async () => {
  const folder = await temporaryFolder();
  let casino = casinoIn(folder);
  const plan = withDukes(planOf('goldduke', await addPlayers(casino, ['Ada']), 5));
  await send(casino, 'startTournament', { plan });
  await playARound(casino);
  const { computerBets } = (await readProfile(folder)).tournament;
  expect(computerBets).toHaveLength(1);
  await casino.close();
  for (const copy of ['profile.json', 'spare/profile.json']) await rm(join(folder, copy));
  casino = casinoIn(folder);
  expect((await casino.room()).table.bettors).toMatchObject([{ name: 'Ada' }]);
  expect((await readProfile(folder)).tournament.computerBets).toEqual(computerBets);
  await playOut(casino);
});

test.each([
  ['twenty-one', 3, ['The Duke'], 'The Duke plays only in tournaments for chips.'],
  ['goldduke', 5, ['The Duke', 'His Twin'], 'The Duke takes one seat only.'],
])('the Duke is refused in %s of %i as %j', async (game, length, names, why) => {
  const casino = casinoIn(await temporaryFolder());
  const plan = withDukes(planOf(game, await addPlayers(casino, ['Ada']), length), names);
  await expect(send(casino, 'startTournament', { plan })).rejects.toThrow(why);
});

test('the Duke plays to win in the final, unless it was begun before he did', () => {
  const terms = termsOf(engineOf(FINAL.game), FINAL, { id: 'ada', name: 'Ada' });
  const finalOf = (changes) => {
    const contest = openContest(engineOf(FINAL.game), { ...terms, ...changes });
    return { event: FINAL, contest, bets: [100], computerBets: [] };
  };
  expect(rivalIn(finalOf({}), 1).playsToWin).toBe(true);
  const entrants = terms.entrants.map((entrant) => ({ ...entrant, playsToWin: undefined }));
  const former = finalOf({ edition: 1, entrants });
  expect(rivalIn(former, 1).playsToWin).toBeUndefined();
  expect(placedBets(former)).toEqual([100, 120, 100]);
});
