import { inForce } from '#shared/games/blackjack/twists.ts';
import { BLACKJACK_MOVES, type BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import type { BlackjackMove, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules, HandTotal } from '#shared/games/blackjack/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import { isCharlie, mayDoubleOn, maySurrenderAgainst, TARGET } from './rules.ts';

/** What an ace loses by counting 1. */
const ACE_DROP = ACE_POINTS - 1;

export class Hand {
  /** In points. Each card makes a new list, so a position can share it. */
  cards: readonly number[] = [];
  total = 0;
  /** An ace is counting 11. */
  soft = false;
  isSurrendered = false;
  isCharlie = false;
  isDoubled = false;

  constructor(
    public stake: number,
    readonly wasSplit: boolean,
  ) {}

  static of(cards: readonly number[], stake: number, wasSplit: boolean): Hand {
    const hand = new Hand(stake, wasSplit);
    for (const points of cards) hand.add(points);
    return hand;
  }

  /** An ace counts 11 unless that would bust the hand, and then 1. */
  add(points: number): void {
    this.cards = [...this.cards, points];
    this.total += points;
    let highAces = (this.soft ? 1 : 0) + (points === ACE_POINTS ? 1 : 0);
    for (; highAces > 0 && this.total > TARGET; highAces--) this.total -= ACE_DROP;
    this.soft = highAces > 0;
  }

  get size(): number {
    return this.cards.length;
  }

  get isBust(): boolean {
    return this.total > TARGET;
  }

  get isBlackjack(): boolean {
    return this.total === TARGET && this.size === 2 && !this.wasSplit;
  }

  /** The dealer's total can still change how it ends. */
  get isLive(): boolean {
    return !this.isBust && !this.isSurrendered && !this.isBlackjack && !this.isCharlie;
  }

  get shown(): HandTotal {
    const { total, soft, isBust: over, isBlackjack: blackjack } = this;
    return { total, soft, over, blackjack, ...(this.isCharlie && { charlie: true }) };
  }
}

const [STAND, HIT, DOUBLE, SPLIT, SURRENDER] = [1, 2, 4, 8, 16];

/** Every set of moves, by its bits, so that the solver makes no list for each hand. */
const MOVE_SETS: (readonly BlackjackMove[])[] = Array.from({ length: 2 * SURRENDER }, (_, bits) =>
  BLACKJACK_MOVES.filter((_, place) => bits & (1 << place)),
);

/** `hands` is how many the seat has, and `isCovered` whether its bankroll allows one more bet. */
export function legalMoves(
  rules: BlackjackRules,
  hand: Hand,
  up: number,
  hands: number,
  isCovered: boolean,
): readonly BlackjackMove[] {
  const { cards, total, soft, wasSplit } = hand;
  const isSplitAce = wasSplit && cards[0] === ACE_POINTS;
  const mayDraw = total < TARGET && (rules.hitSplitAces || !isSplitAce) && !isCharlie(rules, hand);
  let moves = mayDraw ? STAND | HIT : STAND;
  const { doubling } = inForce(rules);
  if (cards.length === 2) {
    const mayDouble = mayDoubleOn(rules, total, soft) && (rules.doubleAfterSplit || !wasSplit);
    const maySplit = hands < rules.hands && (rules.resplitAces || !isSplitAce);
    if (isCovered && mayDraw && mayDouble && doubling !== 'never') moves |= DOUBLE;
    if (isCovered && cards[0] === cards[1] && maySplit) moves |= SPLIT;
    if (mayDraw && !wasSplit && maySurrenderAgainst(rules, up)) moves |= SURRENDER;
  } else if (isCovered && mayDraw && doubling === 'late') moves |= DOUBLE;
  return MOVE_SETS[moves] as readonly BlackjackMove[];
}

export function checkAnswer({ legal }: BlackjackPosition, answer: unknown): BlackjackAnswer {
  if (legal.includes(answer as BlackjackAnswer)) return answer as BlackjackAnswer;
  const choices = { or: legal };
  const move = BLACKJACK_MOVES.find((each) => each === answer);
  throw new Refusal(
    move
      ? msg('blackjack.refusal.notNow', { move, choices })
      : msg('blackjack.refusal.notAnAnswer', { choices }),
  );
}
