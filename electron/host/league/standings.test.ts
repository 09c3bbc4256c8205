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

test('a second meeting on the same cards, with the same results, makes a mean no surer', () => {
  const first = { batches: [1, -1, 1, 1], seat: 0 };
  const again = { batches: [-1, 1, -1, -1], seat: 1 };
  expect(scoreOverMeetings([first], 4)).toEqual({ mean: 0.5, stderr: 0.5 });
  expect(scoreOverMeetings([first, again], 4)).toEqual({ mean: 0.5, stderr: 0.5 });
});
