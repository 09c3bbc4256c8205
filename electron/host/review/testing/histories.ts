/** Writes long, true histories far faster than playing them through a casino would. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { fullShoe } from '#engine/cards/shoe.ts';
import { canRebuy, LIMITS, STARTING_BANKROLL, toStep } from '#engine/money.ts';
import { DEFAULT_COACHING } from '#shared/coaching.ts';
import { newRound, recordOf, replay } from '#host/replay.ts';
import { serialise, writeCopies } from '#host/saves/copies.ts';
import {
  formatEntry,
  makeEntry,
  parseEntry,
  type NewEntry,
  type RoundEntry,
} from '#host/saves/entries.ts';
import { fileNumberOf, historyFile, LINES_PER_FILE, PROFILE_FILE } from '#host/saves/layout.ts';
import { newProfile, type StoredPlayer } from '#host/saves/profile.ts';
import { encodeProfile } from '#host/saves/soundness.ts';
import { hashOf, SeededRandom } from '#host/seeds.ts';
import type { Answer, Carry, Game, Position } from '#shared/game.ts';
import type { Setup } from '#shared/round.ts';
import { coach } from '#host/testing/coach.ts';

const MINUTE = 60_000;

export type Choose = (position: Position, seat: number) => Answer;

export interface HistoryOptions {
  rounds: number;
  name?: string;
  /** Of each round, from 1. By default three in four are GoldDuke. */
  gameOf?: (round: number) => Game;
  /** The percentage of a round's decisions that are left to chance. */
  carelessness?: (round: number) => number;
  salt?: string;
}

/** Plays a round to its end, and gives its line of the history. */
export function playOut(
  round: number,
  setup: Setup,
  seed: string,
  choose: Choose,
): Omit<RoundEntry, 'version' | 'line' | 'time'> {
  let stored = newRound(round, setup, seed);
  for (;;) {
    const { progress } = replay(stored);
    if (!progress.question) {
      return { type: 'round', ...stored, seedHash: hashOf(seed), ...recordOf(progress) };
    }
    const answer = choose(progress.question.position, progress.question.seat);
    stored = { ...stored, answers: [...stored.answers, answer] };
  }
}

export function anyAnswer(position: Position, random: SeededRandom): Answer {
  if (position.game === 'blackjack') {
    return position.legal[random.below(position.legal.length)] as Answer;
  }
  const isOpening = position.game === 'twenty-one' && position.step === 'opening';
  if (!isOpening) return random.below(2) ? 1 : 0;
  return { dependent: random.below(3), attack: random.below(5) };
}

/** One person, alone against the dealer or against the casual computer. Gives their id. */
export async function writeHistory(folder: string, options: HistoryOptions): Promise<string> {
  const { rounds, name = 'Noah', carelessness = () => 20, salt = '' } = options;
  const { gameOf = (round: number): Game => (round % 20 < 15 ? 'goldduke' : 'twenty-one') } =
    options;
  const player = {
    id: 'noah',
    name,
    bankroll: STARTING_BANKROLL,
    startingBankroll: STARTING_BANKROLL,
    ...DEFAULT_COACHING,
  };
  const profile = { ...newProfile(), players: [player] };
  const random = new SeededRandom(hashOf(`choices ${salt}`));
  const start = Date.UTC(2026, 0, 5, 18);
  let shoe: Carry = { left: fullShoe(DEFAULT_RULES.decks) };
  const lines: string[] = [];
  const flush = (): Promise<void> =>
    writeCopies(
      folder,
      historyFile(fileNumberOf(profile.history.lines)),
      Buffer.from(lines.splice(0).join('')),
    );
  const record = async (recorded: NewEntry): Promise<void> => {
    const line = ++profile.history.lines;
    lines.push(`${formatEntry(makeEntry(recorded, line, new Date(start + line * MINUTE)))}\n`);
    if (lines.length === LINES_PER_FILE) await flush();
  };

  await record({ type: 'added', playerId: player.id, name, bankroll: player.bankroll });
  for (let round = 1; round <= rounds; round++) {
    if (canRebuy(player.bankroll)) {
      const net = STARTING_BANKROLL - player.bankroll;
      player.bankroll += net;
      await record({ type: 'rebuy', playerId: player.id, name, net, bankroll: player.bankroll });
    }
    const bet = Math.min([10, 25, 25, 50][random.below(4)] as number, player.bankroll);
    const setup = setupFor(gameOf(round), round, player, bet, shoe);
    const entry = playOut(round, setup, hashOf(`${salt} ${round}`), (position, seat) => {
      if (seat > 0) return coach.move('casual', position);
      const isCareless = random.below(100) < carelessness(round);
      return isCareless ? anyAnswer(position, random) : coach.move('perfect', position);
    });
    if (setup.game === 'blackjack') shoe = replay(entry).carry;
    player.bankroll += entry.results[0]?.net ?? 0;
    await record(entry);
  }
  if (lines.length > 0) await flush();
  profile.history.rounds = rounds;
  profile.settings.speed = 'instant';
  await writeCopies(folder, PROFILE_FILE, serialise(PROFILE_FILE, encodeProfile(profile), 1));
  return player.id;
}

function setupFor(
  game: Game,
  round: number,
  player: StoredPlayer,
  bet: number,
  shoe: Carry,
): Setup {
  const { id: playerId, name, bankroll: cash } = player;
  const seat = { name, playerId, computer: null, role: null, cash, bet };
  if (game === 'goldduke')
    return {
      game,
      rules: { ties: 'push' },
      stakes: 'dollars',
      limits: LIMITS,
      carry: null,
      seats: [seat],
    };
  if (game === 'blackjack') {
    return {
      game,
      rules: DEFAULT_RULES,
      stakes: 'dollars',
      limits: LIMITS,
      carry: shoe,
      seats: [{ ...seat, bet: toStep(bet, LIMITS.lowest) }],
    };
  }
  return {
    game,
    rules: { mode: round % 40 < 20 ? 'regular' : 'hd', lead: 'alternate' },
    stakes: 'dollars',
    limits: LIMITS,
    carry: { leader: round % 2 ? 0 : 1, wins: [0, 0], draws: 0, winner: null },
    seats: [
      { ...seat, role: 'adult' },
      { name: 'Ada', playerId: null, computer: 'casual', role: 'adult', cash: 1000, bet },
    ],
  };
}

/** Forges a line in both copies of the history: `change` mutates the entry. */
export async function editLine(
  folder: string,
  line: number,
  change: (entry: RoundEntry) => void,
): Promise<void> {
  const path = historyFile(fileNumberOf(line));
  const lines = (await readFile(join(folder, path), 'utf8')).split('\n');
  const index = (line - 1) % LINES_PER_FILE;
  const entry = parseEntry(lines[index] as string) as RoundEntry;
  change(entry);
  await writeCopies(folder, path, Buffer.from(lines.with(index, formatEntry(entry)).join('\n')));
}
