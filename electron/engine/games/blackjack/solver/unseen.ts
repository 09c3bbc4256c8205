import { sizeOf } from '#engine/cards/shoe.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { SURRENDER_COSTS, TARGET } from '../rules.ts';
import { dealerShowing, type Dealer } from './dealer.ts';
import { blankValues, holdingOf, type Holding } from './holdings.ts';
import { CARDS, cardWorth, chanceOf, leastPointsOf, ONE_DECK, pointsOfCard } from './left.ts';
import { without, type Left } from './left.ts';
import { payoffsOf, shortfallsOf, type Payoff, type Payoffs, type Shortfalls } from './payoffs.ts';

const working = new Float64Array(CARDS.length);
const DEALER_BUSTS = shortfallsOf((total) => Number(total > TARGET));

export interface Circumstances {
  /** No card drawn changes the odds. That is not exact, but hands that are alike are worth the same. */
  isEndless?: boolean;
  wasSplit?: boolean;
  /** The dealer's other card, if it is face up too. */
  shown?: number;
}

/**
 * The dealer's card, and the cards that a hand and the dealer draw from, the hand's own among them.
 * The hidden card is as good as one drawn after the player's last.
 *
 * With a peek, or with original bets only, a dealer's blackjack settles one bet however the hand is
 * played. Every worth here then counts only the other deals. That keeps the odds of each card plain,
 * and `value` makes up for it once, at the end.
 */
export class Unseen {
  readonly #left: Float64Array;
  readonly #size: number;
  readonly #dealer: Dealer;
  readonly payoffs: Payoffs;
  /** The hidden card that would make a blackjack, if one would. */
  readonly completing: number | null;
  /** With both cards face up. No hand is then played. */
  readonly showsBlackjack: boolean;
  readonly #setsBlackjackAside: boolean;
  /** In an endless shoe, what every hand takes out: nothing. */
  readonly #takenOut: Holding | null;
  readonly #endlessCosts: number[] = [];
  readonly #standing = blankValues();
  #doubled?: Float64Array;
  readonly #smaller: Unseen[] = [];

  constructor(
    readonly rules: BlackjackRules,
    readonly up: number,
    private readonly left: Left,
    private readonly circumstances: Circumstances = {},
  ) {
    const { isEndless, wasSplit = false, shown } = circumstances;
    this.#left = Float64Array.from(left);
    this.#size = sizeOf(left);
    this.#takenOut = isEndless ? holdingOf([]) : null;
    this.#dealer = dealerShowing(rules, shown === undefined ? [up] : [up, shown]);
    this.payoffs = payoffsOf(rules, wasSplit);
    this.#setsBlackjackAside = rules.peek || rules.originalBetsOnly;
    const completing = cardWorth(TARGET - pointsOfCard(up));
    this.completing = shown === undefined && CARDS.includes(completing) ? completing : null;
    this.showsBlackjack = shown === completing;
  }

  /** For a split hand, with one more of the pair gone. */
  without(card: number): Unseen {
    return (this.#smaller[card] ??= new Unseen(this.rules, this.up, without(this.left, card), {
      ...this.circumstances,
      wasSplit: true,
    }));
  }

  /** Where to keep what is known of a hand. */
  slotOf({ id, alike }: Holding): number {
    return this.#takenOut ? alike : id;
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

  /** What is lost in the deals that a worth leaves out: as a rule, the bet of any but a blackjack. */
  lostAside(holding: Holding): number {
    return -this.payoffs.of(holding).againstBlackjack * (1 - this.counted(holding));
  }

  /** What a move of this worth gains, to a player who is asked for it. */
  value(holding: Holding, worth: number): number {
    if (this.rules.peek) return worth / this.playsOn(holding);
    return worth - this.lostAside(holding);
  }

  dealerBust(holding: Holding): number {
    return this.#cost(DEALER_BUSTS, holding);
  }

  /** That the dealer ends on this total, and not with a blackjack, if the hand stands. */
  dealerEndsOn(total: number, holding: Holding): number {
    return this.#cost(
      shortfallsOf((end) => Number(end === total)),
      holding,
    );
  }

  stand(holding: Holding): number {
    return this.#end(this.#standing, this.payoffs.of(holding), holding);
  }

  /** For each bet of a hand that a double has ended. */
  standDoubled(holding: Holding): number {
    const payoff = this.payoffs.of(holding, true);
    const isAlike = payoff === this.payoffs.of(holding);
    return this.#end(isAlike ? this.#standing : (this.#doubled ??= blankValues()), payoff, holding);
  }

  #end(worths: Float64Array, payoff: Payoff, holding: Holding): number {
    const slot = this.slotOf(holding);
    const known = worths[slot] as number;
    if (!Number.isNaN(known)) return known;
    const { top, shortfalls, againstBlackjack } = payoff;
    const instead = this.#setsBlackjackAside ? 0 : againstBlackjack;
    const toBlackjack = this.dealerBlackjack(holding) * (top - instead);
    return (worths[slot] = top - toBlackjack - (shortfalls ? this.#cost(shortfalls, holding) : 0));
  }

  /** What the cards that would bust the hand give back of its bet. */
  refunded(holding: Holding): number {
    const { refunds } = this.payoffs;
    if (!refunds) return 0;
    let refunded = 0;
    for (const card of CARDS) {
      const refund = holding.next[card] ? 0 : refunds[holding.hand.total + leastPointsOf(card)];
      if (refund) refunded += refund * this.#countedChance(holding, card);
    }
    return refunded;
  }

  /** That this card comes next, in a deal that is counted. */
  #countedChance(holding: Holding, card: number): number {
    const { completing } = this;
    const [chance, others] = [this.chance(holding, card), this.#size - holding.size - 1];
    if (completing === null || this.#takenOut || others <= 0) return chance * this.counted(holding);
    const copies = this.dealerBlackjack(holding) * (others + 1) - Number(card === completing);
    return chance * (1 - copies / others);
  }

  /** Without a peek it is early, and saves half the bet from a blackjack too. */
  surrender(holding: Holding): number {
    if (this.rules.peek) return -SURRENDER_COSTS * this.playsOn(holding);
    return this.lostAside(holding) - SURRENDER_COSTS;
  }

  #cost(shortfalls: Shortfalls, holding: Holding): number {
    if (!this.#takenOut) return this.#costWithout(shortfalls, holding);
    return (this.#endlessCosts[shortfalls.id] ??= this.#costWithout(shortfalls, this.#takenOut));
  }

  #costWithout(shortfalls: Shortfalls, { size, counts }: Holding): number {
    const left = this.#left;
    for (let card = 0; card < working.length; card++) {
      const copies = (left[card] as number) - (counts[card] as number);
      working[card] = copies > 0 ? copies : 0;
    }
    return this.#dealer.cost(shortfalls, working, this.#size - size);
  }
}
