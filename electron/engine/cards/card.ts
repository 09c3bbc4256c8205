import { cardName, RANKS, type CardFace, type Rank, type Suit } from '#shared/cards.ts';

export type Facing = 'up' | 'down';

export const ACE_POINTS = 11;
const COURT_POINTS = 10;

export function pointsOf(rank: Rank): number {
  if (rank === 'A') return ACE_POINTS;
  return RANKS.indexOf(rank) > RANKS.indexOf('10') ? COURT_POINTS : Number(rank);
}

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
