/** What people are asked in any game. The engine checks each answer as it is typed. */
import { formatLimits } from '#shared/bet-limits.ts';
import { addMoney, formatDollars, parseDollars } from '#shared/numbers.ts';
import type { PlayerView } from '#shared/room.ts';
import { nameOf, sitsOut } from '#shared/round.ts';
import type { TableView } from '#shared/table.ts';
import { parseYes } from '#shared/typed-words.ts';
import { say } from '#shared/words/say.ts';
import { engineOf } from '#engine/games/registry.ts';
import { stakedBefore, type Purse } from '#engine/money.ts';
import type { Hint, Prompter } from './prompter.ts';

export function askRebuy(prompter: Prompter, player: PlayerView): Promise<boolean> {
  const { name, bankroll, startingBankroll } = player;
  const plight = `${name} has ${formatDollars(bankroll)}, too little to play.`;
  return prompter.ask(`${plight} Rebuy for ${formatDollars(startingBankroll)}? (y/n)`, parseYes);
}

export async function askEachBet(
  prompter: Prompter,
  table: TableView,
  hintAt: (seat: number) => Hint | undefined,
): Promise<number[]> {
  const seats = table.seats.map((seat) => ({ ...seat }));
  const covers = (cash: number): boolean => engineOf(table.game).canSit(cash, table.limits);
  // With nobody to ask, rounds would be dealt for ever.
  const maySkip = table.maySitOut && seats.some(({ computer, cash }) => !computer && covers(cash));
  for (const [index, seat] of seats.entries()) {
    if (seat.computer) continue;
    if (seat.whyNotBet) prompter.tell(say(seat.whyNotBet));
    const staked = stakedBefore(seats, index);
    const left = addMoney(seat.cash, -staked);
    const has = `${formatDollars(left)}${staked > 0 ? ' left' : ''}`;
    if (maySkip && !covers(left)) {
      prompter.tell(`${nameOf(index, table)} has ${has}, too little to bet, and sits out.`);
      seat.bet = 0;
      continue;
    }
    const question = `${nameOf(index, table)}, you have ${has}. Your bet?`;
    seat.bet = await askBet(prompter, question, table, { ...seat, staked }, hintAt(index));
  }
  return seats.filter(({ computer }) => !computer).map(({ bet }) => bet);
}

export function askBet(
  prompter: Prompter,
  question: string,
  { game, limits, maySitOut }: TableView,
  purse: Purse,
  hint?: Hint,
): Promise<number> {
  const engine = engineOf(game);
  const most = engine.largestBet(addMoney(purse.cash, -(purse.staked ?? 0)), limits);
  const choices = [
    most >= limits.lowest && formatLimits({ ...limits, highest: most }),
    maySitOut ? '0 to sit out' : most < limits.lowest && 'q to leave',
  ];
  return prompter.ask(
    `${question} (${choices.filter(Boolean).join(', or ')})`,
    (text) => {
      const bet = parseDollars(text);
      if (maySitOut && sitsOut({ bet })) return 0;
      engine.checkBet(bet, purse, limits);
      return bet;
    },
    hint,
  );
}
