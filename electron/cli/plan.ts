import { gameName, type Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { say } from '#shared/words/say.ts';
import { counterAt, PLANNED_ROUNDS } from '#host/simulation/counter-tally.ts';
import { runTally } from '#host/simulation/tally.ts';
import type { Typed } from './flags.ts';
import { describeTable } from './game.ts';
import { terminalOf } from './games/registry.ts';
import { paintFor, print, printable, printJson, ProgressBar } from './output.ts';
import { readRun } from './run.ts';
import { reading, UsageError } from './usage.ts';

export interface TripOptions {
  rounds?: number;
  seed?: string;
  threads?: number;
  json?: boolean;
}

export async function plan(game: Game, options: TripOptions, typed: Typed): Promise<void> {
  const { readTrip, count } = terminalOf(game);
  if (!readTrip || !count) {
    const planned = GAMES.filter((each) => terminalOf(each).readTrip).join(' or ');
    throw new UsageError(`${say(gameName(game))} has no count to bet by. Plan for ${planned}.`);
  }
  const { rules, counting, report } = reading(null, () => readTrip(typed));
  const { rounds = PLANNED_ROUNDS } = options;
  const { seed, threads } = readRun(options);
  const bar = new ProgressBar();
  bar.show(0);
  const tally = await runTally(counterAt({ game, rules, counting }), {
    ...{ rounds, seed, threads },
    onProgress: (soFar) => bar.show(soFar.rounds / rounds),
  }).finally(() => bar.clear());
  const { json, lines } = report(tally);
  if (options.json) return printJson({ ...json, seed });
  const paint = paintFor(process.stdout);
  const table = `${describeTable(game, rules)}: ${count.describe(counting)}`;
  print([...lines, paint('dim', `${table}, from seed ${printable(seed)}.`)]);
}
