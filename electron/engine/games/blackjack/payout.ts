/** What a finished hand wins. The table pays by this, and the solver values by it. */
import { inForce, type TwistPaid, type When } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { addMoney } from '#shared/numbers.ts';
import type { Hand } from './hand.ts';
import { blackjackWins, SURRENDER_COSTS, TARGET } from './rules.ts';

/** How the dealer's hand ended. */
export type DealerEnd = Pick<Hand, 'total' | 'isBlackjack'>;

/** Each twist that changes it is added to `paid`: first those that decide the hand, then the rest. */
export function netOf(
  rules: BlackjackRules,
  hand: Hand,
  dealer: DealerEnd,
  paid?: TwistPaid[],
): number {
  let net = plainNetOf(rules, hand, dealer);
  if (rules.twists === undefined || hand.isSurrendered) return net;
  const { endings, bonuses } = inForce(rules);
  for (const { twist, when, as } of endings) {
    if (!fits(when, hand, dealer)) continue;
    const instead = as === 'win' ? winOf(rules, hand) : as === 'push' ? 0 : -hand.stake;
    if (instead !== net) credit(paid, { twist, amount: addMoney(instead, -net) });
    net = instead;
  }
  for (const { twist, when, times } of bonuses) {
    if (net <= 0 || !fits(when, hand, dealer)) continue;
    const amount = addMoney(0, net * (times - 1));
    credit(paid, { twist, amount, times });
    net = addMoney(net, amount);
  }
  return net;
}

function credit(paid: TwistPaid[] | undefined, more: TwistPaid): void {
  const earlier = paid?.find(({ twist }) => twist === more.twist);
  if (earlier) Object.assign(earlier, more, { amount: addMoney(earlier.amount, more.amount) });
  else paid?.push(more);
}

function plainNetOf(rules: BlackjackRules, hand: Hand, dealer: DealerEnd): number {
  const { stake, total } = hand;
  if (hand.isSurrendered) return -stake * SURRENDER_COSTS;
  if (hand.isBlackjack) return dealer.isBlackjack ? 0 : winOf(rules, hand);
  if (hand.isBust || dealer.isBlackjack) return -stake;
  if (hand.isCharlie || dealer.total > TARGET || total > dealer.total) return stake;
  return total === dealer.total ? 0 : -stake;
}

function winOf(rules: BlackjackRules, { isBlackjack, stake }: Hand): number {
  return isBlackjack ? blackjackWins(rules, stake) : stake;
}

function fits(when: When, hand: Hand, dealer: DealerEnd): boolean {
  if (!fitsHand(when, hand)) return false;
  if (when.dealerBlackjack && !dealer.isBlackjack) return false;
  // The dealer draws only against a live hand, so no other goes by the dealer's total.
  const isCompared = hand.isLive && !dealer.isBlackjack;
  if (when.dealer && !(isCompared && when.dealer.includes(dealer.total))) return false;
  if (!when.leads) return true;
  const hasLead = isCompared ? dealer.total <= TARGET : hand.isBlackjack && dealer.isBlackjack;
  return hasLead && when.leads.includes(hand.total - dealer.total);
}

/** All that `when` asks of the hand by itself. A bust goes by its total alone. */
export function fitsHand(when: When, hand: Hand): boolean {
  const { total, size, cards } = hand;
  if (hand.isBust) return when.totals?.includes(total) ?? false;
  const { holds } = when;
  return (
    (when.blackjack ?? hand.isBlackjack) === hand.isBlackjack &&
    (!when.doubled || hand.isDoubled) &&
    (!when.split || hand.wasSplit) &&
    (when.totals?.includes(total) ?? true) &&
    (when.totalAtMost ?? total) >= total &&
    (when.cardsAtLeast ?? size) <= size &&
    (!holds || cards.filter((points) => points === holds.points).length >= holds.copies)
  );
}
