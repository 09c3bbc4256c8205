import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import type { AsyncCoach } from '../threads/coach.ts';

/** Shared, so that each game is solved once in a process. */
export const coach = new Coach(ENGINES);

/** The coach on the caller's own thread, for tests and scripts that run from the source. */
export const asyncCoach: AsyncCoach = {
  advise: (position) => Promise.resolve(coach.advise(position)),
  hint: (input) => Promise.resolve(coach.hint(input)),
  move: (...input) => Promise.resolve(coach.move(...input)),
  bet: (...input) => Promise.resolve(coach.bet(...input)),
  gradeBet: (...input) => Promise.resolve(coach.gradeBet(...input)),
  strategy: (input) => Promise.resolve(coach.strategy(input)),
  edge: (...input) => Promise.resolve(coach.edge(...input)),
  prepare: (seating) => Promise.resolve(coach.prepare(seating)),
  firstPlaces: (race) => Promise.resolve(coach.firstPlaces(race)),
  adviseBet: (...asked) => Promise.resolve(coach.adviseBet(...asked)),
  adviseMove: (...asked) => Promise.resolve(coach.adviseMove(...asked)),
};
