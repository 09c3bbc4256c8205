/** What is known of one position, from every card seen. */
import { sizeOf } from '#engine/cards/shoe.ts';
import type { Valued } from '#engine/solver.ts';
import type { Outlook } from '#shared/games/blackjack/strategy.ts';
import type { BlackjackAnswer, BlackjackMove } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { countOf } from './count.ts';
import { couldRunDryInHand } from './dry.ts';
import { holdingOf, type Holding } from './holdings.ts';
import { insuranceValue } from './insurance.ts';
import { CARDS, cardWorth, chanceOf, ONE_DECK, type Left } from './left.ts';
import { Play } from './play.ts';
import { Unseen } from './unseen.ts';

/** Insurance is valued apart from the hand, so declining it is worth 0. */
export function valueAnswers(position: BlackjackPosition): Valued<BlackjackAnswer>[] {
  const { step, legal, left, hands } = position;
  if (step === 'insurance') {
    return legal.map((answer) => ({
      answer,
      value: answer === 'insure' ? insuranceValue(left) : 0,
    }));
  }
  const { holding, unseen } = setUp(position);
  const play = Play.best(unseen);
  return legal.map((answer) => ({
    answer,
    value: play.worthOf(holding, answer as BlackjackMove, hands) / unseen.playsOn(holding),
  }));
}

export function outlookOf(position: BlackjackPosition): Outlook {
  const { holding, unseen } = setUp(position);
  const busting = CARDS.filter((card) => !holding.next[card]);
  return {
    ...countOf(position.left),
    bust: sizeOf(busting.map((card) => nextCardChance(unseen, position.left, card))),
    dealerBust: unseen.dealerBust(holding) / unseen.playsOn(holding),
    isEstimate: position.refilled || couldRunDryInHand(position),
  };
}

/** The next card is any but the hidden one, of which a peek has told something. */
function nextCardChance({ rules, completing }: Unseen, left: Left, card: number): number {
  if (sizeOf(left) <= 1) return chanceOf(ONE_DECK, card);
  const hidden = rules.peek && completing !== null ? left.with(completing, 0) : left;
  return ((left[card] as number) - chanceOf(hidden, card)) / (sizeOf(left) - 1);
}

function setUp(position: BlackjackPosition): { holding: Holding; unseen: Unseen } {
  const { rules, step, hand, up, left } = position;
  const holding = holdingOf(hand.map(cardWorth));
  const withHand = left.map((count, card) => count + (holding.counts[card] as number));
  // Insurance comes before any peek.
  const soFar = step === 'insurance' ? { ...rules, peek: false } : rules;
  return { holding, unseen: new Unseen(soFar, cardWorth(up), withHand) };
}
