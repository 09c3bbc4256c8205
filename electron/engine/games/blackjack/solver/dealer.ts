/**
 * What the dealer's hand costs a player who stands: the solver's innermost loop. Every order of the
 * same cards is equally likely, so each hand that must draw is listed once, with its number of
 * orders, and the cards that would end it are summed at a stroke.
 */
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { DEALER_STANDS_ON, dealerDraws } from '../rules.ts';
import { allHoldings, holdingOf, type Holding } from './holdings.ts';
import { CARDS, chanceOf, ONE_DECK } from './left.ts';

/** A hand on which the dealer draws: an earlier one, its parent, and one more card. */
interface Drawing {
  holding: Holding;
  parent: number;
  card: number;
  orders: number;
  /** Hands with one total share a state, and end alike. The lone up card has its own. */
  state: number;
}

/** What the dealer's last card costs one total. */
interface Costs {
  /** Three numbers for each card that costs anything: the state, the card and the cost. Then −1. */
  lastCards: Int32Array;
  /** By hand: the cost of its own cards, which it cannot draw again. */
  held: Float64Array;
  /** By state: the cost of going on from a fresh shoe. */
  fresh: Float64Array;
}

const dealers: Record<BlackjackRules['soft17'], Dealer[]> = { stand: [], hit: [] };

export function dealerShowing(rules: BlackjackRules, up: number): Dealer {
  return (dealers[rules.soft17][up] ??= new Dealer({ ...rules }, up));
}

export class Dealer {
  readonly #drawings: Drawing[] = [];
  /** One holding in each state. */
  readonly #states: Holding[] = [];
  /** A byte each for a hand's card, its parent's copies of that, and its state. */
  readonly #steps: Int32Array;
  readonly #parents: Int32Array;
  readonly #orders: Float64Array;
  /** By the number of cards drawn: where the hands with that many stop. */
  readonly #stops: number[] = [];
  readonly #costs: Costs[] = [];
  /** Working space, by hand and by state. */
  readonly #ways: Float64Array;
  readonly #ending: Float64Array;

  constructor(
    private readonly rules: BlackjackRules,
    private readonly up: number,
  ) {
    this.#listDrawings();
    const drawings = this.#drawings;
    drawings.forEach(({ holding }, index) => (this.#stops[holding.size - 1] = index + 1));
    this.#parents = Int32Array.from(drawings, ({ parent }) => parent);
    this.#steps = Int32Array.from(
      drawings,
      ({ holding, card, state }) => card | ((this.#drawn(holding, card) - 1) << 8) | (state << 16),
    );
    this.#orders = Float64Array.from(this.#drawings, ({ orders }) => orders);
    this.#ways = new Float64Array(this.#drawings.length).fill(1);
    this.#ending = new Float64Array(this.#states.length);
  }

  /**
   * How far a total falls short of a sure win, when the dealer draws from these `size` cards: a push
   * costs one bet, and a loss two. The dealer's blackjack is left out.
   */
  cost(total: number, left: Float64Array, size: number): number {
    const level = Math.max(total, DEALER_STANDS_ON - 1);
    const { lastCards, held, fresh } = (this.#costs[level] ??= this.#costsAgainst(level));
    if (size <= 0) return fresh[0] as number;
    const steps = this.#steps;
    const parents = this.#parents;
    const orders = this.#orders;
    const ways = this.#ways;
    const ending = this.#ending;

    for (let state = 0, at = 0; state < ending.length; state++) {
      let sum = 0;
      for (; lastCards[at] === state; at += 3) {
        sum += (left[lastCards[at + 1] as number] as number) * (lastCards[at + 2] as number);
      }
      ending[state] = sum;
    }

    let allWays = size;
    let cost = (ending[0] as number) / allWays;
    for (let drawn = 1, hand = 1; drawn < this.#stops.length && drawn <= size; drawn++) {
      const isDry = drawn === size;
      let sum = 0;
      for (const stop = this.#stops[drawn] as number; hand < stop; hand++) {
        const step = steps[hand] as number;
        // A card that has run out gives 0, which every hand made from this one inherits.
        const copies = (left[step & 255] as number) - ((step >> 8) & 255);
        const way = (ways[hand] = (ways[parents[hand] as number] as number) * copies);
        const state = step >> 16;
        const last = isDry
          ? (fresh[state] as number)
          : (ending[state] as number) - (held[hand] as number);
        sum += way * (orders[hand] as number) * last;
      }
      if (!isDry) allWays *= size - drawn;
      cost += sum / allWays;
    }
    return cost;
  }

  #listDrawings(): void {
    const first = holdingOf([this.up]);
    const drawings = this.#drawings;
    const places = new Int32Array(allHoldings().length);
    this.#states.push(first);
    drawings.push({ holding: first, parent: 0, card: this.up, orders: 1, state: 0 });
    for (const [parent, { holding, orders }] of drawings.entries()) {
      holding.next.forEach((next, card) => {
        if (!next || !this.#draws(next)) return;
        places[next.id] ||=
          drawings.push({ holding: next, parent, card, orders: 0, state: this.#stateOf(next) }) - 1;
        (drawings[places[next.id] as number] as Drawing).orders += orders;
      });
    }
  }

  #stateOf(holding: Holding): number {
    const { total, soft } = holding.hand;
    const state = this.#states.findIndex(
      ({ hand, size }) => size > 1 && hand.total === total && hand.soft === soft,
    );
    return state < 0 ? this.#states.push(holding) - 1 : state;
  }

  #costsAgainst(total: number): Costs {
    const byCard = this.#states.map(({ next }) =>
      next.map((end) => {
        if (!end || this.#draws(end) || end.hand.isBlackjack) return 0;
        return 1 + Math.sign(end.hand.total - total);
      }),
    );
    const costOf = (state: number, card: number): number => byCard[state]?.[card] as number;

    const known: number[] = [];
    const fromFresh = (state: number): number =>
      (known[state] ??= CARDS.reduce((sum, card) => {
        const next = this.#states[state]?.next[card];
        const goesOn = next && this.#draws(next);
        const cost = goesOn ? fromFresh(this.#stateOf(next)) : costOf(state, card);
        return sum + chanceOf(ONE_DECK, card) * cost;
      }, 0));

    const lastCards = byCard.flatMap((costs, state) =>
      costs.flatMap((cost, card) => (cost > 0 ? [state, card, cost] : [])),
    );
    return {
      lastCards: Int32Array.from([...lastCards, -1]),
      held: Float64Array.from(this.#drawings, ({ holding, state }) =>
        holding.safe.reduce(
          (sum, card) => sum + this.#drawn(holding, card) * costOf(state, card),
          0,
        ),
      ),
      fresh: Float64Array.from(this.#states, (_, state) => fromFresh(state)),
    };
  }

  #drawn({ counts }: Holding, card: number): number {
    return (counts[card] as number) - (card === this.up ? 1 : 0);
  }

  #draws({ hand }: Holding): boolean {
    return dealerDraws(this.rules, hand.total, hand.soft);
  }
}
