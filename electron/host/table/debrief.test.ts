import { expect, test } from 'vitest';
import { explainDebrief } from '#shared/games/advice-text.ts';
import { say } from '#shared/words/say.ts';
import { openService } from '../review/testing/service.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';

test('each person’s hand is graded by their own coach, as its review grades it', async () => {
  const folder = await temporaryFolder();
  const setup = play.goldDukeSetup(2);
  const [noah, mei] = await play.prepareProfile(folder, {
    players: ['Noah', 'Mei'],
    seating: play.goldDukeSeating,
    nextSeed: play.findSeed(setup, [0], ({ question }) => question?.position.total <= 12),
  });
  const service = openService(folder);
  const { players } = await service.changeCoaching({ playerId: noah, coach: 'on-request' });
  expect(players).toMatchObject([{ coach: 'on-request' }, { coach: 'quiet', standard: 'chart' }]);

  await play.send(service, 'deal', { bets: [100, 100] });
  expect(await service.debrief()).toEqual([]);
  await play.finishRound(service, () => 0);
  const [own, ...others] = await service.debrief();
  const { row } = await service.reviewRound({ playerId: mei, line: own.line });
  expect([own.playerId, others]).toEqual([mei, []]);
  expect(own.slips).toMatchObject([{ advised: 1, grade: row.worst, cost: row.cost }]);
  expect(say(explainDebrief(own))).toMatch(
    /^Standing on \d+ against .* cost \$[\d.]+\. Hitting was better\.$/,
  );
});
