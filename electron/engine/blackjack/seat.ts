import { Hand } from './hand.ts';

/** `cash` is from before the round. */
export interface Bettor {
  bet: number;
  cash: number;
}

/** One seat's hands and money in one round. */
export class Seat {
  // A field that starts as undefined is slower to make and to read.
  declare readonly index: number;
  declare readonly bet: number;
  declare readonly cash: number;
  declare readonly hands: Hand[];
  declare insurance: number;
  declare private atStake: number;

  constructor(index: number, { bet, cash }: Bettor) {
    this.index = index;
    this.bet = bet;
    this.cash = cash;
    this.hands = [new Hand(bet, false)];
    this.insurance = 0;
    this.atStake = bet;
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
