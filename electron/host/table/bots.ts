/**
 * A bot takes a computer's seat for as long as the terminal that loaded it is there. The saves hold
 * only that computer, who goes on in the bot's place, so opening a profile never runs anyone's code.
 */
import { engineOf } from '#engine/games/registry.ts';
import { nameKey } from '#shared/names.ts';
import type { RoundSeat } from '#shared/round.ts';
import type { Bots, SeatedBot } from '../command.ts';
import type { Table } from './table.ts';

export function botAt(bots: Bots, seat?: RoundSeat): SeatedBot | undefined {
  return seat?.computer ? bots.get(nameKey(seat.name)) : undefined;
}

export function withBots(table: Table, bots: Bots): Table {
  if (bots.size === 0) return table;
  return {
    ...table,
    habit: ({ seat, position }) => botAt(bots, table.next.seats[seat])?.answer(position),
    async place(bets, coach) {
      const setup = await table.place(bets, coach);
      if (!setup) return null;
      const seats: RoundSeat[] = [];
      for (const seat of setup.seats) {
        const bot = botAt(bots, seat);
        const most = engineOf(setup.game).largestBet(seat.cash, setup.limits);
        const bet = bot?.bet ? Math.min(await bot.bet(setup), most) : seat.bet;
        seats.push(bot ? { ...seat, bet, bot: bot.file } : seat);
      }
      return { ...setup, seats };
    },
  };
}
