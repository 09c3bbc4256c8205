/**
 * With a fixed plan, what other hands go on to draw does not change a split hand's worth. Only the
 * second cards dealt before its own matter, and only as a card of the pair or not.
 */

/** One split hand's worth, times the chance of the second cards that came before. */
export interface SplitHand {
  /** Whatever its own second card. */
  any: number;
  /** Counting only the deals in which that is not of the pair. */
  unpaired: number;
}

/** `afterPairs` gives a hand for which so many cards before were all of the pair. */
export function splitWorth(mostHands: number, afterPairs: (pairs: number) => SplitHand): number {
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
