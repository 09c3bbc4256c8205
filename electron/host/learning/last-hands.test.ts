import { expect, test } from 'vitest';
import { usualHouse } from '#engine/charts/chart.ts';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { lastHandRace, lastHandSetup } from '#engine/lessons/last-hand.ts';
import { say } from '#shared/words/say.ts';
import { createRandom } from '../seeds.ts';
import { betTask, lastHandsDrill } from './last-hands.ts';

const coach = new Coach(ENGINES);
const ADA = { name: 'Ada', playerId: null };
const drillOf = (game) => lastHandsDrill(coach, usualHouse(ENGINES[game]), ADA, createRandom(1));

test.each(['goldduke', 'blackjack'])(
  '%s asks for four bets and four moves that matter, and three of the moves leave the chart',
  async (game) => {
    const drill = drillOf(game);
    const kinds = [];
    for (let index = 0; index < drill.length; index++) {
      const task = await drill.deal(index);
      const round = task.ask();
      const { question, setup } = round;
      expect(setup.seats.at(-1).name).toBe('Ada');
      if (!question) {
        const { best } = coach.adviseBet(lastHandRace(round));
        expect((await task.judge([best.bet])).verdict).toBe('right');
        kinds.push('bet');
        continue;
      }
      const { best, chart } = coach.adviseMove(lastHandRace(round), question);
      expect(question.seat).toBe(setup.seats.length - 1);
      expect(question.legal.map((move) => task.judge(move).verdict)).toEqual(
        question.legal.map((move) => (move === best.answer ? 'right' : 'wrong')),
      );
      kinds.push(best.answer === chart ? 'keeps' : 'departs');
    }
    expect(kinds.sort().join(' ')).toBe('bet bet bet bet departs departs departs keeps');
  },
);

test('every bet that covers is right, and one that cannot be placed is refused', async () => {
  const { goldduke } = ENGINES;
  const stacks = [
    { cash: 1000, bet: 150 },
    { cash: 1050, bet: 0 },
  ];
  const setup = lastHandSetup(goldduke, goldduke.rulebook.defaults, ADA, stacks);
  const task = await betTask(coach, goldduke, setup);
  const verdicts = {};
  for (const bet of [100, 101, 199, 200]) verdicts[bet] = (await task.judge([bet])).verdict;
  expect(verdicts).toEqual({ 100: 'wrong', 101: 'right', 199: 'right', 200: 'wrong' });
  expect(say((await task.judge([10])).feedback.reason)).toMatch(
    /If you both win, you still lead\. Yours does not lead if you both win\.$/,
  );
  for (const bet of [9, 301, 100.5]) {
    await expect(task.judge([bet])).rejects.toThrow('Ada can bet from 10 to 300, in whole chips.');
  }
  for (const given of [[], 'hit', null]) {
    await expect(task.judge(given)).rejects.toMatchObject({ code: 'invalid' });
  }
});

test('a bet that does what the lesson says is no mistake, and is told what it misses', async () => {
  const { blackjack } = ENGINES;
  const stacks = [
    { cash: 1290, bet: 170 },
    { cash: 1420, bet: 0 },
  ];
  const setup = lastHandSetup(blackjack, blackjack.rulebook.defaults, ADA, stacks);
  const { verdict, feedback } = await (await betTask(coach, blackjack, setup)).judge([100]);
  expect(verdict).toBe('allowed');
  expect(say(feedback.reason)).toMatch(/Yours wins too little if .* has a blackjack\.$/);
});

test('a game whose tournaments have no bets has no such drill', () => {
  expect(() => drillOf('twenty-one')).toThrow('no such drill');
});
