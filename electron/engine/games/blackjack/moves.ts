/** Which answers are open to a hand. */
import { BLACKJACK_MOVES } from '#shared/games/blackjack/types.ts';
import type { BlackjackAnswer, BlackjackMove } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { ACE_POINTS } from '#engine/cards/card.ts';
import type { Hand } from './hand.ts';
import { mayDoubleOn, TARGET } from './rules.ts';

const [STAND, HIT, DOUBLE, SPLIT, SURRENDER] = [1, 2, 4, 8, 16];

/** Every set of moves, by its bits, so that a simulation makes no list for each decision. */
const MOVE_SETS: (readonly BlackjackMove[])[] = Array.from({ length: 2 * SURRENDER }, (_, bits) =>
  BLACKJACK_MOVES.filter((_, place) => bits & (1 << place)),
);

/** `hands` is how many the seat has, and `isCovered` whether its bankroll allows one more bet. */
export function legalMoves(
  rules: BlackjackRules,
  hand: Hand,
  hands: number,
  isCovered: boolean,
): readonly BlackjackMove[] {
  const { cards, total, soft, wasSplit } = hand;
  const isSplitAce = wasSplit && cards[0] === ACE_POINTS;
  const mayDraw = total < TARGET && !isSplitAce;
  let moves = mayDraw ? STAND | HIT : STAND;
  if (cards.length === 2) {
    const mayDouble = mayDoubleOn(rules, total, soft) && (rules.doubleAfterSplit || !wasSplit);
    const maySplit = hands < rules.hands && (rules.resplitAces || !isSplitAce);
    if (isCovered && mayDraw && mayDouble) moves |= DOUBLE;
    if (isCovered && cards[0] === cards[1] && maySplit) moves |= SPLIT;
    if (rules.surrender && mayDraw && !wasSplit) moves |= SURRENDER;
  }
  return MOVE_SETS[moves] as readonly BlackjackMove[];
}

export function checkAnswer({ legal }: BlackjackPosition, answer: unknown): BlackjackAnswer {
  if (legal.includes(answer as BlackjackAnswer)) return answer as BlackjackAnswer;
  const choices = `${legal.slice(0, -1).join(', ')} or ${legal.at(-1)}`;
  const isMove = BLACKJACK_MOVES.includes(answer as BlackjackMove);
  const cause = isMove ? `This hand cannot ${String(answer)} now: the` : 'The';
  throw new Refusal(`${cause} answer is ${choices}.`);
}
