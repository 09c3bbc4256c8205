/** What a round of GoldDuke can still pay. */
import { goldDukeFrame } from '#shared/games/goldduke/frame.ts';
import { netOf } from '#engine/money.ts';
import type { Payouts } from '#engine/tournament/payouts.ts';
import { DEALER_DRAWS_TO, isOfferedCard, outcomeOf, TARGET } from './rules.ts';

/** The last stands for every total that is over. */
function totalsFrom(lowest: number): number[] {
  return Array.from({ length: TARGET + 2 - lowest }, (_, more) => lowest + more);
}

export const goldDukePayouts: Payouts<'goldduke'> = {
  swing(_, bet, cash) {
    const most = Math.min(bet, cash);
    return { mostWon: most, mostLost: most, least: bet };
  },

  wins: (_, bet) => ({ plain: bet, natural: bet, doubled: bet, raised: bet }),

  endings(round) {
    const { setup, events, question } = round;
    if (!question) return null;
    const { hands } = goldDukeFrame(round, events.length);
    return totalsFrom(DEALER_DRAWS_TO + 1).map((dealer) =>
      setup.seats.map(({ bet }, seat) => {
        const total = hands[seat]?.total ?? 0;
        const totals = seat >= question.seat && isOfferedCard(total) ? totalsFrom(total) : [total];
        return totals.map((own) => netOf(outcomeOf(own, dealer, setup.rules.ties), bet));
      }),
    );
  },
};
