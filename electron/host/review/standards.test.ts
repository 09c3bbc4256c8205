import { expect, test } from 'vitest';
import { breakDown } from '#engine/breakdown.ts';
import { Coach } from '#engine/coach.ts';
import { engineOf, ENGINES } from '#engine/games/registry.ts';
import { PARTS } from '#shared/breakdown.ts';
import { STANDARDS } from '#shared/coaching.ts';
import { newRound, recordOf, replay } from '../replay.ts';
import { hashOf } from '../seeds.ts';
import { seedOf } from '../testing/profiles.ts';
import { gradeEntry, heldTo } from './grade.ts';

const coach = new Coach(ENGINES);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Rounds at a table of five, whose last seat is a person who answers as `choose` says. */
function playRounds(game, changes, choose, count) {
  const rules = { ...engineOf(game).rulebook.defaults, ...changes };
  const seats = [null, null, null, null, 'noah'].map((playerId, seat) => {
    return {
      name: `P${seat}`,
      playerId,
      computer: playerId ? null : 'chart',
      role: null,
      cash: 1000,
      bet: 100,
    };
  });
  let carry = engineOf(game).open(rules);
  return Array.from({ length: count }, (_, index) => {
    const round = newRound(
      index + 1,
      { game, rules, stakes: 'dollars', limits: { lowest: 10, highest: 300 }, carry, seats },
      seedOf(index),
    );
    let played = replay(round);
    for (let asked; (asked = played.progress.question); played = replay(round)) {
      const { seat, position } = asked;
      round.answers.push(seat === 4 ? choose(position, index) : coach.move('chart', position));
    }
    carry = played.carry;
    const record = { seedHash: hashOf(round.seed), ...recordOf(played.progress) };
    const [graded] = gradeEntry(coach, { type: 'round', line: 1, time: '', ...round, ...record });
    return { played, graded };
  });
}

const ONE_DECK = { decks: 1, penetration: 75 };

test.each([
  ['goldduke', {}, 'chart', 'chart'],
  ['goldduke', {}, 'chart', 'count'],
  ['blackjack', ONE_DECK, 'chart', 'chart'],
  ['blackjack', ONE_DECK, 'counter', 'count'],
])(
  '%s %j: whoever plays as the %s computer makes no mistake by %s',
  (game, rules, computer, standard) => {
    const rounds = playRounds(game, rules, (position) => coach.move(computer, position), 80);
    const held = rounds.map(({ graded }) => heldTo(graded, standard));
    expect(held.flatMap(({ misplays }) => misplays)).toEqual([]);
    expect(held.filter(({ row, breakdown }) => row.cost || breakdown.errors)).toEqual([]);
    const errors = sum(rounds.map(({ graded }) => graded.breakdown.errors));
    expect(errors).toBeLessThan(0);
    expect(sum(held.map(({ breakdown }) => breakdown.forgone))).toBeCloseTo(errors, 9);
  },
);

test.each([
  ['goldduke', {}],
  ['blackjack', ONE_DECK],
])('%s: saved grades, held to a standard, are what grading afresh gives', (game, rules) => {
  const erratic = (position, index) =>
    index % 2 ? coach.move('chart', position) : engineOf(game).legalAnswers(position).at(-1);
  for (const { played, graded } of playRounds(game, rules, erratic, 60)) {
    for (const standard of STANDARDS) {
      const { breakdown, row } = heldTo(graded, standard);
      const afresh = breakDown(coach, played, 4, standard);
      for (const part of PARTS) expect(breakdown[part]).toBeCloseTo(afresh.breakdown[part], 9);
      expect(sum(PARTS.map((part) => breakdown[part]))).toBeCloseTo(row.net, 9);
      expect(breakdown.luck).toBe(graded.breakdown.luck);
      for (const { position, answer, grade } of afresh.moments.filter((each) => each.position)) {
        const { choices } = coach.hint({ position, standard });
        expect(choices.find((choice) => choice.answer === answer).grade).toBe(grade);
      }
    }
  }
});
