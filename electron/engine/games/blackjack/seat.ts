import type { BlackjackResult, BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { BlackjackSettlement, HandPayout } from '#shared/games/blackjack/types.ts';
import type { HandResult, Outcome } from '#shared/round.ts';
import { Hand } from './hand.ts';
import { blackjackWins, INSURANCE_PAYS, SURRENDER_COSTS } from './rules.ts';

/** `cash` is from before the round. */
export interface Bettor {
  bet: number;
  cash: number;
}

/** One seat's hands and money in the present round. */
export class Seat {
  bet = 0;
  cash = 0;
  hands = [new Hand(0, false)];
  insurance = 0;
  private atStake = 0;

  constructor(readonly index: number) {}

  begin({ bet, cash }: Bettor): void {
    this.bet = bet;
    this.cash = cash;
    this.insurance = 0;
    this.atStake = bet;
    if (this.hands.length === 1) this.hand(0).clear(bet);
    else this.hands = [new Hand(bet, false)];
  }

  hand(index: number): Hand {
    return this.hands[index] as Hand;
  }

  /** Whether the bankroll covers all that would be at stake with this much more. */
  covers(more: number): boolean {
    return this.atStake + more <= this.cash;
  }

  insure(stake: number): void {
    this.insurance = stake;
    this.atStake += stake;
  }

  double(index: number): void {
    this.hand(index).stake += this.bet;
    this.atStake += this.bet;
  }

  /** Each card of the pair begins a hand. */
  split(index: number): void {
    const halves = this.hand(index).cards.map((card) => Hand.of([card], this.bet, true));
    this.hands.splice(index, 1, ...halves);
    this.atStake += this.bet;
  }
}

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

/** What a seat's hands and insurance win, against the dealer's finished hand. */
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
