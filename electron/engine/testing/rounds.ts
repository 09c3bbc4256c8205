import fc from 'fast-check';
import { AGES, MODES, TIE_RULES } from '#shared/games.ts';
import { playRound } from '../round.ts';

/** A small generator that needs nothing from Node, for the engine's own tests. */
export function randomFrom(seed) {
  let state = seed >>> 0;
  return {
    below(bound) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * bound);
    },
  };
}

const bet = fc.integer({ min: 10, max: 300 });
const seat = (fields) =>
  fc.record({
    name: fc.string(),
    playerId: fc.constant(null),
    computer: fc.constant(null),
    ...fields,
  });

export const anyGoldDukeSetup = fc.record({
  game: fc.constant('goldduke'),
  ties: fc.constantFrom(...TIE_RULES),
  seats: fc.array(seat({ bet, cash: fc.integer({ min: 300, max: 9999 }) }), {
    minLength: 1,
    maxLength: 7,
  }),
});

const duelSeat = seat({ age: fc.constantFrom(...AGES), cash: fc.integer({ min: 1, max: 9999 }) });

export const anyDuelSetup = fc.record({
  game: fc.constant('twenty-one'),
  mode: fc.constantFrom(...MODES),
  leader: fc.constantFrom(0, 1),
  bet,
  seats: fc.tuple(duelSeat, duelSeat),
});

export function anyAnswer({ offer }, random) {
  if (offer.type === 'card') return random.below(2);
  return { dependent: random.below(offer.most + 1), attack: random.below(offer.most + 1) };
}

/** Plays a round with answers picked at random, and gives how it stood after each. */
export function playAtRandom(setup, seed) {
  const picker = randomFrom(~seed);
  const answers = [];
  const stages = [];
  for (;;) {
    const { progress } = playRound(setup, randomFrom(seed), answers);
    stages.push(progress);
    if (!progress.question) return { stages, answers, last: progress };
    answers.push(anyAnswer(progress.question, picker));
  }
}
