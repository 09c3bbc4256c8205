import { describe, expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { duelPosition, seeded } from '#engine/testing/positions.ts';
import { DUEL_VALUES, FOLLOWER_REPLIES, YOUTH_ADVANTAGE } from '#engine/testing/reference.ts';
import { expectSameChances, gain, memo } from '#engine/testing/slow-chances.ts';
import { attackCards, followerEnding, leaderEnding, range } from '#engine/testing/slow-duel.ts';
import { slowDuel, slowHdOpenings, slowTurn } from '#engine/testing/slow-duel.ts';
import { AGES, MODES } from '#shared/games/twenty-one/types.ts';

const coach = new Coach(ENGINES);
const duelStrategy = (topic) => coach.strategy({ game: 'twenty-one', topic });
const NO_CARDS = { dependent: 0, attack: 0 };
const CARD_STEPS = ['dependent', 'attack'] as const;

function expectAgreement(slow, position) {
  for (const { answer, chances } of coach.advise(position).choices) {
    const expected = slow.chancesOf(position.step, position.total, answer);
    expectSameChances(chances, expected, { position, answer });
  }
}

describe.each(MODES)('the reference values in %s mode', (mode) => {
  test.each(DUEL_VALUES)('$leader leading $follower', ({ leader, follower, ...reference }) => {
    const pairing = { mode, leader, follower };
    expect(duelStrategy(pairing).value).toBeCloseTo(reference[mode], 9);
    expect(duelStrategy(pairing)).toMatchObject({
      ...pairing,
      value: expect.closeTo(reference[mode], 9),
      opening: { dependent: 0, attack: reference.attack },
    });
  });

  test('Youth is the stronger seat', () => {
    const leading = duelStrategy({ mode, leader: 'youth', follower: 'adult' }).value;
    const following = -duelStrategy({ mode, leader: 'adult', follower: 'youth' }).value;
    expect((leading + following) / 2).toBeCloseTo(YOUTH_ADVANTAGE[mode], 3);
  });
});

test.each(AGES)('a following %s has the reference replies', (follower) => {
  expect(duelStrategy({ mode: 'regular', leader: 'adult', follower }).replies).toEqual([
    { from: -55_000, opening: NO_CARDS },
    ...FOLLOWER_REPLIES[follower].map(([from, dependent, attack]) => ({
      from: from * 1000,
      opening: { dependent, attack },
    })),
    { from: 22_000, opening: NO_CARDS },
  ]);
});

describe.each(AGES)('a slow solver agrees in regular mode, with a following %s', (follower) => {
  const totals = range(-50_000, 40_000, 1000);

  test.each(AGES)('on every position of a leading %s', (me) => {
    const { lead } = slowDuel(me, follower);
    expectAgreement(lead, duelPosition({ me, opponent: follower }));
    for (const step of CARD_STEPS) {
      for (const total of totals) {
        expectAgreement(lead, duelPosition({ me, opponent: follower, step, total }));
      }
    }
  });

  test('on every position of the follower', () => {
    const { follow } = slowDuel('adult', follower);
    for (const against of [...range(-55_000, 28_000, 1000), 165_000]) {
      expectAgreement(follow(against), duelPosition({ me: follower, against }));
      for (const step of CARD_STEPS) {
        for (const total of totals) {
          expectAgreement(follow(against), duelPosition({ me: follower, against, step, total }));
        }
      }
    }
  });
});

describe.each(AGES)('a slow solver agrees in HD, with a following %s', (follower) => {
  const random = seeded(`HD ${follower}`);
  const somewhere = (from, to) => from + random.below(to - from + 1);
  const facing = (against, rest = {}) =>
    duelPosition({ mode: 'hd', me: follower, against, ...rest });
  const marks = [-1617, 0, 999, 20_001, 20_999, 21_000, 21_001];
  while (marks.length < 10) marks.push(somewhere(1000, 21_000));

  test.each(marks)('on every opening against %i', (against) => {
    const values = slowHdOpenings(follower, against);
    for (const { answer, value } of coach.advise(facing(against)).choices) {
      expect(value).toBeCloseTo(values[answer.dependent][answer.attack], 9);
    }
  });

  test.each(marks)('on the follower’s cards against %i', (against) => {
    const slow = slowTurn(attackCards(follower, 'hd'), (total) => followerEnding(total, against));
    for (const total of [against - 1, against, 21_000, 21_001, somewhere(0, 27_000)]) {
      for (const step of CARD_STEPS) expectAgreement(slow, facing(against, { step, total }));
    }
  });

  test('on the leader’s cards, given the follower’s replies', () => {
    const reply = memo((against) => {
      const { bestValue } = coach.assess(facing(against), NO_CARDS);
      return { win: bestValue, push: 0, lose: 0, over: 0 };
    });
    const slow = slowTurn(attackCards('adult', 'hd'), (total) => leaderEnding(total, reply(total)));
    for (const total of [-1617, 21_000, 21_001, 26_000, 26_001, somewhere(10_000, 20_000)]) {
      for (const step of CARD_STEPS) {
        const position = duelPosition({ mode: 'hd', opponent: follower, step, total });
        for (const { answer, value } of coach.advise(position).choices) {
          expect(value).toBeCloseTo(gain(slow.chancesOf(step, total, answer)), 10);
        }
      }
    }
  });

  test('and the table of replies, which skips hopeless openings, misses no better one', () => {
    const { replies } = duelStrategy({ mode: 'hd', leader: 'adult', follower });
    const edges = replies.slice(1).flatMap(({ from }) => [from - 1, from]);
    for (const against of [...edges, ...range(1, 300, 1).map(() => somewhere(-2000, 22_000))]) {
      const { opening } = replies.findLast(({ from }) => from <= against);
      expect(coach.advise(facing(against)).best.answer, `${against}`).toEqual(opening);
    }
  });
});
