import sample from './sample-game.json';

export const SAMPLE_CARDS = sample.rounds
  .flatMap(({ turns }) => turns)
  .flatMap((turn) => [...turn.dependent, ...turn.attack, turn.extraDependent, turn.extraAttack])
  .filter((card) => card !== null);

/** All that its players type, beginning with "n" to low definition. */
export const SAMPLE_TYPED = `n
  $300 3 4 n n 4 3 n y  $300 2 5 y n 3 3 n y  $300 5 3 y y 2 3 n y  $300 4 3 n y 3 3 n n
  $300 4 5 y n 3 6 y n  $300 3 4 n n 3 2 n y  $200 3 4 n y 3 2 n y`.split(/\s+/);
