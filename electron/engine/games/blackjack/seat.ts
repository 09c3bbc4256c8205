import { Hand } from './hand.ts';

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
