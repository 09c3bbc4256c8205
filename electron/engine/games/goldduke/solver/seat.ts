import { addShare, certainly, isBetter, noChances } from '#engine/chances.ts';
import type { Chances } from '#shared/advice.ts';
import type { TieRule } from '#shared/games/goldduke/types.ts';
import { CARDS_DEALT, isOfferedCard, isOver, outcomeOf } from '../rules.ts';
import { FINAL_TOTALS } from './dealer-totals.ts';
import { CARD_POINTS } from '../counts.ts';
import { EMPTY_HAND, remembered, type Hand } from './hands.ts';
import type { Unseen } from './unseen.ts';

const GONE_OVER = certainly('lose', true);
const STANDING = {
  win: certainly('win', false),
  push: certainly('push', false),
  lose: certainly('lose', false),
};

type ChancesOf = (hand: Hand) => Chances;

/** The chances of any hand in one seat, given the dealer's card and the other seats' cards. */
export class Seat {
  constructor(
    private readonly ties: TieRule,
    private readonly unseen: Unseen,
  ) {}

  readonly stand: ChancesOf = remembered((hand) => {
    const chances = noChances();
    this.unseen.dealerEnds(hand).forEach((chance, final) => {
      const outcome = outcomeOf(hand.total, FINAL_TOTALS[final] as number, this.ties);
      addShare(chances, chance, STANDING[outcome]);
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
    for (const points of CARD_POINTS) {
      const chance = this.unseen.chanceOf(points, hand);
      if (chance === 0) continue;
      const after = isOver(hand.total + points) ? GONE_OVER : then(hand.next[points] as Hand);
      addShare(chances, chance, after);
    }
    return chances;
  }
}
