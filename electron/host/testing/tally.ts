import { engineOf } from '#engine/games/registry.ts';
import { MIN_BET } from '#engine/money.ts';
import { createRandom } from '../seeds.ts';

const ROUNDS = 1_000_000;
const solved = new Map();

function once(key, solve) {
  if (!solved.has(key)) solved.set(key, solve());
  return solved.get(key);
}

/** A short tally on the test's own thread, in place of `runTally`. */
export async function tallyHere({ game, rules, players }) {
  const contenders = players.map(({ computer, ...seat }) => ({ ...seat, player: computer }));
  const sums = engineOf(game).simulate(rules, contenders, once).tally(createRandom(1), ROUNDS);
  const rows = sums.map(({ key, rounds, net, squares }) => ({
    ...{ key, rounds },
    ...{ gain: net / MIN_BET, squares: squares / MIN_BET ** 2 },
  }));
  return { rounds: ROUNDS, rows };
}
