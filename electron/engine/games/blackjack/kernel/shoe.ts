/** The shoes that simulations deal from. One seed gives the kernel and the table the same cards. */
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { ACE_POINTS, type Card } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import type { Random } from '#engine/random.ts';
import { isShuffleDue, shoeSize } from '../rules.ts';
import { cardWorth, leftInFull } from '../solver/left.ts';
import type { TableShoe } from '../table.ts';

/** Of each random number. Times the size of the largest shoe, that many still fit an integer. */
const BITS = 22;
/** How many cards are mixed at a time once the shuffle is due: about a round's. */
const AHEAD = 5;
const DECK = NEW_DECK.map(({ points }) => points);

/** Cards are points. They are mixed many at a time, which is far quicker than one for each draw. */
export class MixedShoe {
  dealt = 0;
  /** Whether it has been dealt to the end, and begun again, since this was last cleared. */
  ranOut = false;
  private mixed = 0;
  /** The state of xoshiro128++, the generator by Blackman and Vigna. */
  private readonly state = new Int32Array(4);
  // V8 takes these for constants, which it would not if they began as undefined.
  /** The first `mixed` of them are in the order that they will be dealt. */
  declare private readonly cards: Uint8Array;
  /** The sum of the tags of the first so many cards. */
  declare private readonly tagSums: Int16Array;
  declare private readonly tags: Int8Array;
  /** How many cards are dealt by the time that one seat's next round needs a shuffle. */
  declare readonly dueAt: number;

  /** `tags` are whole numbers, by points. It deals nothing until `restart`. */
  constructor(rules: BlackjackRules, tags: Int8Array = new Int8Array(ACE_POINTS + 1)) {
    const size = shoeSize(rules);
    this.cards = new Uint8Array(size);
    this.tagSums = new Int16Array(size + 1);
    this.tags = tags;
    this.dueAt = this.tagSums.findIndex((_, dealt) => isShuffleDue(rules, size - dealt, 1));
  }

  /** From here on, the cards follow from `random` alone. */
  restart(random: Random): void {
    for (let at = 0; at < this.cards.length; at += DECK.length) this.cards.set(DECK, at);
    // No word is 0, as a state of zeros would never change.
    this.state.set(this.state.map(() => 1 + random.below(2 ** 32 - 1)));
    this.shuffle();
  }

  get left(): number {
    return this.cards.length - this.dealt;
  }

  /** Of the cards dealt since the shuffle. */
  get tagSum(): number {
    return this.tagSums[this.dealt] as number;
  }

  /** The cards can stay as they lie, since mixing gives every order alike from any. */
  shuffle(): void {
    this.dealt = this.mixed = 0;
  }

  draw(): number {
    if (this.dealt === this.mixed) this.mixMore();
    return this.cards[this.dealt++] as number;
  }

  /** Goes on with a Fisher–Yates shuffle. */
  private mixMore(): void {
    if (this.left === 0) {
      this.ranOut = true;
      this.shuffle();
    }
    const { cards, tags, tagSums, state } = this;
    const end = Math.min(Math.max(this.dueAt, this.mixed) + AHEAD, cards.length);
    let tagSum = this.tagSum;
    let a = state[0] as number;
    let b = state[1] as number;
    let c = state[2] as number;
    let d = state[3] as number;
    for (let at = this.mixed; at < end;) {
      const word = (rotated((a + d) | 0, 7) + a) | 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = rotated(d, 11);

      const offset = scaled(word >>> (32 - BITS), cards.length - at);
      if (offset < 0) continue;
      const card = cards[at + offset] as number;
      cards[at + offset] = cards[at] as number;
      cards[at++] = card;
      tagSums[at] = tagSum += tags[card] as number;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    this.mixed = end;
  }
}

function rotated(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by));
}

/**
 * Turns `BITS` random bits into a number below `bound`, by Lemire's method. It gives −1 for the few
 * that would make some numbers likelier than others.
 */
export function scaled(bits: number, bound: number): number {
  const product = Math.imul(bits, bound);
  const fraction = product & ((1 << BITS) - 1);
  return fraction < bound && fraction < (1 << BITS) % bound ? -1 : product >> BITS;
}

/** A card for each number of points: nobody in a simulation sees a suit or a picture. */
const CARD_OF = new Map(NEW_DECK.map((card) => [card.points, card]));

/** The same cards, for the engine's own table. */
export class SimulatedShoe implements TableShoe {
  readonly #shoe: MixedShoe;
  readonly #full: readonly number[];
  #left: number[];

  constructor(rules: BlackjackRules, random: Random) {
    this.#shoe = new MixedShoe(rules);
    this.#shoe.restart(random);
    this.#full = leftInFull(rules.decks);
    this.#left = [...this.#full];
  }

  get dealt(): number {
    return this.#shoe.dealt;
  }

  get left(): number {
    return this.#shoe.left;
  }

  leftByPoints(): number[] {
    return [...this.#left];
  }

  shuffle(): void {
    this.#shoe.shuffle();
    this.#left = [...this.#full];
  }

  nextCard(): Card {
    const points = this.#shoe.draw();
    (this.#left[cardWorth(points)] as number)--;
    return CARD_OF.get(points) as Card;
  }
}
