import { Hand } from './hand.ts';

/** One seat's hands and money in one round. */
export class Seat {
  readonly hands: Hand[];
  insurance = 0;
  #atStake: number;

  /** `cash` is from before the round. */
  constructor(
    readonly index: number,
    readonly bet: number,
    readonly cash: number,
  ) {
    this.hands = [new Hand(bet, false)];
    this.#atStake = bet;
  }

  hand(index: number): Hand {
    return this.hands[index] as Hand;
  }

  /** Whether the bankroll covers all that would be at stake with this much more. */
  covers(more: number): boolean {
    return this.#atStake + more <= this.cash;
  }

  insure(stake: number): void {
    this.insurance = stake;
    this.#atStake += stake;
  }

  double(index: number): void {
    this.hand(index).stake += this.bet;
    this.#atStake += this.bet;
  }

  /** Each card of the pair begins a hand. */
  split(index: number): void {
    const halves = this.hand(index).cards.map((card) => Hand.of([card], this.bet, true));
    this.hands.splice(index, 1, ...halves);
    this.#atStake += this.bet;
  }
}
