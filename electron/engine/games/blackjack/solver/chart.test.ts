import { describe, expect, test } from 'vitest';
import { createBlackjackComputer } from '../computers.ts';
import { leftAfter, positionOf } from '../positions.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { BlackjackSolver } from './solver.ts';

const solver = new BlackjackSolver();
const VEGAS = { ...DEFAULT_RULES, soft17: 'hit', surrender: true };
const EUROPE = { ...DEFAULT_RULES, decks: 2, peek: false, double: '9-11', hands: 2 };
const LETTERS = { stand: 'S', hit: 'H', double: 'D', split: 'P', surrender: 'R' };

const cellAt = (rules, kind, total, up) =>
  solver
    .chart(rules)
    .cells.find((cell) => cell.kind === kind && cell.total === total && cell.up === up);

describe('the chart', () => {
  test('is the published one for the default rules', () => {
    const letters = solver.chart(DEFAULT_RULES).cells.map(({ move }) => LETTERS[move]);
    const rows = (text) => text.split(' ');
    expect(letters.join('').match(/.{10}/g)).toEqual([
      ...Array(4).fill('HHHHHHHHHH'),
      ...rows('HDDDDHHHHH DDDDDDDDHH DDDDDDDDDH HHSSSHHHHH'),
      ...Array(4).fill('SSSSSHHHHH'),
      ...Array(4).fill('SSSSSSSSSS'),
      ...rows('HHHDDHHHHH HHHDDHHHHH HHDDDHHHHH HHDDDHHHHH HDDDDHHHHH SDDDDSSHHH'),
      ...Array(2).fill('SSSSSSSSSS'),
      ...rows('PPPPPPHHHH PPPPPPHHHH HHHPPHHHHH DDDDDDDDHH PPPPPHHHHH'),
      ...rows('PPPPPPHHHH PPPPPPPPPP PPPPPSPPSS SSSSSSSSSS PPPPPPPPPP'),
    ]);
  });

  test.each([
    ['hard', 11, 11, 'double', 'hit', VEGAS],
    ['soft', 18, 2, 'double', 'stand', VEGAS],
    ['soft', 19, 6, 'double', 'stand', VEGAS],
    ['hard', 17, 11, 'surrender', 'stand', VEGAS],
    ['pair', 8, 11, 'surrender', 'split', VEGAS],
    ['hard', 11, 10, 'hit', null, EUROPE],
    ['pair', 8, 10, 'hit', null, EUROPE],
    ['soft', 17, 6, 'hit', null, EUROPE],
  ])(
    'follows the rules: %s %i against %i is %s, or else %s',
    (kind, total, up, move, fallback, rules) => {
      expect(cellAt(rules, kind, total, up)).toMatchObject({ move, fallback });
    },
  );

  test('changes in just the published cells when the dealer hits soft 17', () => {
    const changed = solver
      .chart({ ...DEFAULT_RULES, soft17: 'hit' })
      .cells.filter(
        ({ kind, total, up, move }) => cellAt(DEFAULT_RULES, kind, total, up).move !== move,
      )
      .map(({ kind, total, up, move }) => `${move} ${kind} ${total} against ${up}`);
    expect(changed).toEqual([
      'double hard 11 against 11',
      'double soft 18 against 2',
      'double soft 19 against 6',
    ]);
  });

  test.each([DEFAULT_RULES, VEGAS, EUROPE])(
    'leads with its move, and is nearly perfect',
    (rules) => {
      const { cells, returns } = solver.chart(rules);
      expect(cells.filter(({ move, values }) => values[0].move !== move)).toEqual([]);
      expect(returns.chart).toBeLessThan(returns.perfect);
      expect(returns.chart).toBeGreaterThan(returns.perfect - 0.0002);
      expect(returns.dealer).toBeLessThan(-0.05);
    },
  );

  test('gives a pair its exact values', () => {
    const { values } = cellAt(DEFAULT_RULES, 'pair', 11, 6);
    expect(values[0]).toEqual({ move: 'split', value: expect.closeTo(0.682366416, 9) });
  });

  test('shares nothing with its copy in the solver', () => {
    solver.chart(DEFAULT_RULES).cells[0].values.length = 0;
    expect(solver.chart(DEFAULT_RULES).cells[0].values).toHaveLength(3);
  });
});

describe('the indices are within 1 of the published ones', () => {
  test('for insurance', () => {
    expect(Math.abs(solver.indices(DEFAULT_RULES).insureFrom - 3)).toBeLessThanOrEqual(1);
  });

  test.each([
    ['hard', 16, 10, 'stand', 0],
    ['hard', 15, 10, 'stand', 4],
    ['hard', 12, 3, 'stand', 2],
    ['hard', 12, 2, 'stand', 3],
    ['hard', 9, 2, 'double', 1],
    ['pair', 10, 6, 'split', 4],
  ])('for %s %i against %i: %s from %i', (kind, total, up, above, published) => {
    const plays = solver
      .indices(DEFAULT_RULES)
      .plays.filter((play) => play.kind === kind && play.total === total && play.up === up);
    expect(plays).toMatchObject([{ above, isFallback: false }]);
    expect(Math.abs(plays[0].index - published)).toBeLessThanOrEqual(1);
  });
});

describe('the cards left', () => {
  test.each([
    [[], 0],
    [[5, 5, 4, 6, 2, 3, 9, 8, 10, 5], 0.0003],
    [[10, 10, 11, 11, 10, 7, 10, 10, 2], 0.0003],
  ])('are worth about what effects of removal say, after %j', (seen, within) => {
    const left = leftAfter(DEFAULT_RULES, seen);
    const exact = solver.shoe(DEFAULT_RULES, left).value - solver.shoe(DEFAULT_RULES).value;
    expect(Math.abs(solver.shoeWorth(DEFAULT_RULES, left) - exact)).toBeLessThanOrEqual(within);
    expect(Math.abs(exact)).toBeGreaterThanOrEqual(10 * within);
  });

  test('may be none, and then a fresh shoe gives an estimate', () => {
    const report = solver.shoe({ ...DEFAULT_RULES, hands: 2 }, Array(10).fill(0));
    expect(report).toMatchObject({ isEstimate: true, trueCount: 0 });
    expect(Math.abs(report.value - solver.shoe(DEFAULT_RULES).value)).toBeLessThan(0.005);
  });
});

describe('the computers', () => {
  const LOW = Array(8).fill(['2', '3', '4', '5', '6']).flat();

  test.each([
    ['A 6', '6', [], 'play', 'stand double double double'],
    ['A 2 4', '6', [], 'play', 'stand hit hit hit'],
    ['8 8', '10', [], 'play', 'hit split split split'],
    ['10 2', '3', [], 'play', 'hit hit hit hit'],
    ['10 2', '3', LOW, 'play', 'hit hit stand stand'],
    ['4 5 7', '10', ['K', 'K', 'A'], 'play', 'hit hit hit stand'],
    ['10 9', 'A', [], 'insurance', 'decline decline decline decline'],
    ['10 9', 'A', LOW, 'insurance', 'decline decline insure insure'],
  ])('answer %s against %s (case %#)', (hand, up, seen, step, answers) => {
    const layout = {
      rules: DEFAULT_RULES,
      step,
      hand: hand.split(' '),
      up,
      seen,
      afterSplit: false,
    };
    const kinds = ['dealer', 'chart', 'counter', 'perfect'];
    const position = positionOf(layout);
    const move = (kind) => createBlackjackComputer(kind, position.rules, solver).answer(position);
    expect(kinds.map(move).join(' ')).toBe(answers);
  });

  test('only the counter raises its bet, with the count and up to its spread', () => {
    const shoes = [[10, 10], [], Array(18).fill(5), LOW.map(Number)];
    const bets = (kind, spread) =>
      shoes.map((seen) =>
        createBlackjackComputer(kind, DEFAULT_RULES, solver, spread).bet(
          leftAfter(DEFAULT_RULES, seen),
        ),
      );
    expect(bets('counter')).toEqual([1, 1, 5, 8]);
    expect(bets('counter', 1)).toEqual([1, 1, 1, 1]);
    expect(bets('chart')).toEqual([1, 1, 1, 1]);
  });
});
