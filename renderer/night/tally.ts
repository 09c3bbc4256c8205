/** A win as the sum that made it: "500 ×3 ×2 = 3,000". */
import type { Twist } from '#shared/games/blackjack/twists.ts';
import type { BlackjackSettlement, HandPayout } from '#shared/games/blackjack/types.ts';
import { addMoney, sumMoney } from '#shared/numbers.ts';
import { settlementOf, type RoundProgress } from '#shared/round.ts';
import { CHIPS } from '#shared/units.ts';
import { t } from '#shared/words/say.ts';

export interface TallyStep {
  twist: Twist;
  times: number;
  /** In the counting, from 1. */
  place: number;
}

export interface Tally {
  /** What the first figure is. */
  from: 'bet' | 'doubled' | 'blackjack' | 'split';
  /** What each came to before it was multiplied. One that came to nothing is left out. */
  hands: { plain: number; steps: TallyStep[] }[];
  steps: TallyStep[];
  /** The round's total before the first step, and after each. */
  totals: number[];
}

/** Null unless a favour multiplied a win. */
export function tallyOf(round: RoundProgress | null): Tally | null {
  const settlement = round && (settlementOf(round) as BlackjackSettlement | undefined);
  const payouts = settlement?.payouts[0]?.hands ?? [];
  const totals = [sumMoney(payouts.map(plainOf))];
  const hands = payouts.map((payout) => {
    let worth = plainOf(payout);
    const steps = (payout.paid ?? []).flatMap(({ twist, times }) => {
      if (!times) return [];
      totals.push(addMoney(totals.at(-1) as number, worth * (times - 1)));
      worth *= times;
      return { twist, times, place: totals.length - 1 };
    });
    return { plain: plainOf(payout), steps };
  });
  if (!round || totals.length === 1) return null;
  return {
    from: sourceOf(payouts, round.setup.seats[0]?.bet),
    hands: hands.filter(({ plain }) => plain !== 0),
    steps: hands.flatMap(({ steps }) => steps),
    totals,
  };
}

function plainOf({ net, paid = [] }: HandPayout): number {
  return addMoney(0, net / paid.reduce((all, { times = 1 }) => all * times, 1));
}

function sourceOf([first, second]: HandPayout[], bet?: number): Tally['from'] {
  if (!first || second) return 'split';
  if (first.ending === 'blackjack') return 'blackjack';
  return plainOf(first) === bet ? 'bet' : 'doubled';
}

/** What a favour or a trick did: its multiple, or else the chips that it saved or took. */
export function markOf(step: TallyStep | undefined, earned: number): string {
  return step ? t('night.times', { times: step.times }) : CHIPS.net(earned);
}
