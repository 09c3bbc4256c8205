import { engineOf } from '../games/registry.ts';
import * as core from '../round.ts';

/** A small generator that needs nothing from Node, for the engine's own tests. */
export function randomFrom(seed) {
  let state = seed >>> 0;
  return {
    below(bound) {
      state = (state + 0x9e3779b9) >>> 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      const word = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0;
      return Math.floor((word / 2 ** 32) * bound);
    },
  };
}

export function guessing(seed) {
  const random = randomFrom(~seed);
  return ({ legal }) => legal[random.below(legal.length)];
}

/** Plays a round to its end, and gives how it stood after each answer. */
export function playThrough(setup, seed, choose = guessing(seed)) {
  const answers = [];
  const stages = [];
  for (;;) {
    const played = playRound(setup, randomFrom(seed), answers);
    const { progress } = played;
    stages.push(progress);
    if (!progress.question) return { stages, answers, played, last: progress };
    answers.push(choose(progress.question));
  }
}

/** By whichever game the setup names. */
export const playRound = (setup, ...rest) => core.playRound(engineOf(setup.game), setup, ...rest);
