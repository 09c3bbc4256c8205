/** Where the dealer ends, from any cards left. Each set of cards that must draw is listed once. */
import { ACE_POINTS, LOWEST_POINTS } from '../../cards/card.ts';
import { sizeOf } from '../../cards/shoe.ts';
import type { RoundModel } from './model.ts';

/** A card is known by its place here. */
export const POINTS = Array.from(
  { length: ACE_POINTS - LOWEST_POINTS + 1 },
  (_, card) => card + LOWEST_POINTS,
);

interface Drawing {
  cards: number[];
  /** By card: how many the dealer has drawn, and the next drawing or, inverted, the ending. */
  drawn: number[];
  next: number[];
}

export class DealerEnds {
  /** The game's number for each ending, and one hand that ends so. */
  readonly endings: { end: number; cards: readonly number[] }[] = [];
  /** By the dealer's card. */
  readonly #drawings: Drawing[][];

  constructor(private readonly model: RoundModel) {
    this.#drawings = POINTS.map((up) => this.#list(up));
  }

  /** By ending. Nobody has seen the hidden card, so it is as good as the dealer's first draw. */
  chances(up: number, left: readonly number[], ruledOut: number | null = null): Float64Array {
    const drawings = this.#drawings[up - LOWEST_POINTS] as Drawing[];
    const [reached, ends] = [
      new Float64Array(drawings.length),
      new Float64Array(this.endings.length),
    ];
    const size = sizeOf(left);
    reached[0] = 1;
    for (let at = 0; at < drawings.length; at++) {
      const { cards, drawn, next } = drawings[at] as Drawing;
      const perCard = (reached[at] as number) / (size - cards.length + 1);
      if (!perCard) continue;
      for (let card = 0; card < next.length; card++) {
        const chance = perCard * ((left[card] as number) - (drawn[card] as number));
        const to = next[card] as number;
        if (to < 0) (ends[~to] as number) += chance;
        else (reached[to] as number) += chance;
      }
    }
    this.endings.forEach(({ end }, at) => end === ruledOut && (ends[at] = 0));
    return ends;
  }

  #list(up: number): Drawing[] {
    const drawings: Drawing[] = [{ cards: [up], drawn: POINTS.map(() => 0), next: [] }];
    const places = new Map<string, number>();
    for (const drawing of drawings) {
      drawing.next = POINTS.map((points, card) => {
        const cards = [...drawing.cards, points];
        const end = this.model.dealerEnd(cards);
        if (end !== null) return ~this.#placeOf(end, cards);
        const drawn = drawing.drawn.with(card, (drawing.drawn[card] as number) + 1);
        const key = drawn.join();
        if (!places.has(key)) places.set(key, drawings.push({ cards, drawn, next: [] }) - 1);
        return places.get(key) as number;
      });
    }
    return drawings;
  }

  #placeOf(end: number, cards: readonly number[]): number {
    const place = this.endings.findIndex((ending) => ending.end === end);
    return place < 0 ? this.endings.push({ end, cards }) - 1 : place;
  }
}
