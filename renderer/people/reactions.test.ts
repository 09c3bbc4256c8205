import { expect, test } from 'vitest';
import { playRound } from '#engine/testing/rounds.ts';
import { SetDeal } from '#engine/random.ts';
import { goldDukeSetup } from '#engine/testing/setups.ts';
import { reactionTo } from './reactions.ts';
import { say } from '#shared/words/say.ts';

test.each([
  ['a perfect hand', 'KH 9C AS KD 5H', [1], 2, 0, 'Beautifully done.'],
  ['a streak', 'KH AC QS KD', [0], 2, 3, 'Quite a run.'],
  ['his own bust', 'KH 9C 9S KD QH', [0], 1, 0, 'The house overreaches.'],
  ['a person’s bust', 'KH 9C AS KD 7H', [1], 1, 0, 'Over it goes.'],
  ['most ordinary rounds', 'KH AC QS KD', [0], 2, 0, null],
  ['his own win', 'KH 9C AS KD', [0], 1, 0, null],
  ['an open round', 'KH AC QS KD', [], 1, 0, null],
])('the Duke’s word on %s', (_, cards, answers, number, streak, words) => {
  const deal = new SetDeal(cards.split(' '));
  const { progress } = playRound(goldDukeSetup(), { below: () => 0 }, answers, deal);
  const reaction = reactionTo({ ...progress, number, seedHash: '000000' }, [streak]);
  expect(reaction && { ...reaction, words: say(reaction.words) }).toEqual(
    words && { speaker: 'dealer', words },
  );
});
