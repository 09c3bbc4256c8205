import { describe, expect, test } from 'vitest';
import { rankedIndices, systemOf, wholeCount } from '#shared/games/blackjack/count-systems.ts';
import { createBlackjackComputer } from '../computers.ts';
import { leftAfter, positionOf } from '../positions.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { countOf, shoeAtCount } from './count.ts';
import { placeOf } from './rows.ts';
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

  test('leads with its move where Charlie makes two cards and three differ', () => {
    const { cells } = solver.chart({ ...DEFAULT_RULES, decks: 2, hands: 2, charlie: 5 });
    expect(cells.filter(({ move, values }) => values[0].move !== move)).toEqual([]);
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

  test('has rows for the hands that are one card short of a Charlie, in every column', () => {
    const rules = { ...EUROPE, decks: 1, charlie: 5, surrender: 'not-ace' };
    const short = solver.chart(rules).cells.filter(({ kind }) => kind === 'charlie');
    expect(short).toHaveLength(100);
    expect(short.filter(({ total, move }) => total <= 14 && move !== 'hit')).toEqual([]);
    expect(cellAt(rules, 'charlie', 20, 6).move).toBe('stand');
    expect(cellAt(rules, 'hard', 14, 6).move).toBe('stand');
    expect([10, 11].map((up) => cellAt(rules, 'hard', 15, up).move)).toEqual(['surrender', 'hit']);
    const soft19 = positionOf({
      rules,
      hand: ['A', '2', '3', '3'],
      up: '6',
      seen: [],
      afterSplit: false,
    });
    expect(createBlackjackComputer('chart', rules, solver).answer(soft19)).toBe('hit');
  });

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

describe('any count', () => {
  const nameOf = ({ kind, total, up }) => (kind === 'insurance' ? kind : `${kind} ${total} ${up}`);
  const ranked = (system) => rankedIndices(solver.indices(DEFAULT_RULES, system));

  test('Hi-Lo’s most valuable indices are the Illustrious 18, or nearly', () => {
    const hard = '16 10,15 10,10 10,12 3,12 2,11 11,9 2,10 11,9 7,16 9,13 2,12 4,12 5,12 6,13 3';
    const published = ['insurance', 'pair 10 5', 'pair 10 6'].concat(
      hard.split(',').map((cell) => `hard ${cell}`),
    );
    const first = ranked('hi-lo').slice(0, 20).map(nameOf);
    expect(first.slice(0, 2)).toEqual(['insurance', 'hard 16 10']);
    expect(published.filter((name) => first.includes(name)).length).toBeGreaterThanOrEqual(14);
    const worths = solver.indices(DEFAULT_RULES).plays.map(({ worth }) => worth);
    expect(worths).toEqual(worths.toSorted((a, b) => b - a));
    expect(worths.at(-1)).toBeGreaterThan(0);
  });

  test('KO goes by running counts, near its published key count and insurance', () => {
    const { favourableFrom, insureFrom, range } = solver.indices(DEFAULT_RULES, 'ko');
    expect(Math.abs(favourableFrom + 4)).toBeLessThanOrEqual(1);
    expect(Math.abs(insureFrom - 3)).toBeLessThanOrEqual(1);
    expect(range.lowest).toBeLessThan(-25);
    expect(ranked('ko').slice(0, 2).map(nameOf)).toEqual(['insurance', 'hard 16 10']);
  });

  test('twice the tags give twice the range, and twice the indices', () => {
    const doubled = '2,2,2,2,2,0,0,0,-2,-2';
    expect(solver.indices(DEFAULT_RULES, doubled).range).toEqual({ lowest: -20, highest: 20 });
    for (const play of ranked('hi-lo').slice(0, 20)) {
      const { index } = ranked(doubled).find((other) => nameOf(other) === nameOf(play));
      expect(Math.abs(index - 2 * play.index)).toBeLessThanOrEqual(1);
    }
  });

  test.each([
    ['hi-lo', 0.97, 0.76],
    ['ko', 0.98, 0.78],
    ['hi-opt-1', 0.88, 0.85],
    ['hi-opt-2', 0.91, 0.91],
    ['omega-2', 0.92, 0.85],
    ['zen', 0.96, 0.85],
    ['halves', 0.99, 0.72],
  ])('%s has its published correlations with one deck', (system, betting, insurance) => {
    const found = solver.correlations({ ...DEFAULT_RULES, decks: 1 }, system);
    expect(Math.abs(found.bettingCorrelation - betting)).toBeLessThan(0.02);
    expect(Math.abs(found.insuranceCorrelation - insurance)).toBeLessThan(0.02);
  });

  test.each([
    ['ko', [], -20, -20],
    ['ko', [7, 7, 2, 10], -18, -18],
    ['halves', [2, 5, 7, 9, 9, 9, 9], 0.5, 0],
    ['halves', [9], -0.5, -1],
    ['zen', [4, 5, 6, 11, 7], 6, 1],
  ])('%s after %j runs at %d, and goes by %d', (id, seen, running, whole) => {
    const count = countOf(leftAfter(DEFAULT_RULES, seen), systemOf(id));
    expect([count.running, wholeCount(systemOf(id), count)]).toEqual([running, whole]);
  });

  test.each(['ko', 'halves'])('the average shoe of %s has the count asked for', (id) => {
    const { trueCount, decksLeft } = countOf(shoeAtCount(3, -4, systemOf(id)), systemOf(id));
    expect([trueCount, decksLeft]).toEqual([expect.closeTo(-4, 9), expect.closeTo(3, 9)]);
  });

  test.each([
    [DEFAULT_RULES, 'ko', null],
    [DEFAULT_RULES, 'hi-lo', 0],
    [DEFAULT_RULES, 'hi-lo', 18],
    [VEGAS, 'hi-lo', null],
    [EUROPE, 'hi-lo', 10],
  ])('a counter leaves the chart just as the indices learnt say (%#)', (rules, system, indices) => {
    const game = solver.games.of(rules);
    const { lowest, tables, insureFrom } = game.plan({ system, indices });
    const learnt = rankedIndices(solver.indices(rules, system), indices);
    expect(insureFrom).toBe(learnt.find(({ kind }) => kind === 'insurance')?.index ?? Infinity);
    game.chart.table.forEach((charted, cell) => {
      const plays = learnt.filter((play) => nameOf(play) === nameOf(placeOf(cell)));
      if (plays.length === 0) expect(tables.every((table) => table[cell] === charted)).toBe(true);
      for (const { index, below, above, isFallback } of plays) {
        const moveAt = (count) =>
          tables[count - lowest][cell].find((move) => !isFallback || /hit|stand/.test(move));
        expect([moveAt(index - 1), moveAt(index)]).toEqual([below, above]);
      }
    });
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
        createBlackjackComputer(kind, DEFAULT_RULES, solver, { spread }).bet(
          leftAfter(DEFAULT_RULES, seen),
        ),
      );
    expect(bets('counter')).toEqual([1, 1, 5, 8]);
    expect(bets('counter', 1)).toEqual([1, 1, 1, 1]);
    expect(bets('chart')).toEqual([1, 1, 1, 1]);
  });
});
