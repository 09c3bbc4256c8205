import { describe, expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { dealtPositions, goldDukePosition } from '#engine/testing/positions.ts';
import { GOLDDUKE_CHARTS, GOLDDUKE_POSITIONS } from '#engine/testing/reference.ts';
import { GOLDDUKE_RETURNS } from '#engine/testing/reference.ts';
import { expectSameChances, gain } from '#engine/testing/slow-chances.ts';
import { slowGoldDuke } from '#engine/testing/slow-goldduke.ts';
import { TIE_RULES } from '#shared/games/goldduke/types.ts';

const coach = new Coach(ENGINES);
const goldDukeStrategy = (ties) => coach.strategy({ game: 'goldduke', topic: { ties } });

/** Vitest's nine digits allow half of 1e-9, which is just the references' own rounding. */
const DIGITS = 9;

describe.each(TIE_RULES)('the whole game, when ties %s', (ties) => {
  test.each(['perfect', 'chart', 'dealer'] as const)('returns the reference for %s', (kind) => {
    const { returns } = goldDukeStrategy(ties);
    expect(returns[kind]).toBeCloseTo(GOLDDUKE_RETURNS[ties][kind], DIGITS);
  });

  test('a seat is worth the perfect return', () => {
    expect(coach.seatValue({ game: 'goldduke', rules: { ties } }, 0)).toBeCloseTo(
      GOLDDUKE_RETURNS[ties].perfect,
      DIGITS,
    );
  });

  test('has the reference chart', () => {
    expect(goldDukeStrategy(ties).chart).toEqual(
      GOLDDUKE_CHARTS[ties].map((drawsTo, column) => ({ up: column + 2, drawsTo })),
    );
  });
});

test.each(GOLDDUKE_POSITIONS)('$hand against $up has the reference values', (reference) => {
  const { choices, best } = coach.advise(goldDukePosition(reference.hand, reference.up));
  expect(choices.map(({ answer }) => answer)).toEqual([0, 1]);
  expect(choices[0].value).toBeCloseTo(reference.stand, DIGITS);
  expect(choices[1].value).toBeCloseTo(reference.hit, DIGITS);
  expect(best.answer).toBe(reference.hit > reference.stand ? 1 : 0);
});

function expectSlowSolverAgrees(position) {
  const { choices } = coach.advise(position);
  slowGoldDuke(position).forEach((chances, answer) => {
    expectSameChances(choices[answer].chances, chances, position);
    expect(choices[answer].value).toBeCloseTo(gain(chances), 10);
  });
}

test('a slow solver agrees at tables of one to seven seats', () => {
  const positions = dealtPositions('slow solver', 70);
  expect(positions.filter(({ seen }) => seen.length >= 18).length).toBeGreaterThan(10);
  positions.forEach(expectSlowSolverAgrees);
});

const fourOfEach = (...values) => values.flatMap((value) => [value, value, value, value]);

test.each([
  ['every ten is out', goldDukePosition([9, 5], 7, { seen: fourOfEach(10, 10, 10, 10) })],
  [
    'only tens and aces are left',
    goldDukePosition([2, 2], 2, { seen: [2, ...fourOfEach(3, 4, 5, 6, 7, 8, 9)] }),
  ],
  [
    'the most points are out',
    goldDukePosition([3, 2], 4, { seen: fourOfEach(10, 10, 10, 10, 11) }),
  ],
  ['the hand has eight cards', goldDukePosition(fourOfEach(2, 3), 4, { ties: 'lose' })],
])('a slow solver agrees when %s', (_, position) => expectSlowSolverAgrees(position));

test('the other seats’ cards can change the best answer', () => {
  const answerSeeing = (seen) => coach.advise(goldDukePosition([10, 8], 10, { seen })).best.answer;
  expect(answerSeeing([])).toBe(1);
  expect(answerSeeing(fourOfEach(4, 5, 6))).toBe(0);
});
