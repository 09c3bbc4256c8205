import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { formatChance } from '#shared/advice-text.ts';
import { AGES, DUEL_COMPUTERS, GOLDDUKE_COMPUTERS } from '#shared/games.ts';
import type { Computer, Game, LeadRule, Mode, TieRule } from '#shared/games.ts';
import { MOST_THREADS } from '#host/simulation/plan.ts';
import type { Contender, DuelContender, Plan, Summary } from '#host/simulation/plan.ts';
import { runSimulation } from '#host/simulation/simulation.ts';
import { columns } from './columns.ts';
import { countOf, formatCount, formatValue } from './figures.ts';
import { describeRules } from './house-rules.ts';
import { paintFor, print, printable, printJson } from './output.ts';
import { ProgressBar } from './progress-bar.ts';
import { findWord, refuseOtherGame, required, UsageError } from './usage.ts';

export interface SimulateOptions {
  rounds?: number;
  seed?: string;
  threads?: number;
  json?: boolean;
  player?: string;
  ties?: TieRule;
  players?: string[];
  mode?: Mode;
  lead?: LeadRule;
}

export async function simulate(game: Game, options: SimulateOptions): Promise<void> {
  refuseOtherGame(game, options, {
    goldduke: ['player', 'ties'],
    'twenty-one': ['players', 'mode', 'lead'],
  });
  const plan = readPlan(game, options);
  const rounds = required(options.rounds, '--rounds 1000000');
  const seed = options.seed?.trim() ?? String(randomInt(1e9));
  if (seed === '') throw new UsageError('--seed needs a number or a word.');
  const threads = options.threads ?? Math.min(availableParallelism(), MOST_THREADS);
  const bar = new ProgressBar();
  const summary = await runSimulation(plan, {
    rounds,
    seed,
    threads,
    onProgress: (played) => bar.show(played / rounds),
  }).finally(() => bar.clear());
  if (options.json) printJson(summary);
  else print(toLines(plan, summary));
}

function readPlan(game: Game, options: SimulateOptions): Plan {
  const { ties = 'push', mode = 'regular', lead = 'alternate' } = options;
  if (game === 'goldduke') {
    const player = required(options.player, '--player chart');
    return { game, ties, player: parseContender(player.trim(), GOLDDUKE_COMPUTERS) };
  }
  const given = required(options.players, '--players adult:perfect,youth:casual');
  const [first, second] = given.map(parseDuelContender);
  if (!first || !second || given.length > 2) {
    throw new UsageError(`--players: Twenty-One seats 2 players, not ${given.length}.`);
  }
  return { game, mode, lead, players: [first, second] };
}

/** Anything with a slash or a dot in it is a file. */
function parseContender<Kind extends Computer>(
  text: string,
  kinds: readonly Kind[],
): Contender<Kind> {
  const computer = findWord(text, kinds);
  if (computer) return { computer };
  if (/[./\\]/.test(text)) return { bot: text };
  throw new UsageError(
    `There is no player "${text}". Give ${kinds.join(', ')} or a file such as ./bot.mjs.`,
  );
}

/** Only the first colon parts the seat from the player, and not even that if it follows a drive. */
function parseDuelContender(text: string): DuelContender {
  const [, seat = 'adult', player = ''] = /^(?:([^:./\\]{2,}):)?(.*)$/s.exec(text) ?? [];
  const age = findWord(seat, AGES);
  if (!age) throw new UsageError(`A seat is ${AGES.join(' or ')}, not "${seat}".`);
  return { age, ...parseContender(player.trim(), DUEL_COMPUTERS) };
}

function nameOf(contender: Contender<Computer> | DuelContender): string {
  const name = 'bot' in contender ? printable(contender.bot) : contender.computer;
  return 'age' in contender ? `${name} (${contender.age})` : name;
}

function toLines(plan: Plan, summary: Summary): string[] {
  const { rounds, mean, stderr, exact, shares, roundsPerSecond, threads, seed } = summary;
  const paint = paintFor(process.stdout);
  const players = plan.game === 'goldduke' ? [plan.player] : plan.players;
  const rows = [
    ['Rounds', `${formatCount(rounds)}, from seed ${printable(seed)}`],
    ['Mean', `${paint('bold', formatValue(mean, 5))} ± ${stderr.toFixed(5)} per $1 bet`],
    ...(exact === null ? [] : [['Exact', formatValue(exact, 5)]]),
    ['Wins', formatChance(shares.win, 1)],
    ['Pushes', formatChance(shares.push, 1)],
    ['Losses', formatChance(shares.lose, 1)],
    ['Speed', `${countOf(roundsPerSecond, 'round')} a second, on ${countOf(threads, 'thread')}`],
  ];
  const title = `${describeRules(plan)}: ${players.map(nameOf).join(' against ')}`;
  return [paint('bold', title), '', ...columns('ll', rows)];
}
