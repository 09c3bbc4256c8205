import { expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { DUEL_VALUES, GOLDDUKE_POSITIONS } from '#engine/testing/reference.ts';
import { goldduke } from './testing/goldduke.ts';

const advise = async (args) => (await goldduke(`advise ${args} --json`)).json[0];
const rank = (points) => (points === 11 ? 'A' : points);
const near = (value) => expect.closeTo(value, 8.7);
const valuesAt = (position) =>
  new Coach(ENGINES).advise(position).choices.map(({ value }) => value);

test.each(GOLDDUKE_POSITIONS)('GoldDuke: $hand against $up', async ({ hand, up, stand, hit }) => {
  expect(await advise(`goldduke --hand ${hand.map(rank)} --up ${rank(up)}`)).toEqual({
    stand: near(stand),
    hit: near(hit),
    best: hit > stand ? 'hit' : 'stand',
    chart: expect.stringMatching(/^(hit|stand)$/),
    bust: expect.any(Number),
  });
});

test('GoldDuke: the other seats’ cards and the tie rule count', async () => {
  const position = { game: 'goldduke', ties: 'lose', total: 18, hand: [10, 8], up: 10 };
  const [stand, hit] = valuesAt({ ...position, seen: [11, 5] });
  const advice = await advise('goldduke --hand QH,8 --up J --seen A,5 --ties lose');
  expect(advice).toMatchObject({ stand, hit });
});

test('GoldDuke: the chart’s move and the next card’s risk come with the best', async () => {
  // With the 2s, 3s and 4s gone, 8 of the 37 unseen cards fit.
  expect(await advise('goldduke --hand 10,8 --up 10 --seen 2,2,2,2,3,3,3,3,4,4,4,4')).toMatchObject(
    {
      best: 'stand',
      chart: 'hit',
      bust: near(29 / 37),
    },
  );
});

test.each(DUEL_VALUES)('the duel: $leader leads $follower', async (pairing) => {
  const { leader, follower, regular, attack } = pairing;
  expect(await advise(`twenty-one --mode regular --me ${leader} --opponent ${follower}`)).toEqual({
    value: near(regular),
    best: { dependent: 0, attack },
  });
});

test('the duel: a follower’s opening', async () => {
  const { best } = await advise('twenty-one --me youth --against 19');
  expect(best).toEqual({ dependent: 1, attack: 4 });
});

test('the duel: an optional card, on a negative HD total', async () => {
  // Only a card from 11.617 up can catch 10: 3,383 of the 14,001 win, and one draws.
  expect(await advise('twenty-one --mode hd --against 10 --total=-1.617 --step attack')).toEqual({
    take: near((3383 - 10617) / 14001),
    decline: -1,
    best: 'take',
  });
});

test('the duel: a dependent card as a rescue', async () => {
  expect(await advise('twenty-one --opponent youth --total 22 --step dependent')).toEqual({
    take: near(0.2877248),
    decline: -1,
    best: 'take',
  });
});

test('without --json it explains, and lists the choices', async () => {
  const { stdout } = await goldduke('advise goldduke --hand 10,8 --up 10');
  expect(stdout).toMatch(
    /^Hit\. The dealer’s 10 usually beats 18\..*\nHit +−0\.3735 .* best\nStand +−0\.4191 /s,
  );
});
