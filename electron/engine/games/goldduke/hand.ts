import type { Card } from '#engine/cards/card.ts';

/** More than a hand of GoldDuke needs. A list that never grows is faster to write to. */
const ROOM = 16;

/**
 * The cards in front of someone. It keeps its list from round to round, as new ones are slow, and
 * its fields are plain ones, as V8 reads those faster than private ones.
 */
export class Hand {
  private readonly held = new Array<Card>(ROOM);
  private size = 0;
  total = 0;

  get cards(): Card[] {
    return this.held.slice(0, this.size);
  }

  /** What each card is worth. */
  get points(): number[] {
    const points = new Array<number>(this.size);
    for (let index = 0; index < this.size; index++) {
      points[index] = (this.held[index] as Card).points;
    }
    return points;
  }

  add(card: Card): void {
    this.total += card.points;
    this.held[this.size++] = card;
  }

  clear(): void {
    this.size = 0;
    this.total = 0;
  }
}
