import type { HandTotal } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS } from '../cards/card.ts';
import { TARGET } from './rules.ts';

/** What an ace loses by counting 1. */
const ACE_DROP = ACE_POINTS - 1;

export class Hand {
  /** In points. */
  readonly cards: number[] = [];
  total = 0;
  /** An ace is counting 11. */
  soft = false;
  isSurrendered = false;

  constructor(
    public stake: number,
    readonly wasSplit: boolean,
  ) {}

  static of(cards: readonly number[], stake: number, wasSplit: boolean): Hand {
    const hand = new Hand(stake, wasSplit);
    for (const points of cards) hand.add(points);
    return hand;
  }

  /** An ace counts 11 unless that would bust the hand, and then 1. */
  add(points: number): void {
    this.cards.push(points);
    this.total += points;
    let highAces = (this.soft ? 1 : 0) + (points === ACE_POINTS ? 1 : 0);
    for (; highAces > 0 && this.total > TARGET; highAces--) this.total -= ACE_DROP;
    this.soft = highAces > 0;
  }

  get isBust(): boolean {
    return this.total > TARGET;
  }

  get isBlackjack(): boolean {
    return this.total === TARGET && this.cards.length === 2 && !this.wasSplit;
  }

  /** The dealer's total can still change how it ends. */
  get isLive(): boolean {
    return !this.isBust && !this.isSurrendered && !this.isBlackjack;
  }

  get shown(): HandTotal {
    return { total: this.total, soft: this.soft, over: this.isBust, blackjack: this.isBlackjack };
  }
}
