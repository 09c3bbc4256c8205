import { expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { cardName } from '#shared/cards.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { checkCount, markShoe, QUIZZES } from './quizzes.ts';

const pose = (topic, seed, rules = DEFAULT_RULES, system?) =>
  QUIZZES[topic].pose(rules, createRandom(seed), system);
const tagOf = ({ rank }) => (/^[2-6]$/.test(rank) ? 1 : /^[7-9]$/.test(rank) ? 0 : -1);

test.each([
  ['countdown', [1]],
  ['countdown-several', [2, 3, 4]],
])('%s shuffles a whole deck, and wants the count of the cards turned', (topic, sizes) => {
  const { shown, solution, isRight } = pose(topic, 1);
  const turned = shown.batches.flat();
  expect(new Set([...turned, ...solution.held].map(cardName)).size).toBe(52);
  expect(turned).toHaveLength(46);
  expect(new Set(shown.batches.slice(0, -1).map(({ length }) => length))).toEqual(new Set(sizes));
  const count = turned.reduce((sum, card) => sum + tagOf(card), 0);
  expect([isRight([count]), isRight([count + 1]), isRight([])]).toEqual([true, false, false]);
  expect(pose(topic, 1).shown).toEqual(shown);
  expect(pose(topic, 2).shown).not.toEqual(shown);
});

test.each([
  [6, 0.5],
  [2, 0.25],
])('a shoe of %d decks is judged to within %d', (decks, leeway) => {
  const { shown, solution, isRight } = pose('true-count', 1, { ...DEFAULT_RULES, decks });
  expect(shown).toMatchObject({ decks, leeway, running: solution.running });
  expect(solution.decksLeft).toBe(shown.cardsLeft / 52);
  expect(isRight([solution.decksLeft, solution.trueCount])).toBe(true);
  expect(isRight([solution.decksLeft + leeway + 0.01, solution.trueCount])).toBe(false);
});

test.each([
  ['halves', [0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1, -1, -1, -1, -1], 0],
  ['ko', [1, 1, 1, 1, 1, 1, 0, 0, -1, -1, -1, -1, -1], 4],
])('a deck is counted down by %s', (system, tags, end) => {
  const ranks = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
  const sum = (cards) => cards.reduce((sum, { rank }) => sum + tags[ranks.indexOf(rank)], 0);
  for (const seed of [1, 2, 3, 4]) {
    const { shown, solution, isRight } = pose('countdown', seed, DEFAULT_RULES, system);
    const count = sum(shown.batches.flat());
    expect([isRight([count]), isRight([count + 0.5])]).toEqual([true, false]);
    expect([solution.end, count + sum(solution.held)]).toEqual([end, end]);
  }
});

test('an unbalanced count starts at its own number, and is asked for no true count', () => {
  const withoutASeven = { left: Array(52).fill(6).with(5, 5) };
  expect(checkCount(DEFAULT_RULES, withoutASeven, 'ko')).toMatchObject({
    shown: { start: -20 },
    right: -19,
  });
  const { shown, solution, isRight } = pose('true-count-by-eye', 1, DEFAULT_RULES, 'ko');
  expect(shown).toMatchObject({ isMarked: false, running: null });
  expect([0.5, 0.51].map((off) => isRight([solution.decksLeft + off - 1e-9]))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [3, 3, true, true],
  [2.5, 4, true, true],
  [3, 2, true, false],
  [3, -3, true, false],
  [4, 3, false, true],
  [4, 0, false, false],
])(
  '+10 with 2.9 decks left: %d decks and a count of %d',
  (decks, count, areDecksRight, isCountRight) => {
    const marks = markShoe([decks, count], { cardsLeft: 151, running: 10, leeway: 0.5 });
    expect(marks).toEqual({ areDecksRight, isCountRight });
  },
);
