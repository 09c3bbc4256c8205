import { ENGINES } from '#engine/games/registry.ts';
import type { Advice } from '#shared/advice.ts';
import { RANKS, type Rank } from '#shared/cards.ts';
import type * as Strategy from '#shared/games/blackjack/strategy.ts';
import type * as Blackjack from '#shared/games/blackjack/types.ts';
import { checkLeft, leftAfter, positionOf } from '#engine/games/blackjack/positions.ts';
import { countOf } from '#engine/games/blackjack/solver/count.ts';
import { pointsOf } from '#engine/cards/card.ts';
import { checkList, checkObject, refuse } from '#engine/checks.ts';
import { Coach } from '#engine/coach.ts';
import { checkOneOf } from '#engine/one-of.ts';
import { houseRules } from './blackjack-rules.ts';

export type BlackjackAdvice = Advice<'blackjack'>;

/** A position as a person would give it. */
export interface BlackjackHand {
  hand: readonly Rank[];
  up: Rank;
  /** The other cards dealt since the shuffle, with the other card of a split pair. */
  seen?: readonly Rank[];
  afterSplit?: boolean;
  step?: Blackjack.BlackjackStep;
}

/** Its rules are for what has none of its own: a position brings those of its table. */
export class BlackjackCoach {
  readonly rules: Readonly<Blackjack.BlackjackRules>;
  readonly #coach = new Coach(ENGINES);

  constructor(rules: Partial<Blackjack.BlackjackRules> = {}) {
    this.rules = houseRules(rules);
  }

  position(given: BlackjackHand): Blackjack.BlackjackPosition {
    const { hand, up, seen = [], afterSplit = false, step } = checkObject(given, 'A hand');
    for (const key in given)
      checkOneOf(key, ['hand', 'up', 'seen', 'afterSplit', 'step'], 'A field');
    if (typeof afterSplit !== 'boolean') refuse('afterSplit is true or false', afterSplit);
    const cards = { hand: ranksOf(hand, 'hand'), up: checkRank(up), seen: ranksOf(seen, 'seen') };
    const position = positionOf({ rules: this.rules, ...cards, afterSplit, step });
    ENGINES.blackjack.checkPosition(position);
    return { ...position, legal: [...position.legal] };
  }

  advise(position: Blackjack.BlackjackPosition): BlackjackAdvice {
    return this.#coach.advise(checkShape(position)) as BlackjackAdvice;
  }

  move(
    computer: Blackjack.BlackjackComputer,
    position: Blackjack.BlackjackPosition,
  ): Blackjack.BlackjackAnswer {
    return this.#coach.move(computer, checkShape(position)) as Blackjack.BlackjackAnswer;
  }

  /** Ten counts, for 2 to ace, of what is in the shoe once these cards are out. */
  left(seen: readonly Rank[] = []): number[] {
    return leftAfter(this.rules, ranksOf(seen, 'seen').map(pointsOf));
  }

  /** The count alone, which costs nothing beside `shoe`. */
  count(left: readonly number[]): Strategy.Count {
    checkLeft(this.rules, checkList(left, 'left'));
    return countOf(left);
  }

  shoe(left: readonly number[] = this.left()): Strategy.ShoeReport {
    checkLeft(this.rules, checkList(left, 'left'));
    return this.#solve({ part: 'shoe', rules: this.rules, left }) as Strategy.ShoeReport;
  }

  chart(): Strategy.BlackjackChart {
    return this.#solve({ part: 'chart', rules: this.rules }) as Strategy.BlackjackChart;
  }

  indices(): Strategy.BlackjackIndices {
    return this.#solve({ part: 'indices', rules: this.rules }) as Strategy.BlackjackIndices;
  }

  #solve(topic: Strategy.BlackjackTopic): Strategy.BlackjackStrategy {
    return this.#coach.strategy({ game: 'blackjack', topic });
  }
}

function checkRank(rank: Rank): Rank {
  return RANKS.includes(rank) ? rank : refuse('A card is "2" to "10", "J", "Q", "K" or "A"', rank);
}

function ranksOf(cards: readonly Rank[], what: string): Rank[] {
  return Array.from(checkList(cards, what), checkRank);
}

/** The engine checks what the fields hold, once they are there. */
function checkShape(position: Blackjack.BlackjackPosition): Blackjack.BlackjackPosition {
  checkOneOf(checkObject(position, 'A position').game, ['blackjack'], 'A position’s game');
  checkObject(position.rules, 'A position’s rules');
  for (const field of ['hand', 'left', 'legal'] as const) {
    checkList(position[field], `A position’s ${field}`);
  }
  return position;
}
