/** What people are asked in any game. The engine checks each answer as it is typed. */
import type { Game } from '#shared/game.ts';
import { formatDollars, parseDollars } from '#shared/numbers.ts';
import type { SeatView, TableView } from '#shared/table.ts';
import { parseYes } from '#shared/typed-words.ts';
import { engineOf } from '#engine/games/registry.ts';
import { LIMITS, MIN_BET, STARTING_BANKROLL } from '#engine/money.ts';
import type { Prompter } from './prompter.ts';

export function askRebuy(prompter: Prompter, { name, cash }: SeatView): Promise<boolean> {
  const plight = `${name} has ${formatDollars(cash)}, too little to play.`;
  return prompter.ask(`${plight} Rebuy for ${formatDollars(STARTING_BANKROLL)}? (y/n)`, parseYes);
}

export async function askEachBet(
  prompter: Prompter,
  { game, seats }: TableView,
): Promise<number[]> {
  const bets: number[] = [];
  for (const seat of seats.filter(({ computer }) => !computer)) {
    const question = `${seat.name}, you have ${formatDollars(seat.cash)}. Your bet?`;
    bets.push(await askBet(prompter, question, game, seat));
  }
  return bets;
}

export function askBet(
  prompter: Prompter,
  question: string,
  game: Game,
  seat: SeatView,
): Promise<number> {
  const range = `${formatDollars(MIN_BET)}–${formatDollars(seat.maxBet)}`;
  return prompter.ask(`${question} (${range})`, (text) => {
    const bet = parseDollars(text);
    engineOf(game).checkBet(bet, seat, LIMITS);
    return bet;
  });
}
