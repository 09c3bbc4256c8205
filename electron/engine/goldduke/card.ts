import { cardName, type CardFace, type Rank, type Suit } from '#shared/cards.ts';
import { pointsOf } from './rules.ts';

export type Facing = 'up' | 'down';

export class Card {
  readonly points: number;

  constructor(
    readonly rank: Rank,
    readonly suit: Suit,
  ) {
    this.points = pointsOf(rank);
  }

  get face(): CardFace {
    return { rank: this.rank, suit: this.suit };
  }

  toString(): string {
    return cardName(this);
  }
}
