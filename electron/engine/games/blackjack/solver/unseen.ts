import { sizeOf } from '#engine/cards/shoe.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { blackjackWins, DEALER_STANDS_ON, isCharlie, SURRENDER_COSTS, TARGET } from '../rules.ts';
import { dealerShowing, type Dealer } from './dealer.ts';
import { blankValues, holdingOf, type Holding } from './holdings.ts';
import { CARDS, cardWorth, chanceOf, ONE_DECK, pointsOfCard, without, type Left } from './left.ts';

const working = new Float64Array(CARDS.length);

/**
 * The dealer's card, and the cards that a hand and the dealer draw from, the hand's own among them.
 * The hidden card is as good as one drawn after the player's last.
 *
 * With a peek, or with original bets only, a dealer's blackjack takes one bet however the hand is
 * played. Every worth here then counts only the other deals. That keeps the odds of each card plain,
 * and `value` makes up for it once, at the end.
 */
export class Unseen {
  readonly #left: Float64Array;
  readonly #size: number;
  readonly #dealer: Dealer;
  /** The hidden card that would make a blackjack, if one would. */
  readonly completing: number | null;
  readonly #setsBlackjackAside: boolean;
  /** In an endless shoe, what every hand takes out: nothing. */
  readonly #takenOut: Holding | null;
  readonly #endlessCosts: number[] = [];
  readonly #standing = blankValues();
  readonly #smaller: Unseen[] = [];

  constructor(
    readonly rules: BlackjackRules,
    readonly up: number,
    private readonly left: Left,
    /** No card drawn changes the odds. That is not exact, but hands that are alike are worth the same. */
    private readonly isEndless = false,
  ) {
    this.#left = Float64Array.from(left);
    this.#size = sizeOf(left);
    this.#takenOut = isEndless ? holdingOf([]) : null;
    this.#dealer = dealerShowing(rules, up);
    this.#setsBlackjackAside = rules.peek || rules.originalBetsOnly;
    const completing = cardWorth(TARGET - pointsOfCard(up));
    this.completing = CARDS.includes(completing) ? completing : null;
  }

  without(card: number): Unseen {
    return (this.#smaller[card] ??= new Unseen(
      this.rules,
      this.up,
      without(this.left, card),
      this.isEndless,
    ));
  }

  /** Where to keep what is known of a hand. */
  slotOf({ id, alike }: Holding): number {
    return this.isEndless ? alike : id;
  }

  /** That this card comes next. */
  chance(holding: Holding, card: number): number {
    const { size, counts } = this.#takenOut ?? holding;
    if (size >= this.#size) return chanceOf(ONE_DECK, card);
    const copies = (this.#left[card] as number) - (counts[card] as number);
    return copies > 0 ? copies / (this.#size - size) : 0;
  }

  dealerBlackjack(holding: Holding): number {
    return this.completing === null ? 0 : this.chance(holding, this.completing);
  }

  /** The share of the deals that a worth counts. */
  counted(holding: Holding): number {
    return this.#setsBlackjackAside ? 1 - this.dealerBlackjack(holding) : 1;
  }

  /** The chance that the round does not end at a peek. */
  playsOn(holding: Holding): number {
    return this.rules.peek ? this.counted(holding) : 1;
  }

  /** The bet that is lost in the deals that a worth leaves out. A blackjack pushes them. */
  lostAside(holding: Holding, wasSplit = false): number {
    return holding.hand.isBlackjack && !wasSplit ? 0 : 1 - this.counted(holding);
  }

  /** What a move of this worth gains, to a player who is asked for it. */
  value(holding: Holding, worth: number, wasSplit = false): number {
    if (this.rules.peek) return worth / this.playsOn(holding);
    return worth - this.lostAside(holding, wasSplit);
  }

  dealerBust(holding: Holding): number {
    // A total of nothing loses whenever the dealer stands.
    return 1 - this.dealerBlackjack(holding) - this.#cost(0, holding) / 2;
  }

  /** For a hand that is not a blackjack. */
  stand(holding: Holding): number {
    const slot = this.slotOf(holding);
    const known = this.#standing[slot] as number;
    if (!Number.isNaN(known)) return known;
    const { hand } = holding;
    const toBlackjack = this.dealerBlackjack(holding) * (this.#setsBlackjackAside ? 1 : 2);
    const toOthers = isCharlie(this.rules, hand) ? 0 : this.#cost(hand.total, holding);
    return (this.#standing[slot] = 1 - toBlackjack - toOthers);
  }

  /** Without a peek it is early, and saves half the bet from a blackjack too. */
  surrender(holding: Holding): number {
    if (this.rules.peek) return -SURRENDER_COSTS * this.playsOn(holding);
    return this.lostAside(holding) - SURRENDER_COSTS;
  }

  blackjack(holding: Holding): number {
    return blackjackWins(this.rules, 1 - this.dealerBlackjack(holding));
  }

  #cost(total: number, holding: Holding): number {
    if (!this.#takenOut) return this.#costWithout(total, holding);
    const level = Math.max(total, DEALER_STANDS_ON - 1);
    return (this.#endlessCosts[level] ??= this.#costWithout(level, this.#takenOut));
  }

  #costWithout(total: number, { size, counts }: Holding): number {
    const left = this.#left;
    for (let card = 0; card < working.length; card++) {
      const copies = (left[card] as number) - (counts[card] as number);
      working[card] = copies > 0 ? copies : 0;
    }
    return this.#dealer.cost(total, working, this.#size - size);
  }
}
