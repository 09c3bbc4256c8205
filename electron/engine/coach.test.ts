import { describe, expect, test } from 'vitest';
import { ENGINES } from '#engine/games/registry.ts';
import { AGES, DUEL_STEPS, MODES } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { Coach } from './coach.ts';
import { dealtPositions, duelPosition, goldDukePosition, seeded } from './testing/positions.ts';

const coach = new Coach(ENGINES);
const goldDukeStrategy = (ties) => coach.strategy({ game: 'goldduke', topic: { ties } });
const duelStrategy = (topic) => coach.strategy({ game: 'twenty-one', topic });

function randomDuelPositions(count) {
  const random = seeded('duel positions');
  const pick = (items) => items[random.below(items.length)];
  return Array.from({ length: count }, () => {
    const [mode, step] = [pick(MODES), pick(DUEL_STEPS)];
    const points = () => (random.below(34) - 5) * 1000 + (mode === 'hd' ? random.below(1000) : 0);
    const [total, against] = [step === 'opening' ? 0 : points(), pick([null, points()])];
    return duelPosition({ mode, step, me: pick(AGES), opponent: pick(AGES), total, against });
  });
}

describe.each([
  ['GoldDuke', dealtPositions('advice', 42)],
  ['the duel', randomDuelPositions(200)],
])('advice in %s', (_, positions) => {
  test('has chances that add up, and that give the value', () => {
    for (const position of positions) {
      for (const { chances, value } of coach.advise(position).choices) {
        expect(Math.min(...Object.values(chances))).toBeGreaterThanOrEqual(0);
        expect(chances.win + chances.push + chances.lose).toBeCloseTo(1, 10);
        expect(chances.win - chances.lose).toBe(value);
        expect(chances.over).toBeLessThan(1 - chances.win + 1e-10);
      }
    }
  });

  test('names the choice that the perfect computer makes, and that costs nothing', () => {
    for (const position of positions) {
      const { best, choices } = coach.advise(position);
      expect(best).toBe(choices.find(({ cost }) => cost === 0));
      expect(best.value).toBeCloseTo(Math.max(...choices.map(({ value }) => value)), 8);
      expect(coach.move('perfect', position)).toEqual(best.answer);
    }
  });

  test('matches the assessment of each answer', () => {
    for (const position of positions) {
      const { best, choices } = coach.advise(position);
      for (const { answer, value, cost, grade } of choices) {
        const expected = { best: best.answer, bestValue: best.value, value, cost, grade };
        expect(coach.assess(position, answer)).toEqual(expected);
      }
    }
  });
});

test('an opening has 121 different choices, from the fewest cards to the most', () => {
  const answers = coach.advise(duelPosition()).choices.map(({ answer }) => answer);
  expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(121);
  const cards = answers.map(({ dependent, attack }) => dependent + attack);
  expect(cards).toEqual(cards.toSorted((first, second) => first - second));
});

test('equally good choices are all best, and the coach names the one with fewest cards', () => {
  const { best, choices } = coach.advise(duelPosition({ against: 25_000 }));
  expect(best.answer).toEqual({ dependent: 0, attack: 0 });
  expect(choices.filter(({ grade }) => grade === 'best').map(({ answer }) => answer)).toEqual(
    expect.arrayContaining([
      { dependent: 0, attack: 1 },
      { dependent: 10, attack: 2 },
    ]),
  );
  const lost = duelPosition({ step: 'attack', total: 22_000, against: 20_000 });
  expect(coach.advise(lost).choices.map(({ cost }) => cost)).toEqual([0, 0]);
  expect(coach.advise(lost).best.answer).toBe(0);
});

test('a caller who changes a result does not change the next', () => {
  const pairing = { mode: 'regular', leader: 'adult', follower: 'adult' } as const;
  const ask = () => [
    coach.advise(duelPosition()),
    coach.advise(goldDukePosition([10, 8], 10)),
    coach.assess(duelPosition(), { dependent: 1, attack: 1 }),
    coach.move('perfect', duelPosition()),
    goldDukeStrategy('push'),
    duelStrategy(pairing),
  ];
  const spoil = (object) => {
    for (const [key, value] of Object.entries(object)) {
      if (typeof value === 'object') spoil(value);
      else object[key] = 7;
    }
  };
  const before = structuredClone(ask());
  spoil(ask());
  expect(ask()).toEqual(before);
});

describe('refusals', () => {
  const many = (count, card) => Array.from({ length: count }, () => card);
  const hand = (cards, rest = {}) => goldDukePosition(cards, 7, rest);
  const attack = (rest) => duelPosition({ step: 'attack', ...rest });

  test.each([
    [hand([11, 11], { seen: [11, 11, 11] }), 'only 4 aces, not 5'],
    [hand([10, 10], { seen: many(15, 10) }), 'only 16 cards worth 10, not 17'],
    [hand([7, 7], { seen: [7, 7] }), 'only 4 cards worth 7, not 5'],
    [hand([10, 10, 5]), 'A hand of 25 is over 24'],
    [hand([10, 10, 4]), 'A hand of 24 is offered no card'],
    [hand([10]), 'at least two cards'],
    [hand([]), 'at least two cards'],
    [hand([10, 8], { total: 17 }), 'adds up to 18, not 17'],
    [hand([10, 8], { total: NaN }), 'adds up to 18, not NaN'],
    [hand([10, 1]), 'No card is worth 1:'],
    [hand([10, 2.5]), 'No card is worth 2.5'],
    [hand([10, 8], { up: 12 }), 'No card is worth 12'],
    [hand([10, 8], { seen: [NaN] }), 'No card is worth NaN'],
    [hand([2, 3], { seen: [...many(16, 10), ...many(4, 11), 2] }), 'at most 204 points, not 206'],
    [hand([10, 8], { ties: 'win' }), 'push or lose, not "win"'],
    [hand([10, 8], { game: 'poker' }), 'not "poker"'],
    [attack({ total: 13_253 }), 'cannot be 13.253: totals are whole numbers in regular mode'],
    [attack({ against: 16_871 }), 'leader’s total cannot be 16.871: totals are whole'],
    [attack({ total: -56_000 }), 'from −55 to 150'],
    [attack({ me: 'youth', total: 101_000 }), 'from −55 to 100'],
    [attack({ step: 'dependent', total: -51_000 }), 'from −50 to 150'],
    [attack({ against: 166_000 }), 'from −55 to 165'],
    [attack({ opponent: 'youth', against: 111_000 }), 'from −55 to 110'],
    [attack({ mode: 'hd', total: -54_001 }), 'no cards add up to it'],
    [attack({ mode: 'hd', total: 0.5 }), 'at most three decimals'],
    [attack({ total: NaN }), 'The total has at most three decimals'],
    [attack({ against: Infinity }), 'The leader’s total has at most three decimals'],
    [duelPosition({ total: 3000 }), 'The total is 0 before the opening'],
    [duelPosition({ mode: '4k' }), 'regular or hd, not "4k"'],
    [duelPosition({ me: 'elder' }), 'youth or adult, not "elder"'],
    [duelPosition({ step: 'last' }), 'not "last"'],
  ])('impossible position %# is refused with its cause', (position, cause) => {
    for (const ask of [
      () => coach.advise(position),
      () => coach.assess(position, 0),
      () => coach.move('perfect', position),
    ]) {
      expect(ask).toThrow(Refusal);
      expect(ask).toThrow(cause);
    }
  });

  test.each([
    attack({ total: -55_000, against: 165_000 }),
    attack({ total: 150_000 }),
    attack({ mode: 'hd', total: -53_999 }),
    attack({ step: 'dependent', total: -50_000 }),
    duelPosition({ mode: 'hd', against: -55_000 }),
  ])('the edge $total against $against is not refused', (position) => {
    const { win, push, lose } = coach.advise(position).best.chances;
    expect(win + push + lose).toBeCloseTo(1, 10);
  });

  test.each([
    ['One card is on offer', () => coach.assess(hand([10, 8]), 2)],
    ['One card is on offer', () => coach.assess(attack({}), { dependent: 0, attack: 1 })],
    ['two counts', () => coach.assess(duelPosition(), 1)],
    ['from 0 to 10', () => coach.assess(duelPosition(), { dependent: 11, attack: 1 })],
    ['not "casual"', () => coach.move('casual', hand([10, 8]))],
    ['not "chart"', () => coach.move('chart', duelPosition())],
    ['not "win"', () => goldDukeStrategy('win')],
    ['not "elder"', () => duelStrategy({ mode: 'hd', leader: 'adult', follower: 'elder' })],
  ])('a wrong answer, player or rule is refused: %s', (cause, ask) => {
    expect(ask).toThrow(Refusal);
    expect(ask).toThrow(cause);
  });
});
