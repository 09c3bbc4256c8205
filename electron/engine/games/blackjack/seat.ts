import { offersEvenMoney } from '#shared/games/blackjack/rules.ts';
import type { TwistPaid } from '#shared/games/blackjack/twists.ts';
import type {
  BlackjackGoal,
  BlackjackResult,
  BlackjackRules,
} from '#shared/games/blackjack/types.ts';
import type { BlackjackSettlement, HandPayout } from '#shared/games/blackjack/types.ts';
import { addMoney } from '#shared/numbers.ts';
import { outcomeOf, type HandResult } from '#shared/round.ts';
import { Hand } from './hand.ts';
import { netOf } from './payout.ts';
import { INSURANCE_PAYS } from './rules.ts';

export interface Bettor {
  /** A seat that bets 0 sits the round out. */
  bet: number;
  /** From before the round. */
  cash: number;
  /** Seats with the same one play from one bankroll. */
  playerId?: string | null;
  /** What the round must win, where less is worth nothing. Such a seat splits only once. */
  need?: number;
}

/** One seat's hands and money in a round. */
export class Seat {
  readonly bet: number;
  readonly cash: number;
  readonly hands: Hand[];
  insurance = 0;
  /** The same person's other seats. */
  partners: readonly Seat[] = [];
  private atStake: number;
  private readonly need?: number;

  constructor(
    readonly index: number,
    { bet, cash, need }: Bettor,
  ) {
    this.bet = this.atStake = bet;
    this.cash = cash;
    this.need = need;
    this.hands = bet > 0 ? [new Hand(bet, false)] : [];
  }

  hand(index: number): Hand {
    return this.hands[index] as Hand;
  }

  /** Whether the bankroll covers all that would be at stake with this much more. */
  covers(more: number): boolean {
    return this.#atStakeWith(more) <= this.cash;
  }

  /** What the bankroll lacks for that. */
  lacks(more: number): number {
    return addMoney(this.#atStakeWith(more), -this.cash);
  }

  #atStakeWith(more: number): number {
    let atStake = this.atStake;
    for (const partner of this.partners) atStake += partner.atStake;
    return atStake + more;
  }

  /** As it stands for one of its hands. */
  goalOf(index: number): BlackjackGoal | null {
    if (this.need === undefined) return null;
    const other = this.hands.find((_, at) => at !== index);
    return {
      need: this.need / this.bet,
      spare: (this.cash - this.atStake) / this.bet,
      ...(other && { other: { cards: other.cards, isDoubled: other.isDoubled } }),
    };
  }

  insure(stake: number): void {
    this.insurance = stake;
    this.atStake += stake;
  }

  double(index: number): void {
    this.hand(index).stake += this.bet;
    this.hand(index).isDoubled = true;
    this.atStake += this.bet;
  }

  /** Each card of the pair begins a hand. */
  split(index: number): void {
    const halves = this.hand(index).cards.map((card) => Hand.of([card], this.bet, true));
    this.hands.splice(index, 1, ...halves);
    this.atStake += this.bet;
  }
}

/** Tells each seat which others are played from its bankroll. */
export function pairUp(seats: readonly Seat[], bettors: readonly Bettor[]): void {
  for (const seat of seats) {
    const playerId = bettors[seat.index]?.playerId;
    seat.partners = playerId
      ? seats.filter((other) => other !== seat && bettors[other.index]?.playerId === playerId)
      : [];
  }
}

/** With original bets only, the opening bet stays with a seat's first hand. */
function wonBy(
  rules: BlackjackRules,
  seat: Seat,
  hand: Hand,
  dealer: Hand,
  paid?: TwistPaid[],
): number {
  const takesOneBet = dealer.isBlackjack && rules.originalBetsOnly && !rules.peek;
  if (!takesOneBet || hand.isSurrendered || hand.isBlackjack)
    return netOf(rules, hand, dealer, paid);
  return hand === seat.hand(0) ? -seat.bet : 0;
}

function payoutOf(rules: BlackjackRules, seat: Seat, hand: Hand, dealer: Hand): HandPayout {
  const paid: TwistPaid[] = [];
  const net = wonBy(rules, seat, hand, dealer, paid);
  return { ending: endingOf(hand), net, ...(paid.length > 0 && { paid }) };
}

/** Marks what is said of a seat's insurance. */
export function evenMoneyOf(rules: BlackjackRules, seat: Seat): { evenMoney?: true } {
  return offersEvenMoney(rules) && seat.hand(0).isBlackjack ? { evenMoney: true } : {};
}

function insuranceNetOf({ insurance }: Seat, dealer: Hand): number {
  return dealer.isBlackjack ? insurance * INSURANCE_PAYS : 0 - insurance;
}

function endingOf(hand: Hand): HandPayout['ending'] {
  if (hand.isLive) return 'stood';
  if (hand.isCharlie) return 'charlie';
  return hand.isBust ? 'bust' : hand.isSurrendered ? 'surrendered' : 'blackjack';
}

/** What a seat's hands and insurance win, against the dealer's finished hand. */
function resultOf(rules: BlackjackRules, seat: Seat, dealer: Hand): BlackjackResult {
  let net = insuranceNetOf(seat, dealer);
  const hands = seat.hands.map((hand): HandResult => {
    const won = wonBy(rules, seat, hand, dealer);
    net = addMoney(net, won);
    return { total: hand.total, stake: hand.stake, outcome: outcomeOf(won) };
  });
  const [total, cash] = [hands[0]?.total ?? 0, addMoney(seat.cash, net)];
  return { bet: seat.bet, total, outcome: outcomeOf(net), net, cash, hands };
}

/** A seat's `cash` is its person's bankroll once all of their seats are paid. */
export function resultsOf(
  rules: BlackjackRules,
  seats: readonly Seat[],
  dealer: Hand,
): BlackjackResult[] {
  const results = seats.map((seat) => resultOf(rules, seat, dealer));
  for (const { index, partners } of seats) {
    const result = results[index] as BlackjackResult;
    for (const partner of partners) {
      result.cash = addMoney(result.cash, (results[partner.index] as BlackjackResult).net);
    }
  }
  return results;
}

export function settlementOf(
  rules: BlackjackRules,
  seats: readonly Seat[],
  dealer: Hand,
): BlackjackSettlement {
  return {
    type: 'settled',
    results: resultsOf(rules, seats, dealer),
    dealer: dealer.shown,
    payouts: seats.map((seat) => ({
      hands: seat.hands.map((hand) => payoutOf(rules, seat, hand, dealer)),
      insurance: insuranceNetOf(seat, dealer),
      ...(seat.insurance > 0 && evenMoneyOf(rules, seat)),
    })),
  };
}
