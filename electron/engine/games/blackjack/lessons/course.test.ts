/** What the lessons state as a rule of thumb is held to the solver here. */
import { expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { createBlackjackComputer } from '../computers.ts';
import { blackjack } from '../game.ts';
import { DEFAULT_RULES as rules } from '../rules.ts';
import { shoeAtCount } from '../solver/count.ts';
import { BlackjackSolver } from '../solver/solver.ts';
import { COUNTING } from './counting.ts';
import { COUNTER } from './figures.ts';

const solved = new Map();
const once = (key, solve) => solved.get(key) ?? solved.set(key, solve()).get(key);
const solver = new BlackjackSolver(once);
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const ANY = span(2, 11);

function against(move, kind, total, house = rules) {
  return solver
    .chart(house)
    .cells.filter((cell) => cell.kind === kind && cell.total === total && cell.move === move)
    .map(({ up }) => up);
}

test('the notes agree with the chart', () => {
  for (const total of span(13, 17)) expect(against('stand', 'soft', total)).toEqual([]);
  expect(against('hit', 'soft', 18)).toEqual([9, 10, 11]);
  expect(against('double', 'hard', 11)).toEqual(span(2, 10));
  expect(against('double', 'hard', 10)).toEqual(span(2, 9));
  for (const total of span(13, 18)) {
    expect(against('double', 'soft', total).slice(-2)).toEqual([5, 6]);
  }
  expect([11, 8, 10, 5].map((card) => against('split', 'pair', card))).toEqual([ANY, ANY, [], []]);

  const surrendering = { ...rules, surrender: true };
  expect(against('surrender', 'hard', 16, surrendering)).toEqual([9, 10, 11]);
  expect(against('surrender', 'hard', 15, surrendering)).toEqual([10]);
  expect(against('split', 'pair', 8, surrendering)).toEqual(ANY);
});

test('the notes and the bets agree with the counter', () => {
  const { insureFrom, plays } = solver.indices(rules);
  expect(insureFrom).toBe(3);
  expect(plays).toContainEqual(
    expect.objectContaining({ kind: 'hard', total: 16, up: 10, index: 0, above: 'stand' }),
  );
  const counter = createBlackjackComputer('counter', rules, solver);
  const betAt = (count) => counter.bet(shoeAtCount(rules.decks, count + 0.5));
  expect([-2, 1, 2, 3, 4, 5, 6].map(betAt)).toEqual([1, 1, 3, 5, 6, 8, 8]);

  const [poor, rich] = COUNTING.at(-1).hands.map(({ carry, bet = 10 }) => {
    const { trueCount, value } = solver.strategy({ part: 'shoe', rules, carry });
    expect(bet).toBe(10 * betAt(trueCount));
    return value;
  });
  expect(poor).toBeLessThan(0);
  expect(rich).toBeGreaterThan(0);
});

test('the counter’s gain and swing are what a simulation finds', () => {
  const hands = 4_000_000;
  const rows = blackjack
    .simulate(rules, [{ role: null, player: 'counter' }], once)
    .tally(createRandom('counting'), hands);
  let [sum, squares] = [0, 0];
  for (const row of rows) {
    sum += row.bet * row.net;
    squares += row.bet ** 2 * row.squares;
  }
  const deviation = Math.sqrt(squares / hands);
  const error = (100 * deviation) / Math.sqrt(hands);
  expect(Math.abs((100 * sum) / hands - COUNTER.gain)).toBeLessThan(2 * error);
  expect(Math.abs(10 * deviation - COUNTER.swing)).toBeLessThan(10);
});
