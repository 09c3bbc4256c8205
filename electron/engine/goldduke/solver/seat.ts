import type { Chances } from '../../../../shared/advice.ts';
import type { TieRule } from '../../../../shared/games.ts';
import { addShare, certainly, isBetter, noChances } from '../../chances.ts';
import { dealerDraws, isOfferedCard, isOver, outcomeOf } from '../rules.ts';
import type { DealerTotals } from './dealer-totals.ts';
import {
  CARD_POINTS,
  countCards,
  countOf,
  EMPTY_HAND,
  FULL_DECK,
  HANDS,
  sum,
  without,
  type Counts,
  type Hand,
} from './hands.ts';

export const CARDS_DEALT = 2;

const GONE_OVER = certainly('lose', true);

type ChancesOf = (hand: Hand) => Chances;

function remembered(work: ChancesOf): ChancesOf {
  const known = new Array<Chances | undefined>(HANDS.length);
  return (hand) => (known[hand.id] ??= work(hand));
}

/** The chances of any hand in one seat, given the dealer's card and the other seats' cards. */
export class Seat {
  readonly #ties: TieRule;
  readonly #dealer: DealerTotals;
  /** What this seat and the dealer share between them, the dealer's up card included. */
  readonly #deck: Counts;

  constructor(ties: TieRule, dealer: DealerTotals, seen: readonly number[]) {
    this.#ties = ties;
    this.#dealer = dealer;
    this.#deck = without(FULL_DECK, countCards(seen));
  }

  readonly stand: ChancesOf = remembered(({ counts, total }) => {
    const chances = noChances();
    this.#dealer.chancesFrom(without(this.#deck, counts)).forEach((chance, dealer) => {
      if (!dealerDraws(dealer)) chances[outcomeOf(total, dealer, this.#ties)] += chance;
    });
    return chances;
  });

  /** Takes a card, and then plays perfectly. */
  readonly hit: ChancesOf = remembered((hand) =>
    this.#draw(hand, (next) => (this.shouldHit(next) ? this.hit(next) : this.stand(next))),
  );

  shouldHit(hand: Hand): boolean {
    if (hand.size < CARDS_DEALT) return true;
    return isOfferedCard(hand.total) && isBetter(this.hit(hand), this.stand(hand));
  }

  /** From before the deal, for a player who goes by their total alone. */
  playing(draws: (total: number) => boolean): Chances {
    const play: ChancesOf = remembered((hand) =>
      hand.size < CARDS_DEALT || (isOfferedCard(hand.total) && draws(hand.total))
        ? this.#draw(hand, play)
        : this.stand(hand),
    );
    return play(EMPTY_HAND);
  }

  /** The average, over every card that could come, of what `then` makes of the new hand. */
  #draw(hand: Hand, then: ChancesOf): Chances {
    const chances = noChances();
    const unseen = sum(this.#deck) - hand.size - 1;
    for (const points of CARD_POINTS) {
      const shown = countOf(hand.counts, points) + Number(points === this.#dealer.up);
      const left = countOf(this.#deck, points) - shown;
      if (left <= 0) continue;
      const after = isOver(hand.total + points) ? GONE_OVER : then(hand.next[points] as Hand);
      addShare(chances, left / unseen, after);
    }
    return chances;
  }
}
