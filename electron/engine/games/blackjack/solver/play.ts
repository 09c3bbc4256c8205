import { BLACKJACK_MOVES, type BlackjackMove } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { Hand, legalMoves } from '../hand.ts';
import { allHoldings, blankValues, holdingOf, type Holding } from './holdings.ts';
import { cardWorth, pointsOfCard } from './left.ts';
import type { Unseen } from './unseen.ts';

/** A fixed way of playing. `up` is in points. */
export type Plan = (
  hand: Hand,
  up: number,
  legal: readonly BlackjackMove[],
  rules: BlackjackRules,
) => BlackjackMove;

/** A later move must be better by more than rounding, so that ties always fall the same way. */
const ROUNDING = 1e-13;

/** What each hand and move is worth, as `Unseen` counts it, with the best play or by a plan. */
export class Play {
  readonly #worths = blankValues();
  /** By holding: its move's place in the list of moves, counted from 1. */
  readonly #moves: Uint8Array;

  /**
   * `splitFrom` is the card of the pair, for a hand that was split and will not be again. A play
   * with a `model` makes that one's moves, whatever they are worth here.
   */
  private constructor(
    readonly unseen: Unseen,
    private readonly plan: Plan | null,
    private readonly splitFrom: number | null = null,
    private readonly model: Play | null = null,
  ) {
    this.#moves = model ? model.#moves : new Uint8Array(allHoldings().length);
  }

  static best(unseen: Unseen): Play {
    return new Play(unseen, null);
  }

  static planned(unseen: Unseen, plan: Plan): Play {
    return new Play(unseen, plan);
  }

  legal({ hand, size }: Holding): readonly BlackjackMove[] {
    const { rules } = this.unseen;
    const up = pointsOfCard(this.unseen.up);
    if (this.splitFrom === null || size > 2) return legalMoves(rules, hand, up, 1, true);
    const first = pointsOfCard(this.splitFrom);
    const cards = hand.cards[0] === first ? hand.cards : hand.cards.toReversed();
    return legalMoves(rules, Hand.of(cards, 0, true), up, rules.hands, true);
  }

  move(holding: Holding): BlackjackMove {
    const slot = this.unseen.slotOf(holding);
    if (this.#moves[slot] === 0) (this.model ?? this).#decide(holding);
    return BLACKJACK_MOVES[(this.#moves[slot] as number) - 1] as BlackjackMove;
  }

  worth(holding: Holding): number {
    const move = this.move(holding);
    const slot = this.unseen.slotOf(holding);
    if (Number.isNaN(this.#worths[slot])) this.#worths[slot] = this.worthOf(holding, move);
    return this.#worths[slot] as number;
  }

  /** What the first two cards are worth, with the deals that `worth` leaves out. */
  dealt(holding: Holding): number {
    const { unseen } = this;
    if (unseen.showsBlackjack) return unseen.payoffs.of(holding).againstBlackjack;
    return this.worth(holding) - unseen.lostAside(holding);
  }

  #decide(holding: Holding): void {
    const legal = this.legal(holding);
    let best = legal[0] as BlackjackMove;
    if (legal.length > 1) {
      const { rules, up } = this.unseen;
      best = this.plan
        ? this.plan(holding.hand, pointsOfCard(up), legal, rules)
        : this.#bestOf(holding, legal);
    }
    this.#moves[this.unseen.slotOf(holding)] = BLACKJACK_MOVES.indexOf(best) + 1;
  }

  #bestOf(holding: Holding, legal: readonly BlackjackMove[]): BlackjackMove {
    let best: BlackjackMove = 'stand';
    let top = -Infinity;
    for (const move of legal) {
      const isDraw = move === 'hit' || move === 'double';
      const worth = isDraw ? this.#draw(holding, move, top) : this.worthOf(holding, move);
      if (worth > top + ROUNDING) {
        best = move;
        top = worth;
      }
    }
    this.#worths[this.unseen.slotOf(holding)] = top;
    return best;
  }

  /** `hands` is how many the seat has. */
  worthOf(holding: Holding, move: BlackjackMove, hands = 1): number {
    const { unseen } = this;
    switch (move) {
      case 'stand':
        return unseen.stand(holding);
      case 'hit':
      case 'double':
        return this.#draw(holding, move, -Infinity);
      case 'split':
        return this.#split(cardWorth(holding.hand.cards[0] as number), hands);
      case 'surrender':
        return unseen.surrender(holding);
    }
  }

  /**
   * As if every card that does not bust won all that it could, less what each falls short of that. Most
   * of the work is saved by stopping, with a worth that is still too high, once it is below its `rival`.
   */
  #draw(holding: Holding, move: 'hit' | 'double', rival: number): number {
    const { unseen } = this;
    const { safe } = holding;
    const counted = unseen.counted(holding);
    if (counted === 0) return 0;
    const bets = move === 'double' ? 2 : 1;
    const { ceilings } = unseen.payoffs;
    let worth = unseen.refunded(holding) - counted;
    for (let at = 0; at < safe.length; at++) {
      const card = safe[at] as number;
      const ceiling = ceilings[(holding.next[card] as Holding).id] as number;
      worth += (1 + ceiling) * unseen.chance(holding, card);
    }
    for (let at = 0; at < safe.length && bets * worth >= rival; at++) {
      const card = safe[at] as number;
      const chance = unseen.chance(holding, card);
      if (chance === 0) continue;
      const next = holding.next[card] as Holding;
      const after = move === 'double' ? unseen.standDoubled(next) : this.worth(next);
      worth -= chance * (1 + (ceilings[next.id] as number) - unseen.counted(next) - after);
    }
    return bets * worth;
  }

  /** Each hand is played as is best with one other card of the pair gone, however many have. */
  #split(card: number, hands: number): number {
    const { rules, up } = this.unseen;
    const [single, pair] = [holdingOf([card]), holdingOf([card, card])];
    const paired = Hand.of(pair.hand.cards, 0, true);
    const splitsAgain = legalMoves(rules, paired, pointsOfCard(up), 2, true);
    const mostHands = splitsAgain.includes('split') ? rules.hands - hands + 1 : 2;
    const first = new Play(this.unseen.without(card), this.plan, card);

    return splitWorth(mostHands, (pairs) => {
      let [unseen, chance] = [first.unseen, 1];
      for (let dealt = 0; dealt < pairs; dealt++) {
        chance *= unseen.chance(single, card);
        unseen = unseen.without(card);
      }
      if (chance === 0) return { any: 0, unpaired: 0 };
      const play = pairs === 0 ? first : new Play(unseen, this.plan, card, first);
      const any = play.#draw(single, 'hit', -Infinity);
      const again = unseen.chance(single, card);
      const ofPair = again === 0 ? 0 : again * play.worth(pair);
      return { any: chance * any, unpaired: chance * (any - ofPair) };
    });
  }
}

/** One split hand's worth, times the chance of the second cards that came before. */
interface SplitHand {
  /** Whatever its own second card. */
  any: number;
  /** Counting only the deals in which that is not of the pair. */
  unpaired: number;
}

/**
 * With a fixed plan, what other hands go on to draw does not change a split hand's worth. Only the
 * second cards dealt before its own matter, and only as a card of the pair or not. `afterPairs`
 * gives a hand for which so many cards before were all of the pair.
 */
function splitWorth(mostHands: number, afterPairs: (pairs: number) => SplitHand): number {
  const known: SplitHand[] = [];

  // "Not of the pair" is "any card" less "of the pair".
  const after = (pairs: number, others: number, which: keyof SplitHand): number =>
    others === 0
      ? (known[pairs] ??= afterPairs(pairs))[which]
      : after(pairs, others - 1, which) - after(pairs + 1, others - 1, which);

  const waiting = (pairs: number, others: number): number => {
    const hands = 2 + pairs;
    if (hands === others) return 0;
    if (hands === mostHands) return (hands - others) * after(pairs, others, 'any');
    return (
      after(pairs, others, 'unpaired') + waiting(pairs, others + 1) + waiting(pairs + 1, others)
    );
  };
  return waiting(0, 0);
}
