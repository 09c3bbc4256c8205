/** What a seat's hands and insurance win, against the dealer's finished hand. */
import type { BlackjackResult, BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { BlackjackSettlement, HandPayout } from '#shared/games/blackjack/types.ts';
import type { HandResult, Outcome } from '#shared/round.ts';
import type { Hand } from './hand.ts';
import { blackjackWins, INSURANCE_PAYS, SURRENDER_COSTS } from './rules.ts';
import type { Seat } from './seat.ts';

function netOf(rules: BlackjackRules, hand: Hand, dealer: Hand): number {
  const { stake, total } = hand;
  if (hand.isBust) return -stake;
  if (hand.isSurrendered) return -stake * SURRENDER_COSTS;
  if (hand.isBlackjack) return dealer.isBlackjack ? 0 : blackjackWins(rules, stake);
  if (dealer.isBlackjack) return -stake;
  if (dealer.isBust || total > dealer.total) return stake;
  return total === dealer.total ? 0 : -stake;
}

function insuranceNetOf({ insurance }: Seat, dealer: Hand): number {
  return dealer.isBlackjack ? insurance * INSURANCE_PAYS : 0 - insurance;
}

function outcomeOf(net: number): Outcome {
  return net > 0 ? 'win' : net < 0 ? 'lose' : 'push';
}

function endingOf(hand: Hand): HandPayout['ending'] {
  if (hand.isLive) return 'stood';
  return hand.isBust ? 'bust' : hand.isSurrendered ? 'surrendered' : 'blackjack';
}

export function resultOf(rules: BlackjackRules, seat: Seat, dealer: Hand): BlackjackResult {
  let net = insuranceNetOf(seat, dealer);
  const hands = new Array<HandResult>(seat.hands.length);
  for (let index = 0; index < hands.length; index++) {
    const hand = seat.hand(index);
    const won = netOf(rules, hand, dealer);
    net += won;
    hands[index] = { total: hand.total, stake: hand.stake, outcome: outcomeOf(won) };
  }
  const { total } = hands[0] as HandResult;
  return { bet: seat.bet, total, outcome: outcomeOf(net), net, cash: seat.cash + net, hands };
}

export function settlementOf(
  rules: BlackjackRules,
  seats: readonly Seat[],
  dealer: Hand,
): BlackjackSettlement {
  return {
    type: 'settled',
    results: seats.map((seat) => resultOf(rules, seat, dealer)),
    dealer: dealer.shown,
    payouts: seats.map((seat) => ({
      hands: seat.hands.map((hand) => ({
        ending: endingOf(hand),
        net: netOf(rules, hand, dealer),
      })),
      insurance: insuranceNetOf(seat, dealer),
    })),
  };
}
