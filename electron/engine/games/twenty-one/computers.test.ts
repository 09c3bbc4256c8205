import { describe, expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { SetDeal } from '#engine/random.ts';
import { duelPosition, seeded } from '#engine/testing/positions.ts';
import { playRound } from '#engine/testing/rounds.ts';
import { duelSetup } from '#engine/testing/setups.ts';
import { gain } from '#engine/testing/slow-chances.ts';
import { slowDuel } from '#engine/testing/slow-duel.ts';
import { AGES, DUEL_COMPUTERS } from '#shared/games/twenty-one/types.ts';
import { DuelAdapter } from '../../../library/duel-adapter.ts';
import { createDuelComputer, valueBetween } from './computers.ts';
import { randomCards } from './rules.ts';
import { DuelSolver } from './solver/solver.ts';

const coach = new Coach(ENGINES);
const solver = new DuelSolver();
const MATCH_UPS = DUEL_COMPUTERS.flatMap((leading) =>
  DUEL_COMPUTERS.map((following) => [leading, following]),
);

test.each([
  [{}, { dependent: 0, attack: 1 }],
  [{ me: 'youth' }, { dependent: 0, attack: 2 }],
  [{ against: 22_000 }, { dependent: 0, attack: 0 }],
  [{ step: 'dependent', total: 15_000 }, 0],
  [{ step: 'dependent', total: 22_000 }, 1],
  [{ step: 'attack', total: 13_000 }, 1],
  [{ step: 'attack', total: 14_000 }, 0],
  [{ step: 'attack', total: 15_000, against: 16_000 }, 1],
  [{ step: 'attack', total: 5000, against: 4000 }, 0],
])('casual, at %j, answers %j', (rest, answer) => {
  expect(coach.move('casual', duelPosition(rest))).toEqual(answer);
});

test.each(AGES)('a casual %s can be beaten from either side', (age) => {
  const pairing = { mode: 'regular', leader: age, follower: age } as const;
  const leading = valueBetween(pairing, 'perfect', 'casual', solver);
  const following = -valueBetween(pairing, 'casual', 'perfect', solver);
  expect(Math.min(leading, following)).toBeGreaterThan(0);
});

describe.each(MATCH_UPS)('the exact value of %s leading %s', (leading, following) => {
  const [lead, follow] = [leading, following].map((kind) => createDuelComputer(kind, solver));

  test('is what a slow solver finds in regular mode', () => {
    for (const leader of AGES) {
      for (const follower of AGES) {
        const value = valueBetween(
          { mode: 'regular', leader, follower },
          leading,
          following,
          solver,
        );
        const slow = slowDuel(leader, follower, lead, follow).lead.whole();
        expect(value).toBeCloseTo(gain(slow), 10);
      }
    }
  });

  test('is what real rounds give in HD', () => {
    const rounds = 40_000;
    const adapter = new DuelAdapter('hd');
    const [first, second] = [adapter.createPlayer('Ada', 'youth'), adapter.createPlayer('Bea')];
    for (const player of [first, second]) player.addCash(10 * rounds);
    const seats = [
      { player: first, decide: lead },
      { player: second, decide: follow },
    ];
    const match = adapter.startMatch(seats, randomCards(seeded('HD')), { lead: 'first' });
    let sum = 0;
    for (let round = 0; round < rounds; round++) sum += match.playRound(10)[0].net / 10;
    const pairing = { mode: 'hd', leader: 'youth', follower: 'adult' } as const;
    const exact = valueBetween(pairing, leading, following, solver);
    expect(Math.abs(sum / rounds - exact)).toBeLessThan(4 / Math.sqrt(rounds));
  });
});

test('the seed, and so the cards to come, never changes advice or a computer’s move', () => {
  const setup = duelSetup();
  const answers = [{ dependent: 0, attack: 2 }, 0, 0, { dependent: 0, attack: 1 }, 0, 1];
  const lastTotals = new Set();
  const opinions = ['one', 'two', 'three', 'four'].map((seed) => {
    const deal = new SetDeal(['9', '8', '12']);
    const { decisions, progress } = playRound(setup, seeded(seed), answers, deal);
    lastTotals.add(progress.events.at(-1).results[1].total);
    return decisions.map(({ position }) => ({
      advice: coach.advise(position),
      moves: DUEL_COMPUTERS.map((kind) => coach.move(kind, position)),
    }));
  });
  expect(lastTotals.size).toBeGreaterThan(1);
  for (const opinion of opinions) expect(opinion).toEqual(opinions[0]);
});
