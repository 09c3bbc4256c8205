import { pointsOf } from '#engine/cards/card.ts';
import {
  checkList,
  checkObject,
  checkOffered,
  checkOneOf,
  checkOptions,
  completeRules,
  refuse,
} from '#engine/checks.ts';
import { Coach as EngineCoach } from '#engine/coach.ts';
import { checkLeft, leftAfter, positionOf } from '#engine/games/blackjack/positions.ts';
import { countOf } from '#engine/games/blackjack/solver/count.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { raceAround, type Standing } from '#engine/tournament/race.ts';
import type * as Coaching from '#shared/advice.ts';
import { RANKS, type Rank } from '#shared/cards.ts';
import type { Counting } from '#shared/coaching.ts';
import type * as Games from '#shared/game.ts';
import { parseLearnt, systemOf, systemWith } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import type * as Strategy from '#shared/games/blackjack/types.ts';
import type * as Blackjack from '#shared/games/blackjack/types.ts';
import type { TieRule } from '#shared/games/goldduke/types.ts';
import type * as Winning from '#shared/winning.ts';
import { say } from '#shared/words/say.ts';

/** The manual gives these names to two games' types, so that a new game widens none. */
type Original = 'goldduke' | 'twenty-one';

export type Position = Games.Position<Original>;
export type Answer = Games.Answer<Original>;
export type Computer = Games.Computer<Original>;
export type Choice = Required<Coaching.Choice<Original>>;

export interface Advice {
  /** Every legal answer, from the fewest cards to the most. */
  choices: Choice[];
  /** Of equally good choices, the one with the fewest cards. */
  best: Choice;
}

export type BlackjackAdvice = Coaching.Advice<'blackjack'>;

/** A position as a person would give it. */
export interface BlackjackHand {
  hand: readonly Rank[];
  up: Rank;
  /** The other cards dealt since the shuffle, with the other card of a split pair. */
  seen?: readonly Rank[];
  afterSplit?: boolean;
  step?: Blackjack.BlackjackStep;
}

export type { Standing };
export type BetToWin = Omit<Winning.BetAdvice, 'reason'> & { reason: string };
export type MoveToWin = Omit<Winning.MoveAdvice, 'reason'> & { reason: string };

export interface CountOptions {
  /** A name, or ten tags for 2 to ace. Hi-Lo unless given. */
  count?: string | readonly number[];
  /** How many of the most valuable indices the counter plays. All unless given. */
  indices?: number | 'all' | 'none';
}

/**
 * Advises on any game. Its rules are blackjack's, for what has none of its own: a position brings
 * those of its table. What it returns shares nothing with the solvers' caches.
 */
export class Coach {
  readonly rules: Readonly<Blackjack.BlackjackRules>;
  readonly #coach = new EngineCoach(ENGINES);
  readonly #counting: Counting;

  constructor(rules: Partial<Blackjack.BlackjackRules> = {}, options: CountOptions = {}) {
    this.rules = Object.freeze(completeRules(BLACKJACK_RULES, rules));
    this.#counting = countingOf(options);
  }

  position(given: BlackjackHand): Blackjack.BlackjackPosition {
    checkOptions(given, ['hand', 'up', 'seen', 'afterSplit', 'step'], 'A hand', 'A field');
    const { hand, up, seen = [], afterSplit = false, step } = given;
    if (typeof afterSplit !== 'boolean') refuse('afterSplit is true or false', afterSplit);
    const cards = { hand: ranksOf(hand, 'hand'), up: checkRank(up), seen: ranksOf(seen, 'seen') };
    const position = positionOf({ rules: this.rules, ...cards, afterSplit, step });
    ENGINES.blackjack.checkPosition(position);
    return { ...position, legal: [...position.legal] };
  }

  advise(position: Blackjack.BlackjackPosition): BlackjackAdvice;
  advise(position: Position): Advice;
  advise(position: Games.Position): Coaching.Advice {
    return this.#coach.advise(checkShape(position));
  }

  move(
    computer: Blackjack.BlackjackComputer,
    position: Blackjack.BlackjackPosition,
  ): Blackjack.BlackjackAnswer;
  move(computer: Computer, position: Position): Answer;
  move(computer: Games.Computer, position: Games.Position): Games.Answer {
    return this.#coach.move(computer, checkShape(position), this.#counting);
  }

  /** In a tournament. A `bet` in the standing is graded too. `ties` is GoldDuke's rule. */
  betToWin(game: 'goldduke' | 'blackjack', standing: Standing, ties: TieRule = 'push'): BetToWin {
    checkOneOf(game, ['goldduke', 'blackjack'], 'The game');
    const { bet, ...before } = checkStanding(standing);
    const { race } = raceAround(game, game === 'goldduke' ? { ties } : this.rules, before);
    const advice = this.#coach.adviseBet(race, bet);
    return { ...advice, reason: say(advice.reason) };
  }

  moveToWin(given: Games.Position<'goldduke' | 'blackjack'>, standing: Standing): MoveToWin {
    const position = checkShape(given) as typeof given;
    checkOneOf(position.game, ['goldduke', 'blackjack'], 'The game');
    if (position.game === 'blackjack' && position.hands > 1) {
      refuse('In a tournament, a position has one hand', position.hands);
    }
    const rules = position.game === 'goldduke' ? { ties: position.ties } : position.rules;
    const { race, seat } = raceAround(position.game, rules, checkStanding(standing));
    const advice = this.#coach.adviseMove(race, { seat, position });
    return { ...advice, reason: say(advice.reason) };
  }

  /** Ten counts, for 2 to ace, of what is in the shoe once these cards are out. */
  left(seen: readonly Rank[] = []): number[] {
    return leftAfter(this.rules, ranksOf(seen, 'seen').map(pointsOf));
  }

  /** The count alone, which costs nothing beside `shoe`. */
  count(left: readonly number[]): Strategy.Count {
    checkLeft(this.rules, checkList(left, 'left'));
    return countOf(left, systemOf(this.#counting.system));
  }

  shoe(left: readonly number[] = this.left()): Strategy.ShoeReport {
    checkLeft(this.rules, checkList(left, 'left'));
    return this.#solve({ part: 'shoe', ...this.#counted, left }) as Strategy.ShoeReport;
  }

  chart(): Strategy.BlackjackChart {
    return this.#solve({ part: 'chart', rules: this.rules }) as Strategy.BlackjackChart;
  }

  indices(): Strategy.BlackjackIndices & Strategy.Correlations {
    return {
      ...(this.#solve({ part: 'correlations', ...this.#counted }) as Strategy.Correlations),
      ...(this.#solve({ part: 'indices', ...this.#counted }) as Strategy.BlackjackIndices),
    };
  }

  get #counted(): { rules: Blackjack.BlackjackRules; system: string } {
    return { rules: this.rules, system: this.#counting.system };
  }

  #solve(topic: Strategy.BlackjackTopic): Strategy.BlackjackStrategy {
    return this.#coach.strategy({ game: 'blackjack', topic });
  }
}

export function countingOf(options: CountOptions): Counting {
  const { count, indices = 'all' } = checkOptions(options, ['count', 'indices']);
  const isText = count === undefined || typeof count === 'string';
  if (!isText && !Array.isArray(count)) refuse('count is a name or a list of ten tags', count);
  if (typeof indices === 'object') refuse('indices is a number, "all" or "none"', indices);
  const { id } = isText ? systemOf(count) : systemWith(Array.from(count, String));
  return { system: id, indices: parseLearnt(String(indices)) };
}

/** The engine checks the figures. */
function checkStanding(standing: Standing): Standing {
  checkOptions(standing, ['chips', 'bet', 'rivals', 'roundsLeft'], 'A standing', 'A field');
  for (const rival of checkList(standing.rivals, 'rivals')) {
    checkOptions(rival, ['chips', 'bet', 'total'], 'A rival', 'A field');
  }
  return standing;
}

function checkRank(rank: Rank): Rank {
  return RANKS.includes(rank) ? rank : refuse('A card is "2" to "10", "J", "Q", "K" or "A"', rank);
}

function ranksOf(cards: readonly Rank[], what: string): Rank[] {
  return Array.from(checkList(cards, what), checkRank);
}

/** The engine checks what the fields hold, once they are there. A rule left out is the default. */
function checkShape(position: Games.Position): Games.Position {
  checkObject(position, 'A position');
  if (position.game !== 'blackjack') return position;
  checkObject(position.rules, 'A position’s rules');
  for (const field of ['hand', 'left', 'legal'] as const) {
    checkList(position[field], `A position’s ${field}`);
  }
  const rules = checkOffered(BLACKJACK_RULES, { ...BLACKJACK_RULES.defaults, ...position.rules });
  return { ...position, rules };
}
