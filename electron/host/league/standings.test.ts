import { expect, test } from 'vitest';
import { scoreOverMeetings, standingsOf } from './standings.ts';

test('a rank is shared with its best, and not handed down a chain of near neighbours', () => {
  const scores = Object.entries({ d: -0.09, a: 0, c: -0.06, b: -0.03, e: -0.2 });
  const standings = standingsOf([
    { name: 'broken', error: 'It threw.' },
    ...scores.map(([name, mean]) => ({ name, mean, stderr: 0.01 })),
  ]);
  expect(standings.map(({ name, rank }) => `${name} ${rank}`).join()).toBe(
    'a 1,b 1,c 3,d 3,e 5,broken null',
  );
});

test.each([
  ['far below', -1.215, 'a 1,b 1,c 3,wild 4'],
  ['far above', 0.9, 'wild 1,a 1,b 1,c 4'],
  ['among them', -0.02, 'a 1,wild 1,b 1,c 4'],
])('a noisy bot %s joins no two that can be told apart', (_, luck, ranks) => {
  const steady = Object.entries({ a: 0, b: -0.03, c: -0.2 });
  const standings = standingsOf([
    ...steady.map(([name, mean]) => ({ name, mean, stderr: 0.02 })),
    { name: 'wild', mean: luck, stderr: 0.66 },
  ]);
  expect(standings.map(({ name, rank }) => `${name} ${rank}`).join()).toBe(ranks);
});

test('a noisy bot does not share the rank of those far better', () => {
  const standings = standingsOf([
    { name: 'chart', mean: -0.005, stderr: 0.02 },
    { name: 'idle', mean: 0, stderr: 0 },
    { name: 'wild', mean: -1.215, stderr: 0.66 },
  ]);
  expect(standings.map(({ rank }) => rank)).toEqual([1, 1, 3]);
});

test('a second meeting on the same cards, with the same results, makes a mean no surer', () => {
  const first = { batches: [1, -1, 1, 1], seat: 0 };
  const again = { batches: [-1, 1, -1, -1], seat: 1 };
  expect(scoreOverMeetings([first], 4)).toEqual({ mean: 0.5, stderr: 0.5 });
  expect(scoreOverMeetings([first, again], 4)).toEqual({ mean: 0.5, stderr: 0.5 });
});
