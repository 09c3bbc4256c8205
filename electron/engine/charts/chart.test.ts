import { describe, expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { moveOf } from '#shared/chart.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Coach } from '../coach.ts';
import { engineOf, ENGINES } from '../games/registry.ts';
import { Chart, puzzleOf, usualHouse } from './chart.ts';

const coach = new Coach(ENGINES);
const ada = { name: 'Ada', playerId: 'ada' };
const houseOf = (game, rules = {}, roles = usualHouse(ENGINES[game]).roles) => ({
  game,
  rules: { ...usualHouse(ENGINES[game]).rules, ...rules },
  roles,
});
const unordered = (position) => ({ ...position, hand: position.hand?.toSorted() });

describe.each([
  houseOf('goldduke'),
  houseOf('goldduke', { ties: 'lose' }),
  houseOf('twenty-one', {}, ['adult', 'youth']),
  houseOf('twenty-one', { mode: 'hd' }, ['youth', 'adult']),
  houseOf('blackjack'),
  houseOf('blackjack', { decks: 1, surrender: true, penetration: 0, double: '10-11', charlie: 5 }),
])('the chart of $game, $rules', (house) => {
  test('cells can be dealt, lie where they say, and have the move that the computer makes', () => {
    const chart = new Chart(house, coach);
    const { rulebook } = engineOf(house.game);
    const { charting } = engineOf(house.game);
    const computer = rulebook.computers.includes('chart') ? 'chart' : 'perfect';
    const random = createRandom('cells');
    for (const cell of chart.cells.filter((cell, index) => cell.isClose || index % 7 === 0)) {
      const position = chart.plainPosition(cell, random);
      expect(position, JSON.stringify(cell)).toBeDefined();
      const { question } = chart.stage(position, ada, random);
      expect(unordered(question.position)).toEqual(unordered(position));
      expect(question.seat).toBe(0);
      expect(chart.cellAt(charting.placeOf(position))).toBe(cell);
      expect(coach.move(computer, position)).toEqual(moveOf(cell));
    }
  });
});

test.each(GAMES)('a puzzle of %s follows from its seed, and has one right answer', (game) => {
  const chart = new Chart(usualHouse(ENGINES[game]), coach);
  const puzzles = [1, 2, 3, 4, 5, 6, 1].flatMap((seed) =>
    chart.puzzles(1, ada, createRandom(seed)),
  );
  expect(puzzles.at(-1)).toEqual(puzzles[0]);
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(6);
  for (const puzzle of puzzles) {
    const { question } = puzzleOf(ENGINES[puzzle.setup.game], puzzle);
    expect(question.position).toEqual(puzzle.position);
    expect(coach.advise(question.position).choices.filter(({ cost }) => !cost)).toHaveLength(1);
  }
});

test.each([
  houseOf('goldduke'),
  houseOf('goldduke', { ties: 'lose' }),
  houseOf('blackjack', { decks: 1 }),
  houseOf('blackjack', { decks: 8 }),
])('each exception of $game, $rules is explained by its cards', (house) => {
  const chart = new Chart(house, coach);
  const close = chart.cells.filter(({ isClose }) => isClose);
  const exceptions = close.flatMap((cell) => chart.study(cell).exceptions);
  expect(exceptions.length).toBeGreaterThan(10);
  for (const { position } of exceptions) {
    const { dealt, toCome } = coach.hint({ position, standard: 'chart' }).exception;
    expect([...dealt, ...toCome], JSON.stringify(position)).not.toEqual([]);
  }
});

test('a hand that may not surrender is compared with the cell’s fallback', () => {
  const house = usualHouse(ENGINES['blackjack']);
  const chart = new Chart({ ...house, rules: { ...house.rules, surrender: true } }, coach);
  const { exceptions } = chart.study(chart.cellAt({ part: 'hard', row: 16, column: 10 }));
  expect(exceptions[0]).toMatchObject({ best: 'hit', charted: 'stand' });
});

test('16 against a ten is close, and 4, 5, 7 is one of its exceptions', () => {
  const chart = new Chart(usualHouse(ENGINES['blackjack']), coach);
  const cell = chart.cellAt({ part: 'hard', row: 16, column: 10 });
  expect(cell).toMatchObject({ isClose: true, bust: expect.closeTo(0.23, 2) });
  const { position, exceptions, share } = chart.study(cell);
  expect(position.hand.toSorted()).toEqual([10, 6]);
  expect(exceptions.find(({ position }) => position.hand.toSorted().join() === '4,5,7')).toEqual(
    expect.objectContaining({
      best: 'stand',
      charted: 'hit',
      gain: expect.closeTo(0.006776146, 8),
    }),
  );
  expect(share).toBeGreaterThan(0.1);
  expect(chart.study(chart.cellAt({ part: 'hard', row: 19, column: 6 })).exceptions).toEqual([]);
});
