import { dealerDraws, isOver, TARGET } from '../rules.ts';
import { CARD_POINTS, countOf, HANDS, sum, type Counts } from './hands.ts';

/** Stands for every total that is over. */
const OVER = TARGET + 1;

/** Where a dealer can end. */
export const FINAL_TOTALS: readonly number[] = Array.from(
  { length: OVER + 1 },
  (_, total) => total,
).filter((total) => !dealerDraws(total));

const VALUES = CARD_POINTS.length;

/**
 * Works out where a dealer who shows `up` will end. This is GoldDuke's innermost loop, so the
 * dealer's hands are laid out in flat arrays: a place for each hand that draws, and then one for
 * each final total.
 */
export class DealerTotals {
  /** By place, how many cards the hand has. */
  readonly #sizes: Uint8Array;
  /** By place and card value, how many such cards the hand has, and the place that one more makes. */
  readonly #held: Uint8Array;
  readonly #leadsTo: Uint16Array;
  /** By place, the chance of getting there. */
  readonly #reached: Float64Array;

  constructor(readonly up: number) {
    const hands = HANDS.filter(({ counts, total }) => counts[up] && dealerDraws(total));
    const places = new Map(hands.map((hand, place) => [hand, place]));
    this.#sizes = Uint8Array.from(hands, ({ size }) => size);
    this.#held = new Uint8Array(hands.length * VALUES);
    this.#leadsTo = new Uint16Array(hands.length * VALUES);
    this.#reached = new Float64Array(hands.length + FINAL_TOTALS.length);
    hands.forEach(({ counts, total, next }, place) => {
      CARD_POINTS.forEach((points, value) => {
        const after = next[points];
        const final = FINAL_TOTALS.indexOf(isOver(total + points) ? OVER : total + points);
        this.#held[place * VALUES + value] = countOf(counts, points);
        this.#leadsTo[place * VALUES + value] =
          final >= 0 ? hands.length + final : ((after && places.get(after)) ?? 0);
      });
    });
  }

  /**
   * The chance of each of `FINAL_TOTALS`, when `deck` less `taken` is every card that no player
   * holds. Nobody has seen the hidden card, so it is as good as the dealer's first draw.
   */
  chancesFrom(deck: Counts, taken: Counts): number[] {
    const [sizes, held, leadsTo, reached] = [this.#sizes, this.#held, this.#leadsTo, this.#reached];
    const left = CARD_POINTS.map((points) => countOf(deck, points) - countOf(taken, points));
    const cardsLeft = sum(left);
    reached.fill(0);
    reached[0] = 1;
    for (let place = 0; place < sizes.length; place++) {
      const perCard = (reached[place] as number) / (cardsLeft - (sizes[place] as number));
      if (!perCard) continue;
      for (let value = 0, at = place * VALUES; value < VALUES; value++, at++) {
        const next = leadsTo[at] as number;
        const cards = (left[value] as number) - (held[at] as number);
        reached[next] = (reached[next] as number) + perCard * cards;
      }
    }
    return FINAL_TOTALS.map((_, final) => reached[sizes.length + final] as number);
  }
}
