/** What people are asked in any game. The engine checks each answer as it is typed. */
import { formatDollars, parseDollars } from '#shared/numbers.ts';
import type { SeatView, TableView } from '#shared/table.ts';
import { parseYes } from '#shared/typed-words.ts';
import { engineOf } from '#engine/games/registry.ts';
import { STARTING_BANKROLL } from '#engine/money.ts';
import type { Prompter } from './prompter.ts';

export function askRebuy(prompter: Prompter, { name, cash }: SeatView): Promise<boolean> {
  const plight = `${name} has ${formatDollars(cash)}, too little to play.`;
  return prompter.ask(`${plight} Rebuy for ${formatDollars(STARTING_BANKROLL)}? (y/n)`, parseYes);
}

export async function askEachBet(prompter: Prompter, table: TableView): Promise<number[]> {
  const bets: number[] = [];
  for (const seat of table.seats.filter(({ computer }) => !computer)) {
    const question = `${seat.name}, you have ${formatDollars(seat.cash)}. Your bet?`;
    bets.push(await askBet(prompter, question, table, seat));
  }
  return bets;
}

export function askBet(
  prompter: Prompter,
  question: string,
  { game, limits }: TableView,
  seat: SeatView,
): Promise<number> {
  const range = `${formatDollars(limits.lowest)}–${formatDollars(seat.maxBet)}`;
  return prompter.ask(`${question} (${range})`, (text) => {
    const bet = parseDollars(text);
    engineOf(game).checkBet(bet, seat, limits);
    return bet;
  });
}
